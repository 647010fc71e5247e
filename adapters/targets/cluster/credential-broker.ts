import { once } from "node:events";
import { createServer, request } from "node:http";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { messageOf } from "../../../common/errors.ts";
import { Credentials, type Identity } from "../../../common/kubeconfig/credentials.ts";
import { identityOf } from "../../connection.ts";
import type { Connection } from "../../target.ts";

interface Reply {
  identity?: Identity;
  error?: string;
}

function socketIn(folder: string): string {
  return process.platform === "win32" ? join("\\\\?\\pipe", basename(folder)) : join(folder, "credentials");
}

/**
 * Offers the run's credentials to its workers, on a socket in a private folder. A plugin then runs in one process, which
 * has the terminal, and only once for all of them. Returns the function that ends the offer.
 */
export async function offerCredentials(connection: Connection, folder: string): Promise<() => void> {
  const server = createServer(async (incoming, outgoing) => {
    const reply: Reply = await json(incoming)
      .then(async (asked) => ({ identity: await identityOf(connection, (asked as Reply).identity) }))
      .catch((error) => ({ error: messageOf(error) }));
    outgoing.end(JSON.stringify(reply));
  });
  await once(server.listen(socketIn(folder)), "listening");
  return () => server.close().closeAllConnections();
}

/** A worker's side of `offerCredentials`. */
export function offeredCredentials(folder: string): Credentials {
  return new Credentials(async (refused) => {
    const asking = request({ socketPath: socketIn(folder), method: "POST", agent: false });
    const [response] = await once(asking.end(JSON.stringify({ identity: refused })), "response");
    const { identity, error } = (await json(response)) as Reply;
    if (identity === undefined) throw new Error(error);
    return identity;
  });
}

import { objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { type Upgraded, UpgradeRefused, upgradeToSpdy, upgradeToWebSocket } from "../../common/remote/upgrades.ts";
import { alternatives } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { type Request, type Response, Session } from "../objects/session.ts";

/** Without either member, the step chooses. */
export interface Way {
  isSpdy?: boolean;
  protocol?: string;
}

alternatives(
  "way",
  [" over SPDY", " over a WebSocket with the protocol {string}", ""],
  ({ index, args: [protocol] }): Way => ({ isSpdy: index === 0, protocol: protocol as string | undefined }),
);

const patience = 60_000;

/** Shows the refusal to those who may turn it into a skip. */
export function noticeRefusal(session: Session, request: Request, { response, bytes }: UpgradeRefused): Response {
  const refusal = { status: response.statusCode ?? 0, headers: response.headers, bytes, data: objectIn(bytes) };
  session.notice(request, refusal);
  return refusal;
}

/** A stream to the API server, as whoever the scenario is. A refusal comes as its code and its body. */
export async function upgraded(
  world: World,
  path: string,
  isSpdy: boolean,
  protocols: string[],
): Promise<Upgraded | string> {
  const session = world.state(Session);
  const { channel } = await session.connect();
  const request = await session.admit({ method: "POST", path });
  try {
    const sending = await channel.upgradeRequest(request.path, session.headers);
    const stream = await (isSpdy ? upgradeToSpdy : upgradeToWebSocket)(sending, protocols);
    const deadline = setTimeout(() => stream.connection.destroy(), scaled(patience)).unref();
    stream.connection.once("close", () => clearTimeout(deadline));
    world.defer(() => void stream.connection.destroy());
    return stream;
  } catch (error) {
    if (!(error instanceof UpgradeRefused)) throw error;
    const { status, bytes } = noticeRefusal(session, request, error);
    return `${status} ${bytes}`;
  }
}

import { objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { type Upgraded, UpgradeRefused, upgradeToSpdy, upgradeToWebSocket } from "../../common/remote/upgrades.ts";
import { alternatives } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";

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
    const {
      response: { statusCode: status = 0, headers },
      bytes,
    } = error;
    session.notice(request, { status, headers, bytes, data: objectIn(bytes) });
    return `${status} ${bytes}`;
  }
}

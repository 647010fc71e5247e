import { UpgradeRefused, upgrade } from "../../common/remote/upgrades.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { noticeRefusal } from "../pods/upgrades.ts";
import type { Answer, Recorded } from "./recorder.ts";

/** Passes a client's request for an upgrade on to the cluster. A token takes the place of the run's credentials. */
export async function tunnel(
  world: World,
  { request, headers }: Recorded,
  path: string,
  token?: string,
): Promise<Answer> {
  const session = world.state(Session);
  const { channel } = await session.connect();
  const { host: _, ...sent } = headers;
  const admitted = await session.admit({ method: "POST", path });
  try {
    const { response, socket } = await upgrade(
      await channel.upgradeRequest(path, sent, token),
      request.replace(/ .*/, ""),
    );
    return { status: 101, headers: response.headers, tunnel: socket };
  } catch (error) {
    if (!(error instanceof UpgradeRefused)) throw error;
    const { status, headers: received, bytes } = noticeRefusal(session, admitted, error);
    return { status, headers: { "content-type": received["content-type"] ?? "text/plain" }, body: bytes };
  }
}

import { forwardingProtocol } from "../../common/remote/channels.ts";
import { forwardOver } from "../../common/remote/forwarding.ts";
import { bytesOf } from "../../common/streams.ts";
import { thing } from "../language/nouns.ts";
import { prose, record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { podPath } from "./pods.ts";
import { upgraded, type Way } from "./upgrades.ts";

async function pageThrough(world: World, page: string, target: string, { protocol }: Way): Promise<object> {
  const [pod = "", port] = target.split(":");
  const path = `${await podPath(world, pod, "portforward")}?ports=${port}`;
  const stream = await upgraded(world, path, protocol === undefined, [protocol ?? forwardingProtocol]);
  if (typeof stream === "string") return { error: stream };
  const { data, failure } = await forwardOver(stream)(Number(port));
  data.write(`GET ${page} HTTP/1.0\r\n\r\n`);
  const [, body] = (await bytesOf(data)).toString().split(/\r\n\r\n(.*)/s);
  data.end();
  const error = await failure;
  stream.connection.destroy();
  return { protocol: stream.protocol, text: body?.trim(), error: error || undefined };
}

thing(
  "the page {string} through a port-forward to {string}{way}",
  record("protocol text", { error: prose }),
  pageThrough,
);

import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { list } from "../language/nouns.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Recorder } from "./recorder.ts";

/** An HTTP proxy such as companies have. It opens tunnels to one of the scenario's servers, and to nothing else. */
export class ForwardProxy {
  readonly tunnels: { credentials: string }[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Returns its host and port. */
  async open(server: string): Promise<string> {
    const { host, hostname, port } = new URL(server);
    const sockets = new Set<Socket>();
    const proxy = createServer((_, response) => response.writeHead(405).end())
      .on("connection", (socket) => sockets.add(socket.on("error", () => {})))
      .on("connect", ({ url, headers }, client) => {
        if (url !== host) return void client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
        const basic = headers["proxy-authorization"]?.replace(/^Basic /i, "") ?? "";
        this.tunnels.push({ credentials: Buffer.from(basic, "base64").toString() || "none" });
        client.write("HTTP/1.1 200 OK\r\n\r\n");
        pipeline(client, connect(Number(port), hostname), client, () => {});
      });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    this.#world.defer(() => {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    });
    return `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  }
}

list("tunnel(s) through the HTTP proxy", record("credentials"), (world) => {
  world.state(Recorder).insistOnServer();
  return world.state(ForwardProxy).tunnels;
});

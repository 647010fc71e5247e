import type { Socket } from "../../../network/socket.ts";
import type { Accept } from "../../../network/station.ts";
import type { Process } from "../../runtime/process.ts";
import { addressOf } from "./resolver.ts";

/** How long Linux tries to connect when nothing answers. */
const connectSeconds = 127;

/** Listens at `[ADDRESS:]PORT` for as long as the process lives. Its connections end with it. */
export function listen(process: Process, place: string, accept: Accept): void {
  const [port, address] = place.split(":").reverse();
  const open = new Set<Socket>();
  const take: Accept = (socket, port) => {
    open.add(socket.on("close", () => open.delete(socket)));
    accept(socket, port);
  };
  const stop = process.container.sandbox.station.listen(Number(port), take, address);
  if (stop === undefined) throw new Error("bind: Address already in use");
  process.exited.then(() => {
    stop();
    for (const socket of open) socket.destroy();
  });
}

export async function connect(process: Process, host: string, port: number, seconds?: number): Promise<Socket> {
  const address = await addressOf(process, host);
  const socket = process.container.sandbox.station.connect(address, port);
  if (socket === "Connection timed out") await process.sleep((seconds || connectSeconds) * 1000);
  if (typeof socket === "string") throw new Error(`can't connect to remote host (${address}): ${socket}`);
  process.exited.then(() => socket.destroy());
  return socket;
}

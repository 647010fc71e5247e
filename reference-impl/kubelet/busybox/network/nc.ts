import { once } from "node:events";
import type { Socket } from "../../../network/socket.ts";
import { Pipe } from "../../runtime/pipe.ts";
import type { Process, Program } from "../../runtime/process.ts";
import { optionsOf } from "../options.ts";
import { connect, listen } from "./sockets.ts";

/** Joins the connection to the process's own streams, until the other side has no more to say. */
async function relay({ streams }: Process, socket: Socket): Promise<number> {
  const send = async (): Promise<void> => {
    for await (const chunk of streams.stdin) socket.write(chunk);
    socket.end();
  };
  send();
  await once(socket.on("data", streams.stdout), "end");
  return 0;
}

function hand(process: Process, socket: Socket, argv: string[]): Promise<number> {
  const stdin = new Pipe();
  const stdout = (data: string | Buffer): void => void (socket.writable && socket.write(data));
  socket.on("data", stdin.write).on("end", () => stdin.close());
  return process.spawn(argv, { ...process.streams, stdin, stdout }).exited.finally(() => socket.end());
}

/** TCP only. All that follows `-e` is a program, which gets the connection. */
export const nc: Program = async (args, process) => {
  const split = args.includes("-e") ? args.indexOf("-e") : args.length;
  const { flags, operands } = optionsOf(args.slice(0, split), "wpi");
  const argv = args.slice(split + 1);
  const talk = (socket: Socket): Promise<number> =>
    argv.length > 0 ? hand(process, socket, argv) : relay(process, socket);
  if ("u" in flags) throw new Error("invalid option -- 'u'");
  if (!("l" in flags)) {
    const socket = await connect(process, operands[0] ?? "", Number(operands[1]), Number(flags.w));
    return "z" in flags ? 0 : talk(socket);
  }
  const persists = "k" in flags || args.slice(0, split).some((arg) => arg.startsWith("-ll"));
  return new Promise((resolve) =>
    listen(process, flags.p ?? operands[0] ?? "", (socket) => talk(socket).then((code) => persists || resolve(code))),
  );
};

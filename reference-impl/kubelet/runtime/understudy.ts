import { connect } from "node:net";
import { pipeline } from "node:stream";
import { localPortOf, type Part } from "../../core/stand-ins.ts";
import type { Accept } from "../../network/station.ts";
import type { Process, Program } from "./process.ts";

/** How long a container runs that ends, unless its part says. */
const usualRunTime = 1000;

/** What a container does in place of a program that the reference cannot run. */
export interface Understudy extends Part {
  /** The pod waits for the container's end: it is an init container, or is not always restarted. */
  isAwaited: boolean;
  /** The image's own command is tried first, as far as the simulated shell understands it. */
  triesCommand: boolean;
}

/** Writes the log, and runs until its time is up or it is told to stop. */
export function play({ log, exitCode, runTime, isAwaited }: Understudy, process: Process): Promise<number> {
  if (log) process.streams.stdout(log.replace(/\n?$/, "\n"));
  const time = runTime ?? (isAwaited || exitCode !== undefined ? usualRunTime : Number.POSITIVE_INFINITY);
  return new Promise((resolve) => {
    process.handlers.set(15, () => resolve(0));
    process.sleep(time).then(() => resolve(exitCode ?? 0));
  });
}

/** Runs the command. If the simulation gives up on it, the understudy takes over. */
export function tryCommand(understudy: Understudy, givenUp: Promise<unknown>): Program {
  return (_, process) => {
    const command = process.spawn(process.argv, process.streams);
    process.handlers.set(15, () => command.signal(15));
    const ended = command.exited.then((code) => (process.container.isOpaque ? takenOver : code));
    const takenOver = givenUp.then(() => play(understudy, process));
    return Promise.race([ended, takenOver]);
  };
}

/** Leads connections to the ports on loopback that the part names. The others go to `usual`. */
export function forwarding(part: Part | undefined, usual: Accept): Accept {
  return (socket, port) => {
    const local = localPortOf(part, port);
    if (local === undefined) return usual(socket, port);
    pipeline(socket, connect({ host: "127.0.0.1", port: local, allowHalfOpen: true }), socket, () => {});
  };
}

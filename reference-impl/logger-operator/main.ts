import { once } from "node:events";
import { parseArgs } from "node:util";
import { messageOf } from "../../common/errors.ts";
import { Manager } from "../client/machinery/manager.ts";
import { Session } from "../client/session.ts";
import { JumpingClock } from "../core/clock.ts";
import { Random } from "../core/random.ts";
import { manageLoggers } from "./controller.ts";

/** Runs the operator against the cluster of a kubeconfig, in one namespace or in all, until it is interrupted. */
export async function main(args: string[]): Promise<number> {
  try {
    const text = { type: "string" } as const;
    const { values: flags } = parseArgs({ args, options: { kubeconfig: text, context: text, namespace: text } });
    const clock = new JumpingClock();
    const variables = process.env as Record<string, string>;
    const session = new Session({
      flags,
      variables,
      directory: process.cwd(),
      clock,
      warn: console.error,
      isAttended: true,
    });
    const options = { transport: session.restClient(), clock, random: new Random(Date.now()), log: console.log };
    const manager = new Manager({ ...options, namespace: flags.namespace, resyncMilliseconds: 30_000 });
    manageLoggers(manager);
    console.log(`Waiting for the caches of ${session.endpoint.route.server}`);
    manager.start().then(() => console.log("Started the workers"));
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    manager.stop();
    return 0;
  } catch (error) {
    console.error(`logger-operator: ${messageOf(error)}`);
    return 2;
  }
}

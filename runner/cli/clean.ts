import { Wire } from "../../adapters/connection.ts";
import type { TargetOptions } from "../../adapters/target.ts";
import { chosenCluster } from "../../adapters/targets/cluster/kubeconfig.ts";
import { Pulse } from "../../adapters/targets/cluster/pulse.ts";
import { Sweep } from "../../adapters/targets/cluster/sweep.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { type Output, printable } from "../reports/output.ts";

interface CleanOptions extends TargetOptions {
  run?: string;
  namespace?: string;
}

/** `kube-tck clean`. */
export async function clean({ run, namespace, ...options }: CleanOptions, output: Output): Promise<number> {
  if (run !== undefined && !/^\w+$/.test(run)) throw new CannotRun(`"${run}" is not the id of a run`);
  const { connection, place } = chosenCluster(options);
  const wire = new Wire(connection);
  const sweep = new Sweep(wire, { runId: run, namespace });
  output.write(`Cleaning ${place}\n`);
  try {
    await new Pulse(connection).check();
    await sweep.run();
    return 0;
  } catch (error) {
    throw new CannotRun(`cannot clean ${place}: ${messageOf(error)}`);
  } finally {
    wire.close();
    const { deleted } = sweep;
    output.write(
      printable([...deleted.map((path) => `deleted ${path}`), `${deleted.length} objects deleted\n`].join("\n")),
    );
  }
}

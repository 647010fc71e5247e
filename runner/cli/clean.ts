import { Wire } from "../../adapters/connection.ts";
import type { TargetOptions } from "../../adapters/target.ts";
import { connectionOf, loadKubeconfig } from "../../adapters/targets/cluster/kubeconfig.ts";
import { sweep } from "../../adapters/targets/cluster/sweep.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { type Output, printable } from "../reports/terminal.ts";

/** `kube-tck clean`. */
export async function clean({ run, ...options }: TargetOptions & { run?: string }, output: Output): Promise<number> {
  if (run !== undefined && !/^\w+$/.test(run)) throw new CannotRun(`"${run}" is not the id of a run`);
  const config = loadKubeconfig(options);
  const connection = await connectionOf(config);
  const wire = new Wire(connection);
  output.write(`Cleaning context ${config.currentContext} at ${connection.server}\n`);
  try {
    const paths = await sweep(wire, run);
    output.write(
      printable([...paths.map((path) => `deleted ${path}`), `${paths.length} objects deleted\n`].join("\n")),
    );
    return 0;
  } catch (error) {
    throw new CannotRun(`cannot clean the cluster at ${connection.server}: ${messageOf(error)}`);
  } finally {
    wire.close();
  }
}

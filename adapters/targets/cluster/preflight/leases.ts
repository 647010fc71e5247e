import { Refused } from "../../../connection.ts";
import { runLabel } from "../../../target.ts";
import { answerTo, type Probe } from "./probe.ts";

/** The namespace in which this shard shares its locks with the others, if it is one and may do so. */
export async function probeLeases(probe: Probe): Promise<string | undefined> {
  const { wire, findings, runId, shard = "1/1", namespaces, lockNamespace } = probe;
  if (shard === "1/1" && lockNamespace === undefined) return undefined;
  const namespace = lockNamespace ?? namespaces?.borrowed ?? "default";
  const collection = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases`;
  const name = `kube-tck-preflight-${runId}`;
  const lease = {
    apiVersion: "coordination.k8s.io/v1",
    kind: "Lease",
    metadata: { name, labels: { [runLabel]: runId } },
  };
  const answer = await answerTo(
    wire.json(collection, "POST", lease).then(() => wire.json(`${collection}/${name}`, "DELETE")),
  );
  if (!(answer instanceof Refused)) return namespace;
  const problem = `run cannot hold Leases in the namespace ${namespace}`;
  if (lockNamespace !== undefined) throw new Error(`the ${problem}: ${answer.words || answer.message}`);
  findings.push(
    `The ${problem}, so its @exclusive scenarios may meet those of other shards. Name another with --lock-namespace.`,
  );
  return undefined;
}

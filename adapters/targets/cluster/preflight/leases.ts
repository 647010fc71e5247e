import { Refused, type Wire } from "../../../connection.ts";
import { runLabel } from "../../../target.ts";
import { answerTo, type Probe } from "./probe.ts";

/** Why Leases cannot be locks here, if they cannot. On a server that gets them wrong, a shard could wait for ever. */
async function problemOf(wire: Wire, namespace: string, runId: string): Promise<string | undefined> {
  const collection = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases`;
  const metadata = { name: `kube-tck-preflight-${runId}`, labels: { [runLabel]: runId } };
  const path = `${collection}/${metadata.name}`;
  const lease = { apiVersion: "coordination.k8s.io/v1", kind: "Lease", metadata, spec: { holderIdentity: runId } };
  const created = await answerTo(wire.json<Partial<typeof lease>>(collection, "POST", lease));
  if (created instanceof Refused) return created.words || created.message;
  const statusOf = async (request: Promise<unknown>): Promise<number> => {
    const answer = await answerTo(request);
    return answer instanceof Refused ? answer.status : 200;
  };
  const statuses = [
    await statusOf(wire.json(collection, "POST", lease)),
    await statusOf(wire.json(path, "PATCH", { spec: { leaseDurationSeconds: 1 } })),
    await statusOf(wire.json(`${collection}?labelSelector=${runLabel}%3D${runId}&limit=1`)),
    await statusOf(wire.json(path, "DELETE")),
    await statusOf(wire.json(path)),
  ].join(", ");
  if (created.spec?.holderIdentity !== runId) return "a new Lease does not name its holder";
  if (statuses === "409, 200, 200, 200, 404") return undefined;
  return `a second create, a patch, a list, a delete and a read of the deleted Lease get ${statuses}`;
}

/** The namespace in which this shard shares its locks with the others, if it is one and can do so. */
export async function probeLeases(probe: Probe): Promise<string | undefined> {
  const { wire, findings, runId = "", shard = "1/1", namespaces, lockNamespace } = probe;
  if (shard === "1/1" && lockNamespace === undefined) return undefined;
  const namespace = lockNamespace ?? namespaces?.borrowed ?? "default";
  const problem = await problemOf(wire, namespace, runId);
  if (problem === undefined) return namespace;
  const lack = `run cannot hold Leases in the namespace ${namespace}`;
  if (lockNamespace !== undefined) throw new Error(`the ${lack}: ${problem}`);
  findings.push(
    `The ${lack}, so its @exclusive scenarios may meet those of other shards. Name another with --lock-namespace. The cause: ${problem}`,
  );
  return undefined;
}

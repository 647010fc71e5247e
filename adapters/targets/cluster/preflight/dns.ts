import { messageOf } from "../../../../common/errors.ts";
import { poll } from "../../../../common/polling.ts";
import { runLabel } from "../../../target.ts";
import type { Probe } from "./probe.ts";

const patience = 60_000;
/** Any answer will do. Whether it is the right one is for the scenarios to say. */
const script = "grep -q svc /etc/resolv.conf && nslookup -type=a kubernetes 2>&1 | grep -q Server:";

interface TrialPod {
  metadata: { name: string; uid: string };
  status?: { containerStatuses?: { name: string; state?: { terminated?: { exitCode: number } } }[] };
}

async function exitCodeOfTrial({ wire, ledger, image, runId }: Probe, namespace: string): Promise<number> {
  const collection = `/api/v1/namespaces/${namespace}/pods`;
  const { metadata } = await wire.json<TrialPod>(collection, "POST", {
    metadata: { generateName: "kube-tck-preflight-", labels: { [runLabel]: runId } },
    spec: { restartPolicy: "Never", containers: [{ name: "app", image, command: ["sh", "-c", script] }] },
  });
  const path = `${collection}/${metadata.name}`;
  ledger.created(path, metadata.uid);
  try {
    return await poll(patience, async () => {
      const { status } = await wire.json<TrialPod>(path);
      const ending = status?.containerStatuses?.find(({ name }) => name === "app")?.state?.terminated;
      if (ending === undefined) throw new Error("it did not finish in time");
      return ending.exitCode;
    });
  } finally {
    await wire.json(path, "DELETE").then(
      () => ledger.cleared(path),
      () => {},
    );
  }
}

/** Runs one short pod, to see whether it is given the cluster's search path and a name server that answers. */
export async function hasDns(probe: Probe, namespace: string): Promise<boolean> {
  const obstacle = await exitCodeOfTrial(probe, namespace).then(
    (code) => code !== 0 && "no name server of the cluster answered a trial pod",
    (error) => `a trial pod could not ask for a name: ${messageOf(error)}`,
  );
  if (obstacle) probe.findings.push(`Scenarios that need DNS are skipped, because ${obstacle}.`);
  return !obstacle;
}

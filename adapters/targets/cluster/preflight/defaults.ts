import { valueAt } from "../../../../common/json.ts";
import { answerTo, type Probe } from "./probe.ts";

export async function probeStorageClass({ wire, deviations }: Probe, namespace: string): Promise<void> {
  const claim = {
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { generateName: "kube-tck-preflight-" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  };
  const answer = await answerTo(
    wire.json(`/api/v1/namespaces/${namespace}/persistentvolumeclaims?dryRun=All`, "POST", claim),
  );
  const name = valueAt(answer, ["spec", "storageClassName"]);
  if (name) deviations["no-default-storage-class"] = `the cluster's default StorageClass is ${name}`;
}

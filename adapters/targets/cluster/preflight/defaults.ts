import { objectIn, valueAt } from "../../../../common/json.ts";
import { lengthened } from "../../../../common/polling.ts";
import { bytesOf } from "../../../../common/streams.ts";
import type { Assumption } from "../../../assumptions.ts";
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

/** Notes a deviation where some object of a list stands in the way, or where the list cannot be read to find out. */
async function probeList(
  { wire, deviations }: Probe,
  assumption: Assumption,
  path: string,
  objection: (item: unknown) => string | false,
): Promise<void> {
  const items = valueAt(await answerTo(wire.json(path)), ["items"]);
  const found = Array.isArray(items) ? items.map(objection).find(Boolean) : `${path} cannot be read`;
  if (found) deviations[assumption] = found;
}

export function probeIngressClass(probe: Probe): Promise<void> {
  return probeList(
    probe,
    "no-default-ingress-class",
    "/apis/networking.k8s.io/v1/ingressclasses",
    (item) =>
      valueAt(item, ["metadata", "annotations", "ingressclass.kubernetes.io/is-default-class"]) === "true" &&
      `the cluster's default IngressClass is ${valueAt(item, ["metadata", "name"])}`,
  );
}

export function probeWaitingClaims(probe: Probe): Promise<void> {
  return probeList(
    probe,
    "no-classless-claims",
    "/api/v1/persistentvolumeclaims",
    (item) =>
      ["storageClassName", "volumeName"].every((field) => valueAt(item, ["spec", field]) === undefined) &&
      "a claim of the cluster waits without a class",
  );
}

/** Shows the cluster the kinds that scenarios use most, and notes labels that it adds and warnings that it gives. */
export async function probeOtherKinds({ wire, deviations, image }: Probe, namespace: string): Promise<void> {
  const labels = { app: "preflight" };
  const pod = { containers: [{ name: "app", image }] };
  const trials: [root: string, plural: string, spec?: object][] = [
    ["/api/v1", "configmaps"],
    ["/api/v1", "secrets"],
    ["/api/v1", "services", { ports: [{ port: 80 }] }],
    ["/api/v1", "pods", pod],
    [
      "/apis/apps/v1",
      "deployments",
      { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
    ],
  ];
  for (const [root, plural, spec] of trials) {
    const response = await wire.open({
      method: "POST",
      path: `${root}/namespaces/${namespace}/${plural}?dryRun=All`,
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ metadata: { generateName: "kube-tck-preflight-" }, spec }),
      patience: lengthened(10_000),
    });
    const { labels: added, annotations } = (objectIn(await bytesOf(response))?.metadata ?? {}) as Record<
      string,
      object
    >;
    const keys = Object.keys({ ...added, ...annotations });
    if (keys.length > 0) deviations["own-labels"] ??= `the cluster labels or annotates ${plural}: ${keys.join(", ")}`;
    const [warning] = response.headersDistinct.warning ?? [];
    if (warning)
      deviations["no-warnings"] ??=
        `the cluster warns of plain ${plural}: ${warning.replace(/^299 - /, "").slice(0, 200)}`;
  }
}

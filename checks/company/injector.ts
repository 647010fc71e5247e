import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Assumption } from "../../adapters/assumptions.ts";
import { createAuthority, issue } from "../../common/certificates.ts";
import type { JsonObject } from "../../common/json.ts";
import type { Container, Pod, PodSpec } from "../../reference-impl/core/api.generated.ts";

type Change = (spec: PodSpec, containers: Container[]) => void;

const sidecar = {
  name: "mesh-proxy",
  image: "busybox:1.35",
  command: ["sh", "-c", "trap 'exit 0' TERM; sleep 1d & wait"],
  resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { cpu: "2", memory: "1Gi" } },
};

/** What companies' webhooks and admission plugins do to every pod, by the assumption that each breaks. */
const changes: Partial<Record<Assumption, Change>> = {
  "own-resources"(_spec, containers) {
    for (const container of containers)
      container.resources = {
        ...container.resources,
        requests: container.resources?.requests ?? { cpu: "10m", memory: "16Mi" },
      };
  },
  "own-images"(_spec, containers) {
    for (const container of containers)
      container.image &&= container.image.replace(/^(?=[^/]*$)/, "docker.io/library/");
  },
  "own-placement"(spec) {
    spec.tolerations = [{ key: "pool.example/spot", operator: "Exists" }, ...(spec.tolerations ?? [])];
    spec.nodeSelector = { ...spec.nodeSelector, "kubernetes.io/os": "linux" };
  },
  "own-mounts"(spec, containers) {
    spec.volumes = [{ name: "company", emptyDir: {} }, ...(spec.volumes ?? [])];
    spec.imagePullSecrets = [{ name: "mirror" }, ...(spec.imagePullSecrets ?? [])];
    for (const container of containers) {
      container.env = [{ name: "REGION", value: "north" }, ...(container.env ?? [])];
      container.volumeMounts = [{ name: "company", mountPath: "/company" }, ...(container.volumeMounts ?? [])];
    }
  },
  "own-security-context"(spec) {
    spec.securityContext = { seccompProfile: { type: "RuntimeDefault" }, ...spec.securityContext };
  },
  "usual-pull-policy"(_spec, containers) {
    for (const container of containers) container.imagePullPolicy = "Always";
  },
  "usual-toleration-times"(spec) {
    for (const toleration of spec.tolerations ?? [])
      if (toleration.tolerationSeconds === 300) toleration.tolerationSeconds = 60;
  },
  "no-sidecars"(spec) {
    if (!spec.containers?.length) return;
    // Some meshes put their proxy first.
    spec.containers.unshift(sidecar);
    spec.initContainers = [{ ...sidecar, name: "mesh-init", command: ["true"] }, ...(spec.initContainers ?? [])];
  },
};

function patchFor({ kind, metadata, spec }: Pod, isWanted: (name: string) => boolean): JsonObject[] {
  const labelling = [
    { op: "add", path: "/metadata/labels", value: { ...metadata.labels, "cost-centre": "42" } },
    { op: "add", path: "/metadata/annotations", value: { ...metadata.annotations, "mesh.example/status": "injected" } },
  ];
  const patch = isWanted("own-labels") ? labelling : [];
  if (kind !== "Pod" || spec === undefined) return patch;
  for (const [name, change] of Object.entries(changes))
    if (isWanted(name)) change(spec, [...(spec.initContainers ?? []), ...(spec.containers ?? [])]);
  return [...patch, { op: "add", path: "/spec", value: spec }];
}

/** Serves the webhook on loopback for as long as the process lives, and returns its configuration. */
export async function startInjector(isWanted: (name: string) => boolean): Promise<JsonObject> {
  const authority = createAuthority("company");
  const { certificate: cert, key } = issue(authority, {
    commonName: "injector",
    usage: "server",
    hosts: ["127.0.0.1"],
  });
  const server = createServer({ cert, key }, async (incoming, outgoing) => {
    const { request, ...review } = (await json(incoming)) as { request: { uid: string; object: Pod } };
    const patch = Buffer.from(JSON.stringify(patchFor(request.object, isWanted))).toString("base64");
    const warnings = isWanted("no-warnings") ? ["name an owner"] : [];
    const response = { uid: request.uid, allowed: true, warnings, patchType: "JSONPatch", patch };
    outgoing.setHeader("content-type", "application/json").end(JSON.stringify({ ...review, response }));
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const webhook = {
    name: "injector.company.example",
    clientConfig: { url, caBundle: btoa(authority.certificate) },
    rules: [
      {
        apiGroups: ["", "apps"],
        apiVersions: ["v1"],
        operations: ["CREATE"],
        resources: ["pods", "deployments", "services", "configmaps", "secrets"],
      },
    ],
    sideEffects: "None",
    admissionReviewVersions: ["v1"],
  };
  return { metadata: { name: "company" }, webhooks: [webhook] };
}

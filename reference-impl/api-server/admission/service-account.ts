import type { Pod, PodSpec, ServiceAccount, Volume } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { mirrorAnnotation } from "../../core/pod-references.ts";
import type { Random } from "../../core/random.ts";
import { refused } from "../refusals.ts";
import { creates, type Plugin } from "./admission.ts";

const mountPath = "/var/run/secrets/kubernetes.io/serviceaccount";
const volumePrefix = "kube-api-access-";

function tokenVolume(name: string): Volume {
  const fieldRef = { apiVersion: "v1", fieldPath: "metadata.namespace" };
  const sources = [
    { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
    { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
    { downwardAPI: { items: [{ path: "namespace", fieldRef }] } },
  ];
  return { name, projected: { sources, defaultMode: 0o644 } };
}

function mountToken(spec: PodSpec, random: Random): void {
  const existing = spec.volumes?.find(({ name }) => name.startsWith(volumePrefix));
  const name = existing?.name ?? volumePrefix + random.nameSuffix();
  const lacking = [...(spec.initContainers ?? []), ...(spec.containers ?? [])].filter(
    ({ volumeMounts }) => !volumeMounts?.some((mount) => mount.mountPath === mountPath),
  );
  for (const container of lacking) {
    container.volumeMounts = [...(container.volumeMounts ?? []), { name, readOnly: true, mountPath }];
  }
  if (existing === undefined && lacking.length > 0) spec.volumes = [...(spec.volumes ?? []), tokenVolume(name)];
}

export const serviceAccount: Plugin = {
  name: "ServiceAccount",
  handles: creates("pods"),
  mutate({ call, object }) {
    const { server, resource, namespace } = call;
    const { metadata, spec } = object as Pod;
    if (metadata.annotations?.[mirrorAnnotation] !== undefined) return;
    const name = spec.serviceAccountName || "default";
    const account = server.store.table("serviceaccounts").get(`${namespace}/${name}`) as ServiceAccount | undefined;
    if (account === undefined) {
      const why = `error looking up service account ${namespace}/${name}: serviceaccount ${quote(name)} not found`;
      throw refused(resource, metadata.name ?? metadata.generateName ?? "", why);
    }
    Object.assign(spec, { serviceAccountName: name, serviceAccount: name });
    if (spec.automountServiceAccountToken ?? account.automountServiceAccountToken ?? true)
      mountToken(spec, server.random);
    spec.imagePullSecrets ??= structuredClone(account.imagePullSecrets);
  },
};

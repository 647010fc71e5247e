import { tolerating } from "../client/api.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { ConfigMap, Namespace, ServiceAccount } from "../core/api.generated.ts";
import { namespaces } from "./namespaces.ts";

const serviceAccounts = { apiVersion: "v1", plural: "serviceaccounts" };
const configMaps = { apiVersion: "v1", plural: "configmaps" };
const authorityMap = "kube-root-ca.crt";

/** Keeps in every namespace the default ServiceAccount, and the ConfigMap with the cluster's certificate authority. */
export function furnishNamespaces(manager: Manager, authority: string): void {
  const all = manager.informer<Namespace>(namespaces);
  const accounts = manager.informer<ServiceAccount>(serviceAccounts);
  const maps = manager.informer<ConfigMap>(configMaps);
  const queue = manager.control(async (namespace) => {
    if (all.get(namespace)?.status.phase !== "Active") return;
    if (accounts.get(`${namespace}/default`) === undefined) {
      await tolerating(
        [409],
        manager.api<ServiceAccount>(serviceAccounts).create({ metadata: { name: "default", namespace } }),
      );
    }
    const [map, data, api] = [
      maps.get(`${namespace}/${authorityMap}`),
      { "ca.crt": authority },
      manager.api<ConfigMap>(configMaps),
    ];
    if (map === undefined) await tolerating([409], api.create({ metadata: { name: authorityMap, namespace }, data }));
    else if (map.data?.["ca.crt"] !== authority) await api.update({ ...map, data });
  });
  all.onChange((_, after) => after && queue.add(after.metadata.name));
  accounts.onChange((before) => before?.metadata.name === "default" && queue.add(before.metadata.namespace ?? ""));
  maps.onChange((before) => before?.metadata.name === authorityMap && queue.add(before.metadata.namespace ?? ""));
}

import { equal } from "../../common/json.ts";
import { configMaps, namespaces, serviceAccounts } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";

const authorityMap = "kube-root-ca.crt";

/** Keeps in every namespace the default ServiceAccount, and the ConfigMap with the cluster's certificate authority. */
export function furnishNamespaces(manager: Manager, authority: string): void {
  const all = manager.informer(namespaces);
  const accounts = manager.informer(serviceAccounts);
  const maps = manager.informer(configMaps);
  const queue = manager.control(async (namespace) => {
    if (all.lister.get(namespace)?.status.phase !== "Active") return;
    if (accounts.lister.get(`${namespace}/default`) === undefined) {
      await manager.api(serviceAccounts).create({ metadata: { name: "default", namespace } });
    }
    const map = maps.lister.get(`${namespace}/${authorityMap}`);
    const data = { "ca.crt": authority };
    const api = manager.api(configMaps);
    if (map === undefined) await api.create({ metadata: { name: authorityMap, namespace }, data });
    else if (!equal(map.data, data)) await api.update({ ...map, data });
  });
  all.onChange((_, after) => after && queue.add(after.metadata.name));
  accounts.onChange((before) => before?.metadata.name === "default" && queue.add(before.metadata.namespace ?? ""));
  maps.onChange((before) => before?.metadata.name === authorityMap && queue.add(before.metadata.namespace ?? ""));
}

import { equal } from "../../common/json.ts";
import { resourceQuotas } from "../client/built-in-types.ts";
import { discover } from "../client/discovery.ts";
import type { Informer } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { type KubeObject, keyOf, qualified } from "../core/objects.ts";
import { type Amounts, sum, textsOf } from "../core/pod-resources.ts";
import { Quantity } from "../core/quantity.ts";
import { consumerOf, usageOf } from "../core/quota-usage.ts";

const recountPeriod = 300_000;

/** Counts what a namespace really uses. Admission books what is added, so only a change or a delete calls for that. */
export function countQuotas(manager: Manager): void {
  const quotas = manager.informer(resourceQuotas);
  const consumers = new Map<string, Informer<KubeObject>>();
  const informerOf = async (resource: string): Promise<Informer<KubeObject> | undefined> => {
    const type = consumers.has(resource)
      ? undefined
      : (await discover(manager.transport)).find(({ plural, group }) => qualified(plural, group) === resource);
    if (type !== undefined) {
      consumers.set(resource, manager.informer(type));
      manager.informer(type).onChange((before, after, { object }) => {
        for (const quota of quotas.lister.list(object.metadata.namespace ?? ""))
          if (before && !equal(usageOf(quota, resource, before), usageOf(quota, resource, after)))
            queue.add(keyOf(quota));
      });
    }
    await consumers.get(resource)?.start(manager);
    return consumers.get(resource);
  };
  const queue = manager.control(async (key) => {
    const quota = quotas.lister.get(key);
    if (quota === undefined) return;
    const names = Object.keys(quota.spec.hard ?? {});
    let used: Amounts = {};
    for (const resource of new Set(names.map(consumerOf))) {
      const objects = (await informerOf(resource))?.lister.list(quota.metadata.namespace);
      for (const name of objects ? names.filter((each) => consumerOf(each) === resource) : [])
        used[name] = Quantity.zero;
      used = (objects ?? []).map((object) => usageOf(quota, resource, object)).reduce(sum, used);
    }
    queue.addAfter(key, recountPeriod);
    const status = names.length === 0 ? {} : { hard: quota.spec.hard, used: textsOf(used) };
    return equal(status, quota.status) || manager.api(resourceQuotas).update({ ...quota, status }, "status");
  }, 1);
  quotas.onChange((before, after) => after && !equal(before?.spec, after.spec) && queue.add(keyOf(after)));
}

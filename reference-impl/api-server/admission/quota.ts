import type { Pod, ResourceQuota } from "../../core/api.generated.ts";
import { type Amounts, amountsOf, difference, sum, textsOf } from "../../core/pod-resources.ts";
import { Quantity } from "../../core/quantity.ts";
import { consumerOf, coversObject, usageOf } from "../../core/quota-usage.ts";
import { refused } from "../refusals.ts";
import { type Attempt, nameOf, type Plugin } from "./admission.ts";

/** A quota on CPU or memory cannot count a container that does not say how much it takes. */
function unspecified(names: string[], { spec }: Pod): string[] {
  return names.flatMap((name) => {
    const [, side = "requests", resource] = /^(?:(requests|limits)\.)?(cpu|memory)$/.exec(name) ?? [];
    const containers = resource && !spec.resources ? [...spec.containers, ...(spec.initContainers ?? [])] : [];
    const silent = containers.filter(({ resources }) => resources[side as "limits"]?.[resource ?? ""] === undefined);
    return silent.length === 0 ? [] : [`${name} for: ${silent.map((container) => container.name).sort()}`];
  });
}

/** The quota with the attempt's share added, if it takes any. Throws where that is too much. */
function charged(quota: ResourceQuota, attempt: Attempt): ResourceQuota | undefined {
  const { call, object, old } = attempt;
  const { table } = call.resource;
  const { name } = quota.metadata;
  const refuse = (why: string): Error => refused(call.resource, nameOf(attempt), why);
  const hard = amountsOf(quota.status.hard);
  const used = amountsOf(quota.status.used);
  const names = Object.keys(hard)
    .filter((each) => consumerOf(each) === table)
    .sort();
  if (names.length === 0 || !object || !coversObject(quota, table, object)) return undefined;
  const silent = table === "pods" ? unspecified(names, object as Pod) : [];
  if (silent.length > 0) throw refuse(`failed quota: ${name}: must specify ${silent.join("; ")}`);
  if (names.some((each) => used[each] === undefined))
    throw refuse(`status unknown for quota: ${name}, resources: ${names}`);
  const change = difference(usageOf(quota, table, object), usageOf(quota, table, old));
  const requested = Object.fromEntries(Object.entries(change).filter(([, amount]) => amount.nanos > 0n));
  const total = sum(used, requested);
  const exceeded = names.filter((each) => requested[each] && total[each]?.compare(hard[each] ?? Quantity.zero) === 1);
  const shown = (amounts: Amounts): string => exceeded.map((each) => `${each}=${amounts[each]}`).join(",");
  if (exceeded.length > 0)
    throw refuse(
      `exceeded quota: ${name}, requested: ${shown(requested)}, used: ${shown(used)}, limited: ${shown(hard)}`,
    );
  if (Object.keys(requested).length === 0) return undefined;
  return { ...quota, metadata: { ...quota.metadata }, status: { ...quota.status, used: textsOf(total) } };
}

/** Books usage at once, so that requests side by side cannot overdraw. Only the controller gives any back. */
export const resourceQuota: Plugin = {
  name: "ResourceQuota",
  handles: ({ call: { server, request, resource, namespace }, operation }) =>
    server.store.table("resourcequotas").size > 0 &&
    namespace !== "" &&
    (operation === "CREATE" || operation === "UPDATE") &&
    request.subresource === (resource.table === "pods" && operation === "UPDATE" ? "resize" : ""),
  validate(attempt) {
    const { store } = attempt.call.server;
    const quotas = (store.table("resourcequotas").list(attempt.call.namespace) as ResourceQuota[]).flatMap(
      (quota) => charged(quota, attempt) ?? [],
    );
    for (const quota of attempt.dryRun ? [] : quotas) store.put("resourcequotas", quota);
  },
};

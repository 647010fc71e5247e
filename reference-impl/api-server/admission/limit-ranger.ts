import type { LimitRange, LimitRangeItem, PersistentVolumeClaim, Pod } from "../../core/api.generated.ts";
import { aggregate } from "../../core/go-text.ts";
import { type Amounts, amountsOf, podAmounts } from "../../core/pod-resources.ts";
import { refused } from "../refusals.ts";
import { type Attempt, nameOf, type Plugin } from "./admission.ts";

function limitsOf({ call }: Attempt): LimitRangeItem[] {
  return (call.server.store.table("limitranges").list(call.namespace) as LimitRange[]).flatMap(
    ({ spec }) => spec.limits ?? [],
  );
}

function fillIn({ metadata, spec }: Pod, item: LimitRangeItem): void {
  const notes: string[] = [];
  for (const [label, containers = []] of [
    ["container", spec.containers],
    ["init container", spec.initContainers],
  ] as const) {
    for (const { name, resources } of containers) {
      for (const [side, defaults = {}] of [
        ["requests", item.defaultRequest],
        ["limits", item.default],
      ] as const) {
        const added = Object.keys(defaults).filter((resource) => resources[side]?.[resource] === undefined);
        if (added.length === 0) continue;
        resources[side] = { ...defaults, ...resources[side] };
        notes.push(`${added.sort().join(", ")} ${side.slice(0, -1)} for ${label} ${name}`);
      }
    }
  }
  if (notes.length > 0)
    metadata.annotations = {
      ...metadata.annotations,
      "kubernetes.io/limit-ranger": `LimitRanger plugin set: ${notes.join("; ")}`,
    };
}

function breaches(item: LimitRangeItem, requests: Amounts, limits: Amounts): string[] {
  const check = (
    list: LimitRangeItem["min"],
    breach: (name: string, bound: Amounts[string]) => string | false | undefined,
  ): string[] => Object.entries(amountsOf(list)).flatMap(([name, bound]) => breach(name, bound) || []);
  const outside =
    (word: string, sign: number, sides: Record<string, Amounts>) => (name: string, bound: Amounts[string]) => {
      const rule = `${word} ${name} usage per ${item.type} is ${bound}`;
      const [needed = "", amounts] = Object.entries(sides)[0] ?? [];
      if (amounts?.[name] === undefined) return `${rule}.  No ${needed} is specified`;
      const side = Object.keys(sides).find((each) => sides[each]?.[name]?.compare(bound) === sign);
      return side && `${rule}, but ${side} is ${sides[side]?.[name]}`;
    };
  return [
    ...check(item.min, outside("minimum", -1, { request: requests, limit: limits })),
    ...check(
      item.max,
      outside(
        "maximum",
        1,
        item.type === "PersistentVolumeClaim" ? { request: requests } : { limit: limits, request: requests },
      ),
    ),
    ...check(item.maxLimitRequestRatio, (name, bound) => {
      const rule = `${name} max limit to request ratio per ${item.type} is ${bound}`;
      const request = requests[name]?.milli;
      const limit = limits[name]?.milli;
      if (!request || !limit)
        return `${rule}, but no ${request ? "limit" : "request"} is specified or ${request ? "limit" : "request"} is 0`;
      return (limit / request) * 1000 > bound.milli && `${rule}, but provided ratio is ${(limit / request).toFixed(6)}`;
    }),
  ];
}

function breachesOf(item: LimitRangeItem, object: Pod | PersistentVolumeClaim): string[] {
  if (object.kind === "PersistentVolumeClaim")
    return item.type === object.kind ? breaches(item, amountsOf(object.spec.resources?.requests), {}) : [];
  const { spec } = object as Pod;
  if (item.type === "Pod") return breaches(item, podAmounts(spec, "requests"), podAmounts(spec, "limits"));
  const containers = item.type === "Container" ? [...spec.containers, ...(spec.initContainers ?? [])] : [];
  return containers.flatMap(({ resources }) =>
    breaches(item, amountsOf(resources.requests), amountsOf(resources.limits)),
  );
}

export const limitRanger: Plugin = {
  name: "LimitRanger",
  handles: ({ call: { server, request, resource }, operation, object }) =>
    server.store.table("limitranges").size > 0 &&
    object !== undefined &&
    (resource.table === "pods" || resource.table === "persistentvolumeclaims") &&
    request.subresource === (resource.table === "pods" && operation === "UPDATE" ? "resize" : ""),
  mutate(attempt) {
    for (const item of attempt.call.resource.table === "pods" ? limitsOf(attempt) : [])
      if (item.type === "Container") fillIn(attempt.object as Pod, item);
  },
  validate(attempt) {
    const found = limitsOf(attempt).flatMap((item) => breachesOf(item, attempt.object as Pod));
    if (found.length > 0) throw refused(attempt.call.resource, nameOf(attempt), aggregate(found));
  },
};

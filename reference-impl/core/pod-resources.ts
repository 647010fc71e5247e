import type { Container, Pod, PodSpec } from "./api.generated.ts";
import { Quantity } from "./quantity.ts";

export type Amounts = Record<string, Quantity>;

export function amountsOf(list: Record<string, string> = {}): Amounts {
  return Object.fromEntries(Object.entries(list).map(([name, text]) => [name, Quantity.parse(text)]));
}

export function textsOf(amounts: Amounts): Record<string, string> {
  return Object.fromEntries(
    Object.keys(amounts)
      .sort()
      .map((name) => [name, String(amounts[name])]),
  );
}

function combined(left: Amounts, right: Amounts, combine: (a: Quantity, b: Quantity) => Quantity): Amounts {
  const result = { ...left };
  for (const [name, amount] of Object.entries(right)) result[name] = combine(left[name] ?? Quantity.zero, amount);
  return result;
}

export const sum = (left: Amounts, right: Amounts): Amounts => combined(left, right, (a, b) => a.plus(b));
export const difference = (left: Amounts, right: Amounts): Amounts => combined(left, right, (a, b) => a.minus(b));
const greatest = (left: Amounts, right: Amounts): Amounts =>
  combined(left, right, (a, b) => (a.compare(b) > 0 ? a : b));

export function isSidecar({ restartPolicy }: Container): boolean {
  return restartPolicy === "Always";
}

/** The larger of what runs together in the end and the peak during init, with the runtime's overhead. */
export function podAmounts(
  spec: PodSpec,
  side: "requests" | "limits",
  amountsFor = (container: Container): Amounts => amountsOf(container.resources[side]),
): Amounts {
  let sidecars: Amounts = {};
  let peak: Amounts = {};
  for (const container of spec.initContainers ?? []) {
    const together = sum(sidecars, amountsFor(container));
    peak = greatest(peak, together);
    if (isSidecar(container)) sidecars = together;
  }
  const total = {
    ...greatest((spec.containers ?? []).map(amountsFor).reduce(sum, sidecars), peak),
    ...amountsOf(spec.resources?.[side]),
  };
  const overhead = Object.entries(amountsOf(spec.overhead)).filter(([name]) => side === "requests" || name in total);
  return sum(total, Object.fromEntries(overhead));
}

export function qosClassOf(spec: PodSpec): string {
  const sized =
    (spec.resources?.requests ?? spec.resources?.limits)
      ? [spec.resources ?? {}]
      : [...(spec.initContainers ?? []), ...(spec.containers ?? [])].map(({ resources }) => resources);
  const pairs = sized.flatMap(({ requests, limits }) =>
    ["cpu", "memory"].map((name) => [requests?.[name] ?? "0", limits?.[name] ?? "0"]),
  );
  if (pairs.flat().every((amount) => amount === "0")) return "BestEffort";
  const isFixed = ([request = "", limit = ""]: string[]): boolean =>
    limit !== "0" && (request === limit || Quantity.parse(request).compare(Quantity.parse(limit)) === 0);
  return pairs.every(isFixed) ? "Guaranteed" : "Burstable";
}

/** Amounts as numbers: CPU in millicores, and the rest in whole units. */
export type Figures = Record<string, number>;

export function figuresOf(amounts: Amounts): Figures {
  return Object.fromEntries(
    Object.entries(amounts).map(([name, amount]) => [name, name === "cpu" ? amount.milli : amount.value]),
  );
}

/** What a pod takes of its node. During a resize that is the larger of what it wants and what it has. */
export function heldAmounts({ spec, status }: Pod, fallback: Amounts = {}): Amounts {
  const statuses = [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])];
  const isInfeasible = status.conditions?.some(
    ({ type, reason }) => type === "PodResizePending" && reason === "Infeasible",
  );
  return podAmounts(spec, "requests", (container) => {
    const { resources, allocatedResources } = statuses.find(({ name }) => name === container.name) ?? {};
    const lists = resources ? [resources.requests, allocatedResources] : [];
    if (!resources || !isInfeasible) lists.push(container.resources.requests);
    return { ...fallback, ...lists.map(amountsOf).reduce(greatest) };
  });
}

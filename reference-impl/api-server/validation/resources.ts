import type { ResourceRequirements } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { qualifiedNameProblems } from "../../core/names.ts";
import { Quantity } from "../../core/quantity.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { qualifiedName } from "./formats.ts";
import { all, type Check, entries, isSet, must, orElse, type Problems, warning } from "./rules.ts";

const ofContainers = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/;
const counted =
  /^(pods|resourcequotas|services(\.(nodeports|loadbalancers))?|replicationcontrollers|secrets|configmaps|persistentvolumeclaims)$/;
const ofQuotas = /^(requests\.(storage|hugepages-.*)|(requests|limits)\.(cpu|memory|ephemeral-storage))$/;

export function compare(left: string, right: string): number {
  return Quantity.parse(left).compare(Quantity.parse(right));
}

export function isFraction(amount: string): boolean {
  return Quantity.parse(amount).nanos % 1_000_000_000n !== 0n;
}

export function isNative(name: string): boolean {
  return !name.includes("/") || name.includes("kubernetes.io/");
}

function isExtended(name: string): boolean {
  return !isNative(name) && !name.startsWith("requests.") && qualifiedNameProblems(`requests.${name}`).length === 0;
}

export function isQuotaResource(name: string): boolean {
  return ofContainers.test(name) || counted.test(name) || ofQuotas.test(name);
}

/** Whether a request may be less than its limit. */
export function overcommits(name: string): boolean {
  return isNative(name) && !name.startsWith("hugepages-");
}

const standardName: Check<string> = must(
  (name) => name.includes("/") || name === "storage" || isQuotaResource(name),
  "must be a standard resource type or fully qualified",
);

export const resourceName: Check<string> = (at, name) => orElse(qualifiedName(at, name), () => standardName(at, name));

export const containerResourceName: Check<string> = all(
  resourceName,
  must((name) => name.includes("/") || ofContainers.test(name), "must be a standard resource for containers"),
  must((name) => isNative(name) || isExtended(name), "doesn't follow extended resource name standard"),
);

export const notNegative: Check<string> = must(
  (amount) => !amount.startsWith("-"),
  "must be greater than or equal to 0",
);
export const aboveZero: Check<string> = must((amount) => compare(amount, "0") > 0, "must be greater than zero");

export function amountOf(at: string, amount: string, name: string): Problems {
  const isCount = counted.test(name) || isExtended(name);
  return [notNegative(at, amount), isCount && isFraction(amount) && invalid(at, amount, "must be an integer")];
}

function wholePages(at: string, amount: string, name: string): Problems {
  if (!name.startsWith("hugepages-")) return undefined;
  const size = name.slice("hugepages-".length);
  const page = /^\d+([KMGTPE]i|[kMGTPE])?$/.test(size) ? Quantity.parse(size).value : 0;
  const divides = page > 0 && Quantity.parse(amount).value % page === 0;
  return !divides && invalid(at, amount, `${amount} is not positive integer multiple of ${name}`);
}

function withinLimit(at: string, name: string, amount: string, limit: string | undefined): Problems {
  if (!isSet(limit))
    return !overcommits(name) && required(`${at}.limits`, "Limit must be set for non overcommitable resources");
  const order = amount === limit ? 0 : compare(amount, limit);
  if (!overcommits(name))
    return order !== 0 && invalid(`${at}.requests`, amount, `must be equal to ${name} limit of ${limit}`);
  return order > 0 && invalid(`${at}.requests`, amount, `must be less than or equal to ${name} limit of ${limit}`);
}

/** Requests and limits, of the resources whose names pass. */
export function requirements(nameRule: Check<string>): Check<ResourceRequirements> {
  const list = entries<string>((at, amount, name) => [
    nameRule(at, name),
    amountOf(at, amount, name),
    wholePages(at, amount, name),
  ]);
  return (at, resources) => {
    const { limits, requests } = resources ?? {};
    if (!limits && !requests) return undefined;
    const names = Object.keys({ ...limits, ...requests });
    const lacksBasics =
      names.some((name) => name.startsWith("hugepages-")) && !names.includes("cpu") && !names.includes("memory");
    return [
      list(`${at}.limits`, limits),
      list(`${at}.requests`, requests),
      Object.entries(requests ?? {}).map(([name, amount]) => withinLimit(at, name, amount, limits?.[name])),
      lacksBasics && forbidden(at, "HugePages require cpu or memory"),
    ];
  };
}

export const containerResources: Check<ResourceRequirements> = requirements(containerResourceName);
export const overhead: Check<Record<string, string>> = (at, limits) => limits && containerResources(at, { limits });

/** Warns of an amount of these resources that is no whole number of bytes, as `100m` is not. */
export function fractionalBytes(...names: string[]): Check<Record<string, string>> {
  return (at, list) =>
    list &&
    names.map((name) => {
      const amount = list[name];
      return (
        amount &&
        isFraction(amount) &&
        warning(`${at}[${name}]`, `fractional byte value ${quote(amount)} is invalid, must be an integer`)
      );
    });
}

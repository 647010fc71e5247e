// A field that is accepted and ignored: it is validated, stored and served, and whatever would act on it finds it unset.
import { clone, equal, type JsonObject } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { builtInResources } from "../../reference-impl/api-server/built-in-resources.ts";
import type { KubeObject } from "../../reference-impl/core/objects.ts";
import { placesOf } from "./fields.ts";

/** The files that carry objects about. All others of the reference act on them. */
const keepers =
  /\/checks\/|\/core\/(patch\/|field-set)|\/api-server\/(apply|codec|http|validation|verbs|kinds(?!\/(service-allocation|pod-preparation)))\//;
/** These work for whoever calls them. */
const helpers = /\/common\/|\/core\//;
const copiers: readonly unknown[] = ["clone", "equal", "sortKeys", "stringify", "structuredClone"];

export function isKeeper(file: string): boolean {
  return keepers.test(file);
}

function callersOf(callee: () => unknown): NodeJS.CallSite[] {
  const { prepareStackTrace } = Error;
  const trace: { stack?: NodeJS.CallSite[] } = {};
  Error.prepareStackTrace = (_, sites) => sites;
  Error.captureStackTrace(trace, callee);
  const { stack = [] } = trace;
  Error.prepareStackTrace = prepareStackTrace;
  return stack;
}

function isCalledToAct(getter: () => unknown): boolean {
  for (const site of callersOf(getter)) {
    const file = site.getFileName() ?? "";
    if (copiers.includes(site.getFunctionName()) || isKeeper(file)) return false;
    if (file.startsWith("file:") && !helpers.test(file)) return true;
  }
  return false;
}

/** The object as it would be stored, had the field not been sent: with its default, or with Go's zero. */
function without(id: string, object: KubeObject): unknown {
  const copy = clone(object);
  for (const { holder, name } of placesOf(id, copy)) delete holder[name];
  const resources = [
    ...(builtInResources(releases.usual)
      .get(object.apiVersion ?? "")
      ?.values() ?? []),
  ];
  const resource = resources.find(({ kind }) => kind === object.kind);
  const decoded = resource?.decode({ ...copy }).object ?? copy;
  resource?.setDefaults(decoded);
  return decoded;
}

/** Veils the field in place. One stored object is shared by all, so it is the reader that decides what is read. */
export function veil(id: string, object: KubeObject): void {
  const places = placesOf(id, object);
  const unset = places.length > 0 && without(id, object);
  for (const { holder, name, path } of places) {
    const real = holder[name];
    const shown = path.reduce<unknown>((value, key) => (value as JsonObject | undefined)?.[key], unset);
    if (equal(real, shown)) continue;
    const get = (): unknown => (isCalledToAct(get) ? shown : real);
    const set = (value: unknown): void => void Object.defineProperty(holder, name, { value, writable: true });
    Object.defineProperty(holder, name, { get, set });
  }
}

import { valueAt } from "../../../common/json.ts";
import type { Pod, PodSpec } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { invalid } from "../field-errors.ts";
import { allContainers } from "../kinds/pod-defaults.ts";
import { invalidObject, refused } from "../refusals.ts";
import { type Attempt, nameOf, type Plugin } from "./admission.ts";
import { namespaceOf } from "./matching.ts";
import { breachesOf } from "./pod-standards.ts";

const prefix = "pod-security.kubernetes.io/";
const levels: readonly string[] = ["privileged", "baseline", "restricted"];
const templatePaths: Record<string, string[]> = {
  ...Object.fromEntries(
    [
      "deployments.apps",
      "replicasets.apps",
      "statefulsets.apps",
      "daemonsets.apps",
      "jobs.batch",
      "replicationcontrollers",
    ].map((table) => [table, ["spec", "template", "spec"]]),
  ),
  "cronjobs.batch": ["spec", "jobTemplate", "spec", "template", "spec"],
  podtemplates: ["template", "spec"],
};

function standardOf(namespace: KubeObject | undefined, mode: string): { level: string; shown: string } {
  const labels = namespace?.metadata.labels ?? {};
  // What is enforced is also warned about, unless the namespace says otherwise.
  const source = mode === "warn" && labels[`${prefix}warn`] === undefined ? "enforce" : mode;
  const level = labels[prefix + source] ?? "privileged";
  return { level, shown: quote(`${level}:${labels[`${prefix}${source}-version`] ?? "latest"}`) };
}

function complaint(attempt: Attempt, mode: string, spec: PodSpec): string | undefined {
  const { level, shown } = standardOf(namespaceOf(attempt), mode);
  const found = breachesOf(level, spec).map(({ reason, detail }) => `${reason} (${detail})`);
  return found.length === 0 ? undefined : `PodSecurity ${shown}: ${found.join(", ")}`;
}

function checkLabels({ object, old, name }: Attempt): void {
  const errors = Object.entries(object?.metadata.labels ?? {}).flatMap(([key, value]) => {
    const [, mode, isVersion] = /^pod-security\.kubernetes\.io\/(enforce|warn|audit)(-version)?$/.exec(key) ?? [];
    if (
      !mode ||
      value === old?.metadata.labels?.[key] ||
      (isVersion ? /^(latest|v1\.\d+)$/.test(value) : levels.includes(value))
    )
      return [];
    return [
      invalid(
        `metadata.labels[${key}]`,
        value,
        isVersion ? 'must be "latest" or "v1.x"' : `must be one of ${levels.join(", ")}`,
      ),
    ];
  });
  if (errors.length > 0) throw invalidObject({ group: "", kind: "Namespace" }, name, errors);
}

/** A stricter label evicts nothing. It only warns of the pods that are already there. */
function warnOfPods({ call, object, old, name }: Attempt): void {
  const { level, shown } = standardOf(object, "enforce");
  if (old === undefined || levels.indexOf(level) <= levels.indexOf(standardOf(old, "enforce").level)) return;
  const byReasons = new Map<string, string[]>();
  for (const { metadata, spec } of call.server.store.table("pods").list(name) as Pod[]) {
    const reasons = breachesOf(level, spec)
      .map(({ reason }) => reason)
      .join(", ");
    if (reasons !== "") byReasons.set(reasons, [...(byReasons.get(reasons) ?? []), metadata.name]);
  }
  if (byReasons.size > 0)
    call.request.warnings.add(
      `existing pods in namespace ${quote(name)} violate the new PodSecurity enforce level ${shown}`,
    );
  for (const [reasons, [first, ...others]] of byReasons) {
    const more = others.length === 0 ? "" : ` (and ${others.length} other pod${others.length > 1 ? "s" : ""})`;
    call.request.warnings.add(`${first}${more}: ${reasons}`);
  }
}

function imagesOf(pod: KubeObject | undefined): string {
  return String(pod && allContainers((pod as Pod).spec).map(({ image }) => image));
}

export const podSecurity: Plugin = {
  name: "PodSecurity",
  handles: ({ call: { request, resource }, object }) =>
    object !== undefined &&
    (resource.table === "pods" || resource.table === "namespaces" || Object.hasOwn(templatePaths, resource.table)) &&
    (request.subresource === "" || request.subresource === "ephemeralcontainers"),
  validate(attempt) {
    const { call, object, old } = attempt;
    const { table } = call.resource;
    if (table === "namespaces") {
      checkLabels(attempt);
      return warnOfPods(attempt);
    }
    const spec = valueAt(object, templatePaths[table] ?? ["spec"]) as PodSpec | undefined;
    if (spec === undefined || (table === "pods" && imagesOf(object) === imagesOf(old))) return;
    const enforced = table === "pods" && complaint(attempt, "enforce", spec);
    const warned = complaint(attempt, "warn", spec);
    const audited = complaint(attempt, "audit", spec);
    if (audited) call.request.annotations[`${prefix}audit-violations`] = `would violate ${audited}`;
    if (enforced) throw refused(call.resource, nameOf(attempt), `violates ${enforced}`);
    if (warned) call.request.warnings.add(`would violate ${warned}`);
  },
};

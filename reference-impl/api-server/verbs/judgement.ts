import { dnsLabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import type { KubeObject } from "../../core/objects.ts";
import { qualified } from "../../core/objects.ts";
import type { Call } from "../context.ts";
import type { KindContext, WriteRules } from "../kinds/kind.ts";
import { invalidObject } from "../refusals.ts";
import { metadataProblems } from "../validation/metadata.ts";
import { flatten, type Problems, warningText } from "../validation/rules.ts";

export function refuseFor({ resource }: Call, object: KubeObject, problems: Problems): void {
  const errors = flatten(problems);
  if (errors.length === 0) return;
  const kind = (resource.definition && object.kind) || resource.kind;
  throw invalidObject({ group: resource.group, kind }, object.metadata.name ?? "", errors);
}

/** Refuses an object that is invalid, and adds the warnings about one that is not. */
export function judge(
  call: Call,
  rules: WriteRules<KubeObject>,
  object: KubeObject,
  old: KubeObject | undefined,
  context: KindContext,
): void {
  const { request, resource } = call;
  const { hasLabelNamesSince = Number.POSITIVE_INFINITY, nameProblems = dnsSubdomainProblems } = resource.rules;
  const subject = {
    resource: qualified(resource.plural, resource.group),
    subresource: request.subresource === "scale" ? "" : request.subresource,
    isCustom: resource.definition !== undefined,
    nameProblems: context.minor >= hasLabelNamesSince ? dnsLabelProblems : nameProblems,
  };
  refuseFor(call, object, [
    metadataProblems(subject, object.metadata, old?.metadata),
    rules.validate?.(object, old, context),
  ]);
  for (const found of flatten(rules.warnings?.(object, old, context))) request.warnings.add(warningText(found));
  rules.complete?.(object);
}

import { member } from "../../../common/json.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { parseFieldSelector, parseLabelSelector, SelectorError } from "../../core/selector-syntax.ts";
import { matchesRequirements } from "../../core/selectors.ts";
import type { Call } from "../context.ts";
import { badRequest } from "../refusals.ts";
import type { Resource } from "../resource.ts";

export type Filter = (object: KubeObject) => boolean;

function readerOf(resource: Resource, field: string): (object: KubeObject) => string {
  if (field === "metadata.name") return ({ metadata }) => metadata.name;
  const hasOwnFields = Object.keys(resource.fields).length > 0 || resource.definition !== undefined;
  if (field === "metadata.namespace" && (resource.namespaced || !hasOwnFields)) {
    return ({ metadata }) => metadata.namespace ?? "";
  }
  const reader = member(resource.fields, field);
  if (reader !== undefined) return reader;
  throw badRequest(
    hasOwnFields
      ? `field label not supported: ${field}`
      : `${quote(field)} is not a known field selector: only "metadata.name", "metadata.namespace"`,
  );
}

/** What the selectors of a list or watch let through, or `undefined` for everything. */
export function filterOf({ request, resource }: Call): Filter | undefined {
  try {
    const labels = parseLabelSelector(request.query.get("labelSelector") ?? "");
    const terms = parseFieldSelector(request.query.get("fieldSelector") ?? "");
    if (request.name !== "") terms.push({ field: "metadata.name", value: request.name, negated: false });
    if (labels.length + terms.length === 0) return undefined;
    const tests = terms.map((term) => ({ ...term, read: readerOf(resource, term.field) }));
    return (object) =>
      matchesRequirements(labels, object.metadata.labels) &&
      tests.every(({ read, value, negated }) => (read(object) === value) !== negated);
  } catch (error) {
    throw error instanceof SelectorError ? badRequest(error.message) : error;
  }
}

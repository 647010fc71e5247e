import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { fieldOf, type Site, valuesOf } from "./schema-walk.ts";

/** A site's path as rules report it, with the keys of maps in brackets. */
export function rulePathOf({ path, parent }: Site): string {
  if (parent === undefined) return path;
  const step = path.slice(parent.path.length);
  return rulePathOf(parent) + (valuesOf(parent.schema) ? `[${parent.path ? step.slice(1) : step}]` : step);
}

/** A rule's `fieldPath`, such as `.limits['a.b']`, as a path in an error. `undefined` if it leads to no field. */
export function resolveFieldPath(fieldPath: string, root: JSONSchemaProps): string | undefined {
  let schema: JSONSchemaProps | undefined = root;
  let path = "";
  let length = 0;
  for (const [step, plain, quoted = ""] of fieldPath.matchAll(/\.([^.[\]]+)|\['((?:\\['\\]|[^'\\])*)'\]/gy)) {
    const key = plain ?? quoted.replace(/\\(.)/g, "$1");
    path += schema?.properties ? `.${key}` : `[${key}]`;
    schema = schema && fieldOf(schema, key);
    length += step.length;
  }
  return schema && length === fieldPath.length ? path.replace(/^\./, "") : undefined;
}

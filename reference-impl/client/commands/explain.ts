import { ClientError } from "../../../common/errors.ts";
import { compareText } from "../../../common/json.ts";
import { quote } from "../../core/go-text.ts";
import { splitApiVersion } from "../../core/objects.ts";
import { referencePrefix, type Schema, type Schemas } from "../../core/shape.ts";
import type { Session } from "../session.ts";
import type { Report } from "./handle.ts";

function referenceIn({ $ref, allOf }: Schema): string | undefined {
  return ($ref ?? allOf?.[0]?.$ref)?.slice(referencePrefix.length);
}

/** What a list holds, or a map, or what a reference stands for. */
function innerOf(schema: Schema, schemas: Schemas): Schema | undefined {
  const { items, additionalProperties: values } = schema;
  return items ?? (typeof values === "object" ? values : schemas[referenceIn(schema) ?? ""]);
}

function innermost(schema: Schema, schemas: Schemas): Schema {
  const inner = innerOf(schema, schemas);
  return inner ? innermost(inner, schemas) : schema;
}

function typeOf(schema: Schema, schemas: Schemas): string {
  const { items, additionalProperties: values, type = "object" } = schema;
  const reference = referenceIn(schema);
  if (items) return `[]${typeOf(items, schemas)}`;
  if (typeof values === "object") return `map[string]${typeOf(values, schemas)}`;
  if (reference === undefined) return type === "object" ? "Object" : type;
  const named = schemas[reference]?.type ?? "object";
  return named === "object" ? reference.replace(/.*\./, "") : named;
}

function fieldLines({ properties = {}, required = [] }: Schema, schemas: Schemas): string[] {
  const fields = Object.entries(properties).sort(([a], [b]) => compareText(a, b));
  return fields.flatMap(([name, field]) => [
    `  ${name}\t<${typeOf(field, schemas)}>${required.includes(name) ? " -required-" : ""}`,
    `    ${field.description ?? "<no description>"}`,
    "",
  ]);
}

/** Describes a resource, or a field such as `pods.spec`, from the server's OpenAPI. */
export async function explain(session: Session, { field }: { field: string }, report: Report): Promise<void> {
  const [resource = "", ...path] = field.split(".");
  const { apiVersion, kind } = await session.mapper.byName(resource);
  const { group, version } = splitApiVersion(apiVersion);
  const schemas = (await session.schemas.of(apiVersion))?.components?.schemas ?? {};
  const root = Object.values(schemas).find((each) =>
    each["x-kubernetes-group-version-kind"]?.some((type) => type.kind === kind && type.group === group),
  );
  if (root === undefined) throw new ClientError(`couldn't find resource for "${apiVersion}, Kind=${kind}"`);
  const schema = path.reduce((outer, name) => {
    const { properties = {} } = innermost(outer, schemas);
    if (!Object.hasOwn(properties, name)) throw new ClientError(`field ${quote(name)} does not exist`);
    return properties[name] as Schema;
  }, root);
  const fields = fieldLines(innermost(schema, schemas), schemas);
  const lines = [
    ...(group ? [`GROUP:      ${group}`] : []),
    `KIND:       ${kind}`,
    `VERSION:    ${version}`,
    "",
    ...(path.length > 0 ? [`FIELD: ${path.at(-1)} <${typeOf(schema, schemas)}>`, ""] : []),
    "DESCRIPTION:",
    `    ${schema.description ?? "<empty>"}`,
    ...(fields.length > 0 ? ["FIELDS:", ...fields] : []),
  ];
  report.text = `${lines.join("\n")}\n`;
}

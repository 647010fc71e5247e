import type { ExpressionWarning, JSONSchemaProps, ValidatingAdmissionPolicySpec } from "../../core/api.generated.ts";
import type { Shape } from "../../core/shape.ts";
import { AdmissionCompiler } from "./admission-expressions.ts";
import { dyn, type Type } from "./language/types.ts";
import { asResource, declare } from "./schema-types.ts";

export interface PublishedKind {
  apiVersion: string;
  kind: string;
  shape: Shape;
}

/** References are followed only when they are read, since a schema may contain itself. */
function schemaOf(shape: Shape): JSONSchemaProps {
  const { schema } = shape;
  const fields = Object.keys(schema.properties ?? {});
  let properties: JSONSchemaProps["properties"];
  return {
    ...(schema as JSONSchemaProps),
    ...(schema.format === "int-or-string" && { "x-kubernetes-int-or-string": true }),
    items: schema.items && schemaOf(shape.item),
    additionalProperties: typeof schema.additionalProperties === "object" && schemaOf(shape.field("") as Shape),
    get properties() {
      properties ??= Object.fromEntries(fields.map((name) => [name, schemaOf(shape.field(name) as Shape)]));
      return properties;
    },
  };
}

function typeOf({ kind, shape }: PublishedKind): Type {
  return declare(asResource(schemaOf(shape)), kind)?.type ?? dyn;
}

/** What is wrong with a policy's validations, if its objects are of these kinds. */
export function typeWarnings(
  spec: ValidatingAdmissionPolicySpec,
  kinds: PublishedKind[],
  paramKind?: PublishedKind,
): ExpressionWarning[] {
  const owner = { variables: spec.variables, paramKind };
  const params = paramKind ? typeOf(paramKind) : dyn;
  const checks = kinds.map((each) => ({
    title: `${each.apiVersion.includes("/") ? "" : "/"}${each.apiVersion}, Kind=${each.kind}`,
    compiler: new AdmissionCompiler(owner, { object: typeOf(each), params }),
  }));
  return (spec.validations ?? []).flatMap((validation, index) =>
    (["expression", "messageExpression"] as const).flatMap((key) => {
      const source = validation[key];
      const found = checks.flatMap(({ title, compiler }) => {
        const mistakes = source && compiler.mistakesIn(source);
        return mistakes ? `${title}: ${mistakes}\n` : [];
      });
      return found.length > 0 ? { fieldRef: `spec.validations[${index}].${key}`, warning: found.join("\n") } : [];
    }),
  );
}

import { clone, type JsonObject, valueAt } from "../../../common/json.ts";
import { jsonPath, printValue } from "../../../common/json-path.ts";
import type {
  CustomResourceColumnDefinition,
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
} from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { type FieldError, invalid } from "../field-errors.ts";
import { differsBeyond } from "../kinds/changes.ts";
import { when } from "../kinds/checks.ts";
import { nameColumn, since } from "../kinds/columns.ts";
import type { Column, Kind, KindContext, ScaleRules } from "../kinds/kind.ts";
import { validateBySchema, warningsOfRules } from "./object-validation.ts";

type CustomObject = KubeObject & JsonObject;

const defaultAge: CustomResourceColumnDefinition = {
  name: "Age",
  type: "date",
  jsonPath: ".metadata.creationTimestamp",
};

function keysIn(path: string): string[] {
  return path.split(".").slice(1);
}

function printerColumn({ jsonPath: path, ...definition }: CustomResourceColumnDefinition): Column<KubeObject> {
  const type = definition.type as Column<KubeObject>["type"];
  return {
    description: `Custom resource definition column (in JSONPath format): ${path}`,
    ...definition,
    type,
    cell(object, now) {
      const [value = null] = jsonPath(object, path);
      if (value === null || type === "string") return value === null ? null : printValue(value);
      if (type === "date")
        return typeof value !== "string" ? null : Number.isNaN(Date.parse(value)) ? "<invalid>" : since(value, now);
      if (typeof value !== (type === "boolean" ? "boolean" : "number")) return null;
      return type === "integer" ? Math.trunc(value as number) : value;
    },
  };
}

function scaleRules({ subresources }: CustomResourceDefinitionVersion): ScaleRules<KubeObject> | undefined {
  if (!subresources?.scale) return undefined;
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = subresources.scale;
  return {
    specPath: keysIn(specReplicasPath),
    statusPath: keysIn(statusReplicasPath),
    selector: (object) =>
      labelSelectorPath ? (valueAt(object, keysIn(labelSelectorPath)) as string | undefined) : undefined,
  };
}

/** What a definition's version says about its objects, in the terms of the generic registry. */
export function customRules(
  { metadata, spec }: CustomResourceDefinition,
  version: CustomResourceDefinitionVersion,
): Kind {
  const schema = version.schema?.openAPIV3Schema ?? {};
  const scale = scaleRules(version);
  const validateReplicas = (object: KubeObject, path: readonly string[]): FieldError[] => {
    const replicas = valueAt(object, path);
    if (typeof replicas === "number" && !Number.isInteger(replicas)) {
      return [
        invalid(
          `.${path.join(".")}`,
          0,
          `.${path.join(".")} accessor error: ${replicas} is of the type float64, expected int64`,
        ),
      ];
    }
    return when(typeof replicas === "number" && replicas < 0, () =>
      invalid(`.${path.join(".")}`, replicas, "should be a non-negative integer"),
    );
  };
  const validate = (object: KubeObject, old: KubeObject | undefined, { minor }: KindContext): FieldError[] =>
    object.kind === spec.names.kind
      ? [
          ...validateBySchema(schema, object, old, minor),
          ...(scale ? [scale.specPath, scale.statusPath].flatMap((path) => validateReplicas(object, path)) : []),
        ]
      : [invalid("kind", object.kind, `must be ${spec.names.kind}`)];
  const selectable = (version.selectableFields ?? []).map(({ jsonPath: path }) => [
    path.slice(1),
    (object: KubeObject) => String(valueAt(object, keysIn(path)) ?? ""),
  ]);
  return {
    resource: metadata.name,
    updateNeedsVersion: true,
    validate,
    warnings: (object, old) => warningsOfRules(schema, object, old),
    raisesGeneration: (object, old) => differsBeyond(object, old, ["metadata"]),
    parts: {
      status: { select: (sent, stored) => ({ ...stored, status: clone((sent as CustomObject).status) }), validate },
    },
    scale,
    fields: Object.fromEntries(selectable),
    columns: [nameColumn, ...(version.additionalPrinterColumns ?? [defaultAge]).map(printerColumn)],
  };
}

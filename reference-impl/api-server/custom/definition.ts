import { equal, member } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionSpec,
  CustomResourceDefinitionVersion,
  JSONSchemaProps,
} from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { cleanupFinalizer, hasCondition, setCondition } from "../../core/conditions.ts";
import { dns1035LabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import { asStruct, type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { specChanged } from "../kinds/changes.ts";
import { each, named, oneOf, present, uniqueness, when } from "../kinds/checks.ts";
import { column, defaultColumns, nameColumn, wide } from "../kinds/columns.ts";
import type { Column, Kind } from "../kinds/kind.ts";
import { acceptedNames, definitionSettings } from "../validation/definitions.ts";
import { immutable } from "../validation/rules.ts";
import { validateSchema } from "./schema-validation.ts";

export const definitionsTable = "customresourcedefinitions.apiextensions.k8s.io";

export function isEstablished(definition: CustomResourceDefinition): boolean {
  return hasCondition(definition.status, "Established");
}

export function storageVersion({
  versions,
}: CustomResourceDefinitionSpec): CustomResourceDefinitionVersion | undefined {
  return versions?.find(({ storage }) => storage);
}

function label(field: string, value: string | undefined): FieldError[] {
  return named(field, value, dns1035LabelProblems);
}

function validateNames({ group, names }: CustomResourceDefinitionSpec): FieldError[] {
  const kindProblems = (kind: string): string[] =>
    dns1035LabelProblems(kind.toLowerCase()).map(
      (problem) => `may have mixed case, but should otherwise match: ${problem}`,
    );
  return [
    ...named("spec.group", group, (text) =>
      [...dnsSubdomainProblems(text), "should be a domain with at least one dot"].slice(0, text.includes(".") ? -1 : 1),
    ),
    ...label("spec.names.plural", names.plural),
    ...label("spec.names.singular", names.singular),
    ...named("spec.names.kind", names.kind, kindProblems),
    ...named("spec.names.listKind", names.listKind, kindProblems),
    ...each("spec.names.shortNames", names.shortNames, label),
    ...each("spec.names.categories", names.categories, label),
  ];
}

function validateSelectable(field: string, jsonPath: string, schema: JSONSchemaProps | undefined): FieldError[] {
  const keys = jsonPath.split(".").slice(1);
  const found = keys.reduce((parent, key) => member(parent?.properties, key), schema);
  if (keys[0] === "metadata") return [invalid(field, jsonPath, "must not point to fields in metadata")];
  if (found === undefined) return [invalid(field, jsonPath, "is an invalid path: does not refer to a valid field")];
  const why =
    "must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed.";
  return when(!["string", "boolean", "integer"].includes(found.type ?? ""), () => invalid(field, jsonPath, why));
}

function validateScale(field: string, { subresources }: CustomResourceDefinitionVersion): FieldError[] {
  const under = (key: "specReplicasPath" | "statusReplicasPath", part: string): FieldError[] =>
    named(`${field}.scale.${key}`, subresources?.scale?.[key], (path) =>
      path.startsWith(`.${part}.`) ? [] : [`should be a json path under .${part}`],
    );
  return subresources?.scale ? [...under("specReplicasPath", "spec"), ...under("statusReplicasPath", "status")] : [];
}

/** What every version has in common is validated once, under the name that the first API gave it. */
function validateVersions(versions: CustomResourceDefinitionVersion[], minor: number): FieldError[] {
  const perPart = (
    key: "schema" | "subresources" | "additionalPrinterColumns" | "selectableFields",
    sharedName: string,
    validate: (field: string, version: CustomResourceDefinitionVersion) => FieldError[],
  ): FieldError[] =>
    versions[0] && versions.every((version) => equal(version[key], versions[0]?.[key]))
      ? validate(`spec.${sharedName}`, versions[0])
      : each("spec.versions", versions, (at, version) => validate(`${at}.${key}`, version));
  const unique = uniqueness();
  const shown = versions.map(({ name, served, storage, deprecated = false, deprecationWarning }) => ({
    ...asStruct(
      { name, served, storage, deprecated, deprecationWarning },
      "name",
      "served",
      "storage",
      "deprecated",
      "deprecationWarning",
    ),
    ...{ Schema: null, Subresources: null, AdditionalPrinterColumns: null, SelectableFields: null },
  }));
  return [
    ...each("spec.versions", versions, (at, { schema }) =>
      when(!schema?.openAPIV3Schema, () => required(`${at}.schema.openAPIV3Schema`)),
    ),
    ...each("spec.versions", versions, (at, { name }) => label(`${at}.name`, name)),
    ...when(
      versions.some(({ name }) => unique("", name).length > 0),
      () => invalid("spec.versions", shown, "must contain unique version names"),
    ),
    ...when(versions.filter(({ storage }) => storage).length !== 1, () =>
      invalid("spec.versions", shown, "must have exactly one version marked as storage version"),
    ),
    ...perPart("schema", "validation", (at, { schema }) =>
      schema?.openAPIV3Schema ? validateSchema(`${at}.openAPIV3Schema`, schema.openAPIV3Schema, minor) : [],
    ),
    ...perPart("subresources", "subresources", validateScale),
    ...perPart("additionalPrinterColumns", "additionalPrinterColumns", (field, version) =>
      each(field, version.additionalPrinterColumns, (at, { name, type, jsonPath }) => [
        ...present(`${at}.name`, name),
        ...named(`${at}.type`, type, (text) =>
          /^(boolean|date|integer|number|string)$/.test(text)
            ? []
            : ["must be one of boolean,date,integer,number,string"],
        ),
        ...named(`${at}.JSONPath`, jsonPath, (path) =>
          path.startsWith(".") ? [] : ["must be a simple json path starting with ."],
        ),
      ]),
    ),
    ...perPart("selectableFields", "selectableFields", (field, { selectableFields, schema }) =>
      each(field, selectableFields, (at, { jsonPath }) =>
        validateSelectable(`${at}.jsonPath`, jsonPath, schema?.openAPIV3Schema),
      ),
    ),
  ];
}

function validateConversion({ conversion }: CustomResourceDefinitionSpec): FieldError[] {
  const { strategy, webhook } = conversion ?? {};
  const at = "spec.conversion.webhookClientConfig";
  if (strategy !== "Webhook") {
    return [
      ...(strategy
        ? oneOf("spec.conversion.strategy", strategy, ["None", "Webhook"])
        : [required("spec.conversion.strategy")]),
      ...when(webhook?.clientConfig, () => forbidden(at, "should not be set when strategy is not set to Webhook")),
    ];
  }
  const url = webhook?.clientConfig?.url;
  return [
    ...when(!webhook?.clientConfig, () => required(at, "required when strategy is set to Webhook")),
    ...when(url && !url.startsWith("https://"), () =>
      invalid(
        `${at}.url`,
        url?.split(":")[0],
        "'https' is the only allowed URL scheme; desired format: https://host[/path]",
      ),
    ),
    ...present("spec.conversion.conversionReviewVersions", webhook?.conversionReviewVersions),
  ];
}

function validateStoredVersions({ spec, status: { storedVersions } }: CustomResourceDefinition): FieldError[] {
  if (!storedVersions?.length)
    return [invalid("status.storedVersions", storedVersions, "must have at least one stored version")];
  return [
    ...(spec.versions ?? [])
      .filter(({ name, storage }) => storage && !storedVersions.includes(name))
      .map(({ name }) => invalid("status.storedVersions", storedVersions, `must have the storage version ${name}`)),
    ...each("status.storedVersions", storedVersions, (at, version) =>
      when(!spec.versions?.some(({ name }) => name === version), () =>
        invalid(
          at,
          version,
          `missing from spec.versions; ${version} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${version} and removes ${version} from status.storedVersions`,
        ),
      ),
    ),
  ];
}

function validateApproval({ metadata, spec }: CustomResourceDefinition): FieldError[] {
  const annotation = "api-approved.kubernetes.io";
  return when(/(^|\.)(k8s|kubernetes)\.io$/.test(spec.group) && !metadata.annotations?.[annotation], () =>
    required(
      `metadata.annotations[${annotation}]`,
      `protected groups must have approval annotation "${annotation}", see https://github.com/kubernetes/enhancements/pull/1111`,
    ),
  );
}

const columns: Column<CustomResourceDefinition>[] = [
  nameColumn,
  column("Scope", ({ spec }) => spec.scope),
  column("Versions", ({ spec }) => {
    const served = (spec.versions ?? []).filter(({ served }) => served);
    return String(served.map(({ name, storage }) => (storage ? `${name}(storage)` : name)).sort());
  }),
  ...defaultColumns.slice(1),
  wide("Group", ({ spec }) => spec.group),
  wide("Kind", ({ spec }) => spec.names.kind),
  wide("ShortNames", ({ spec }) => String(spec.names.shortNames ?? [])),
  { ...wide("Established", isEstablished), type: "boolean" },
];

export const definitions: Kind<CustomResourceDefinition> = {
  resource: definitionsTable,
  updateNeedsVersion: true,
  setDefaults({ spec, status }) {
    if (!status.storedVersions?.length)
      status.storedVersions = storageVersion(spec) ? [storageVersion(spec)?.name as string] : null;
    spec.names.singular ||= spec.names.kind.toLowerCase();
    spec.names.listKind ||= spec.names.kind && `${spec.names.kind}List`;
    spec.conversion ??= { strategy: "None" };
    if (spec.conversion.webhook?.clientConfig?.service) spec.conversion.webhook.clientConfig.service.port ??= 443;
  },
  prepare({ spec, status }) {
    const storage = storageVersion(spec)?.name;
    if (storage && !status.storedVersions?.includes(storage))
      status.storedVersions = [...(status.storedVersions ?? []), storage];
  },
  validate(definition, old, { minor }) {
    const {
      metadata: { name },
      spec,
    } = definition;
    return [
      ...when(!old && name && name !== `${spec.names.plural}.${spec.group}`, () =>
        invalid("metadata.name", name, 'must be spec.names.plural+"."+spec.group'),
      ),
      ...validateNames(spec),
      ...(spec.scope ? oneOf("spec.scope", spec.scope, ["Cluster", "Namespaced"]) : [required("spec.scope")]),
      ...validateVersions(spec.versions ?? [], minor),
      ...when(spec.preserveUnknownFields, () =>
        invalid(
          "spec.preserveUnknownFields",
          true,
          "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead",
        ),
      ),
      ...validateConversion(spec),
      definitionSettings(definition),
      old && immutable("spec.group", spec.group, old.spec.group),
      old && immutable("spec.names.plural", spec.names.plural, old.spec.names.plural),
      ...(old && isEstablished(old)
        ? [
            immutable("spec.scope", spec.scope, old.spec.scope),
            immutable("spec.names.kind", spec.names.kind, old.spec.names.kind),
          ]
        : []),
      ...validateStoredVersions(definition),
      ...validateApproval(definition),
    ];
  },
  raisesGeneration: specChanged,
  later: [[since.definitionColumns, { columns }]],
  parts: {
    status: { hasTable: false, validate: ({ status }) => acceptedNames("status.acceptedNames", status.acceptedNames) },
  },
  beginDeletion({ metadata, status }, { clock }) {
    if (metadata.deletionTimestamp) return;
    metadata.finalizers = [...new Set([...(metadata.finalizers ?? []), cleanupFinalizer])];
    const message = "CustomResourceDefinition marked for deletion; CustomResource deletion will begin soon";
    setCondition(
      status,
      { type: "Terminating", status: "True", reason: "InstanceDeletionPending", message },
      timestamp(clock.now()),
    );
  },
};

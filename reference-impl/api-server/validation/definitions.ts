// The settings of a CustomResourceDefinition. Its names, versions and schemas are checked in custom/.
import { equal } from "../../../common/json.ts";
import type * as Api from "../../core/api.generated.ts";
import { dns1035LabelProblems } from "../../core/names.ts";
import { forbidden, invalid, omitted } from "../field-errors.ts";
import { type Check, each, fields, format, must, over, type Problems, unlessEmpty } from "./rules.ts";

type Version = Api.CustomResourceDefinitionVersion;

const label: Check<string> = format(dns1035LabelProblems);

export const kindName: Check<string> = unlessEmpty((at, text) => {
  const problems = dns1035LabelProblems((text as string).toLowerCase());
  return problems.length > 0 && invalid(at, text, `may have mixed case, but should otherwise match: ${problems}`);
});

export const acceptedNames = fields<Api.CustomResourceDefinitionNames>({
  plural: unlessEmpty(label),
  singular: label,
  kind: kindName,
  listKind: [
    kindName,
    (at, name, { kind }) => name === kind && invalid(at, name, "kind and listKind may not be the same"),
  ],
  shortNames: each(label),
  categories: each(label),
});

/** A status is validated apart from the rest, so the root may say nothing that ties the two together. */
const rootKeywords = [
  ...["description", "type", "format", "title", "maximum", "exclusiveMaximum", "minimum", "exclusiveMinimum"],
  ...["maxLength", "minLength", "pattern", "maxItems", "minItems", "uniqueItems", "multipleOf", "required", "items"],
  ...["properties", "externalDocs", "example", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-validations"],
];

function rootWithStatus(at: string, schema: Api.JSONSchemaProps): Problems {
  const where = "at the root of the schema if the status subresource is enabled";
  const [first] = Object.keys(schema).filter((key) =>
    key === "type" ? schema.type !== "object" : !rootKeywords.includes(key),
  );
  if (first === "type") return invalid(`${at}.type`, schema.type, `only "object" is allowed as the type ${where}`);
  return first && invalid(at, omitted, `only [${rootKeywords.join(" ")}] fields are allowed ${where}`);
}

function schemaRoot(at: string, { schema, subresources }: Version): Problems {
  const root = schema?.openAPIV3Schema;
  return [
    root && subresources?.status && rootWithStatus(at, root),
    root?.nullable && forbidden(`${at}.nullable`, "nullable cannot be true at the root"),
  ];
}

const columnFormats = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
const columns = each(
  fields<Api.CustomResourceColumnDefinition>({
    format: must((name) => columnFormats.includes(name), `must be one of ${columnFormats}`),
  }),
);

const selectorPath: Check<string> = unlessEmpty((at, path) => {
  if (!path?.startsWith(".")) return invalid(at, path, "must be a simple json path starting with .");
  return !/^\.(spec|status)\./.test(path) && invalid(at, path, "should be a json path under either .spec or .status");
});

const deprecation = fields<Version>({
  deprecationWarning(at, text, { deprecated }) {
    if (text === undefined) return undefined;
    if (!deprecated) return invalid(at, text, "can only be set for deprecated versions");
    if (text === "") return invalid(at, text, "must not be an empty string");
    return text.length > 256 && invalid(at, text, "must be <= 256 characters long");
  },
});

/** What all versions have in common is checked once, under the name that the first API gave it. */
function perVersion(
  versions: Version[],
  key: keyof Version,
  sharedName: string,
  check: (at: string, version: Version) => Problems,
): Problems {
  const [first] = versions;
  if (first && versions.every((version) => equal(version[key], first[key]))) return check(`spec.${sharedName}`, first);
  return over("spec.versions", versions, (at, version) => check(`${at}.${key}`, version));
}

export function definitionSettings({ spec }: Api.CustomResourceDefinition): Problems {
  const versions = spec.versions ?? [];
  const { strategy, webhook } = spec.conversion ?? {};
  return [
    unlessEmpty(label)("spec.version", versions[0]?.name),
    each(deprecation)("spec.versions", versions),
    perVersion(versions, "subresources", "subresources", (at, { subresources }) =>
      selectorPath(`${at}.scale.labelSelectorPath`, subresources?.scale?.labelSelectorPath),
    ),
    perVersion(versions, "schema", "validation", (at, version) => schemaRoot(`${at}.openAPIV3Schema`, version)),
    perVersion(versions, "additionalPrinterColumns", "additionalPrinterColumns", (at, version) =>
      columns(at, version.additionalPrinterColumns),
    ),
    spec.names.kind &&
      spec.names.kind === spec.names.listKind &&
      invalid("spec.names.listKind", spec.names.kind, "kind and listKind may not be the same"),
    strategy !== "Webhook" &&
      webhook?.conversionReviewVersions?.length &&
      forbidden("spec.conversion.conversionReviewVersions", "should not be set when strategy is not set to Webhook"),
  ];
}

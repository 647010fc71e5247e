import { createHash } from "node:crypto";
import { type JsonObject, sortKeys } from "../../../common/json.ts";
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
  JSONSchemaProps,
} from "../../core/api.generated.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import { Shape } from "../../core/shape.ts";
import { compareVersions } from "../catalog.ts";
import type { ServerContext } from "../context.ts";
import { type ResourceEntry, schemas } from "../description.ts";
import type { Resource } from "../resource.ts";
import { convertAll } from "./conversion.ts";
import { storageVersion } from "./definition.ts";
import { pruned, setDefaults } from "./pruning.ts";
import { completeSchema } from "./published-schema.ts";
import { customRules } from "./rules.ts";

const verbs: string[] = ["delete", "deletecollection", "get", "list", "patch", "create", "update", "watch"];

function schemaOf({ spec }: CustomResourceDefinition, apiVersion = ""): JSONSchemaProps {
  const { version } = splitApiVersion(apiVersion);
  return (
    spec.versions?.find(({ name }) => name === version)?.schema?.openAPIV3Schema ?? {
      "x-kubernetes-preserve-unknown-fields": true,
    }
  );
}

function decode(data: JsonObject, schema: JSONSchemaProps): { object: KubeObject; unknown: string[] } {
  const unknown: string[] = [];
  const root = { ...schema, "x-kubernetes-embedded-resource": true };
  return { object: pruned({ ...data, metadata: data.metadata ?? {} }, root, unknown) as KubeObject, unknown };
}

function deprecationOf(
  { spec }: CustomResourceDefinition,
  version: CustomResourceDefinitionVersion,
): string | undefined {
  if (!version.deprecated) return undefined;
  const newer = (spec.versions ?? []).filter(
    ({ name, served, deprecated }) => served && !deprecated && compareVersions(name, version.name) < 0,
  );
  const [best] = newer.map(({ name }) => name).sort(compareVersions);
  const kindIn = (name: string): string => `${spec.group}/${name} ${spec.names.kind}`;
  return version.deprecationWarning ?? `${kindIn(version.name)} is deprecated${best ? `; use ${kindIn(best)}` : ""}`;
}

function subresourcesOf(
  { subresources }: CustomResourceDefinitionVersion,
  { name, namespaced, kind }: ResourceEntry,
): Map<string, ResourceEntry> {
  const types = { status: { kind }, scale: { group: "autoscaling", version: "v1", kind: "Scale" } };
  const offered = (["status", "scale"] as const).filter((part) => subresources?.[part]);
  return new Map(
    offered.map((part) => [
      part,
      { name: `${name}/${part}`, singularName: "", namespaced, ...types[part], verbs: ["get", "patch", "update"] },
    ]),
  );
}

function customResource(
  definition: CustomResourceDefinition,
  version: CustomResourceDefinitionVersion,
  server: ServerContext,
): Resource {
  const { metadata, spec, status } = definition;
  const { plural, singular = "", kind, listKind = "", shortNames, categories } = status.acceptedNames;
  const apiVersion = `${spec.group}/${version.name}`;
  const storedAs = `${spec.group}/${storageVersion(spec)?.name}`;
  const namespaced = spec.scope === "Namespaced";
  const storageVersionHash = createHash("sha256").update(`${storedAs}/${kind}`).digest().toString("base64", 0, 8);
  const entry: ResourceEntry = {
    name: plural,
    singularName: singular,
    namespaced,
    kind,
    verbs,
    shortNames,
    categories,
    storageVersionHash,
  };
  const schema = schemaOf(definition, apiVersion);
  const rules = customRules(definition, version);
  const conform = (object: KubeObject): KubeObject =>
    decode({ ...object }, schemaOf(definition, object.apiVersion)).object;
  /** Defaults are filled in on reading too, so that one added later shows in old objects. */
  const defaulted = (stored: KubeObject): KubeObject => {
    const object = conform(stored);
    setDefaults(object, schemaOf(definition, object.apiVersion));
    return object;
  };
  return {
    group: spec.group,
    version: version.name,
    apiVersion,
    plural,
    kind,
    listKind,
    namespaced,
    entry,
    subresources: subresourcesOf(version, entry),
    table: metadata.name,
    typeName: undefined,
    shape: new Shape(completeSchema(schema, true), schemas),
    rules,
    fields: rules.fields ?? {},
    deprecation: deprecationOf(definition, version),
    definition,
    decode: (data) => decode(data, schema),
    setDefaults: (object) => setDefaults(object, schema),
    toRules: (object) => object,
    toServed: (object) => object,
    toStorage: async (object) => conform((await convertAll(definition, [object], storedAs, server))[0] as KubeObject),
    async fromStorage(objects) {
      const converted = await convertAll(definition, objects.map(defaulted), apiVersion, server);
      return converted.map((object, index) =>
        sortKeys(objects[index]?.apiVersion === apiVersion ? object : conform(object)),
      );
    },
  };
}

/** One for each of the definition's versions, in their order. */
export function customResources(definition: CustomResourceDefinition, server: ServerContext): Resource[] {
  return (definition.spec.versions ?? []).map((version) => customResource(definition, version, server));
}

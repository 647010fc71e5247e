import { text } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { fieldAt } from "../language/paths.ts";
import type { World } from "../language/world.ts";
import { Addresses, rootOf } from "./addresses.ts";
import { Isolation } from "./isolation.ts";
import { fieldsIn } from "./manifests.ts";
import { type Request, Session } from "./session.ts";

export const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const anything = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

/** A version as a scenario writes it: `spec` is short for a schema with that one property. */
interface VersionFields extends JsonObject {
  spec?: JsonObject;
  schema?: JsonObject;
}

export interface Definition {
  apiVersion: string;
  kind: string;
  metadata: { name: string };
  spec: {
    group: string;
    scope: string;
    names: { kind: string; plural: string; categories?: string[] };
    versions: JsonObject[];
  };
}

function versionOf({ spec, schema, ...rest }: VersionFields, index: number): JsonObject {
  const openAPIV3Schema =
    schema ?? (spec ? { type: "object", properties: { spec: { type: "object", ...spec } } } : anything);
  return { name: "v1", served: true, storage: index === 0, ...rest, schema: { openAPIV3Schema } };
}

/** Fields that are not those of a definition's spec describe its only version. */
export function definitionOf(world: World, kind: string, fields = "{}"): Definition {
  const {
    group = world.expand("$GROUP"),
    scope = "Namespaced",
    names,
    conversion,
    versions,
    ...version
  } = fieldsIn(fields);
  const [stranger] = versions === undefined ? [] : Object.keys(version);
  if (stranger !== undefined) throw new Mistake(`beside versions, ${stranger} belongs into each of them`);
  const own = { kind, plural: `${kind.toLowerCase()}s`, ...(names as JsonObject) };
  const spec = {
    group,
    scope,
    names: own,
    conversion,
    versions: ((versions ?? [version]) as VersionFields[]).map(versionOf),
  };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${own.plural}.${group}` },
    spec,
  } as Definition;
}

async function announce(world: World, { spec }: Definition): Promise<string> {
  const apiVersion = `${spec.group}/${(spec.versions.find(({ served }) => served) ?? { name: "v1" }).name}`;
  world
    .state(Addresses)
    .define({ apiVersion, kind: spec.names.kind, plural: spec.names.plural, namespaced: spec.scope === "Namespaced" });
  await world.state(Isolation).prepare("");
  return apiVersion;
}

/** Waits until both kinds of discovery show the definition, which is after its handler knows it. */
async function awaitServed(world: World, { spec }: Definition, apiVersion: string): Promise<void> {
  const session = world.state(Session);
  const { channel } = await session.connect();
  const path = `${rootOf(apiVersion)}/${spec.names.plural}?resourceVersion=0`;
  // A real server answers 429 until its cache of the new resource is filled.
  const list = async (): Promise<void> => void (await session.must({ method: "GET", path, isImpatient: true }));
  const { isPartial, lacksDiscovery } = world.stage.target;
  if (isPartial && !spec.names.categories) return session.eventually(list);
  await session.eventually(async () => {
    const listed = await session.must({ method: "GET", path: rootOf(apiVersion) });
    const [categories = []] = fieldAt(listed, `resources[?(@.name=="${spec.names.plural}")].categories`) as string[][];
    expectThat(
      (fieldAt(listed, "resources[*].name") as string[]).includes(spec.names.plural),
      `discovery to list ${spec.names.plural}`,
      listed,
    );
    expectThat(categories.at(-1) === spec.names.categories?.at(-1), "discovery to show the new definition", listed);
    await list();
    if (lacksDiscovery) return;
    const accept = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
    expectThat(
      (await text(await channel.wire.open({ path: "/apis", headers: { accept } }))).includes(spec.group),
      `/apis to list ${spec.group}`,
      "it missing",
    );
  });
}

function define(world: World, kind: string, fields?: string): Promise<void> {
  return install(world, definitionOf(world, kind, fields));
}

/** Creates a definition, and waits until its kind can be used. */
export async function install(world: World, body: Definition): Promise<void> {
  const apiVersion = await announce(world, body);
  const session = world.state(Session);
  // A definition of a fixed name may still be on its way out after the scenario before.
  await session.eventually(async () => void (await session.must({ method: "POST", path: definitions, body })));
  await awaitServed(world, body, apiVersion);
}

function redefinition(definition: Definition): Request {
  return {
    method: "PATCH",
    path: `${definitions}/${definition.metadata.name}`,
    body: { spec: definition.spec },
    contentType: "application/merge-patch+json",
  };
}

class Revisions {
  count = 0;
}

step("the custom kind {word} is defined( with:)", define);

step("I define the custom kind {word} with:", async (world, kind: string, fields: string) => {
  const body = definitionOf(world, kind, fields);
  await announce(world, body);
  await world.state(Session).act({ method: "POST", path: definitions, body });
});

step("I redefine the custom kind {word} with:", async (world, kind: string, fields: string) => {
  const definition = definitionOf(world, kind, fields);
  // A new category shows in discovery when the change has taken effect.
  definition.spec.names.categories = [`revision${++world.state(Revisions).count}`];
  const { status } = await world.state(Session).act(redefinition(definition));
  if (status < 300) await awaitServed(world, definition, await announce(world, definition));
});

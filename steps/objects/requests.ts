import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { optional, type Placeholder, parameter } from "../language/parameters.ts";
import { anyText, yamlDocuments } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { writtenValue } from "../language/written-yaml.ts";
import { Addresses, type Reference, type Using, withQuery } from "./addresses.ts";
import type { Access } from "./channel.ts";
import { Isolation } from "./isolation.ts";
import { createAll, fieldsIn, manifestOf, manifestsIn } from "./manifests.ts";
import { type Request, Session } from "./session.ts";
import { Snapshots } from "./snapshots.ts";

const patchTypes: Record<string, string> = {
  JSON: "application/json-patch+json",
  merge: "application/merge-patch+json",
  "strategic merge": "application/strategic-merge-patch+json",
};

parameter("patch", /(JSON|merge|strategic merge) patch/, (name = "") => patchTypes[name]);
parameter("manner", /use HTTP\/2|use no TLS|carry no credentials/, (access) => access);
optional("typedBody", " with this {string} body:");

async function creation(world: World, object: Reference, fields?: string): Promise<Request> {
  const address = await world.state(Addresses).of(object);
  return { method: "POST", path: address.collection, body: manifestOf(world, address, object.name, fieldsIn(fields)) };
}

async function writtenTypeOf(world: World, object: Reference): Promise<{ apiVersion: string; kind: string }> {
  return object.subresource === "scale"
    ? { apiVersion: "autoscaling/v1", kind: "Scale" }
    : world.state(Addresses).of(object);
}

async function ensure(world: World, object: Reference, fields?: string): Promise<void> {
  const created = await world.state(Session).must(await creation(world, object, fields));
  await world.state(Snapshots).take(object, created);
}

async function create(world: World, object: Reference, using: Using, fields?: string): Promise<void> {
  const request = await creation(world, object, fields);
  await world.state(Session).act({ ...request, path: withQuery(request.path, using) });
}

async function act(
  world: World,
  method: string,
  object: Reference,
  using: Using,
  body?: unknown,
  contentType?: string,
): Promise<void> {
  const { path } = await world.state(Addresses).of(object);
  await world.state(Session).act({ method, path: withQuery(path, using), body, contentType });
}

async function sendRaw(
  world: World,
  method: string,
  path: string,
  body?: unknown,
  contentType?: string,
): Promise<void> {
  await world.state(Isolation).prepare(path);
  await world.state(Session).act({ method, path, body, contentType });
}

step("{object} exists( with:)", ensure);
step("these objects exist:", yamlDocuments, async (world, text: string) => {
  await createAll(world, manifestsIn(text));
});

step("I create {object}{using}( with:)", create);
step("I read {object}{using}", (world, object: Reference, using: Using) => act(world, "GET", object, using));
step("I list {kinds}{using}", (world, kinds: Reference, using: Using) => act(world, "GET", kinds, using));
step("I delete all {kinds}{using}", (world, kinds: Reference, using: Using) => act(world, "DELETE", kinds, using));

step("I delete {object}{using}( with these options:)", (world, object: Reference, using: Using, options?: string) =>
  act(world, "DELETE", object, using, options && writtenValue(options)),
);

step("I replace {object}{using} with:", async (world, object: Reference, using: Using, fields: string) => {
  await act(
    world,
    "PUT",
    object,
    using,
    manifestOf(world, await writtenTypeOf(world, object), object.name, fieldsIn(fields)),
  );
});

step("I read {object} and put it back{using} with:", async (world, object: Reference, using: Using, fields: string) => {
  const session = world.state(Session);
  const { path } = await world.state(Addresses).of(object);
  // A controller may write between the read and the update. Any client then starts over.
  for (let attempt = 0; attempt === 0 || (attempt < 10 && session.response.status === 409); attempt++) {
    const body = mergePatch(await session.must({ method: "GET", path }), fieldsIn(fields));
    if ((await session.act({ method: "PUT", path: withQuery(path, using), body })).status !== 409) return;
  }
});

step("I send {object} this {patch}{using}:", (world, object: Reference, type: string, using: Using, text: string) => {
  const patch = writtenValue(text);
  return act(world, "PATCH", object, using, typeof patch === "string" ? JSON.stringify(patch) : patch, type);
});

step(
  "{string} applies {object}{using} with:",
  async (world, manager: string, object: Reference, { query }: Using, fields: string) => {
    const { apiVersion, kind } = await writtenTypeOf(world, object);
    const given = fieldsIn(fields);
    const body = { apiVersion, kind, ...given, metadata: { name: object.name, ...(given.metadata as JsonObject) } };
    const using = { query: [`fieldManager=${manager}`, query].filter(Boolean).join("&") };
    await act(world, "PATCH", object, using, body, "application/apply-patch+yaml");
  },
);

step(
  "I send {word} {string}{typedBody}",
  anyText,
  (world, method: string, path: string, type?: string, body?: string) => sendRaw(world, method, path, body, type),
);

step("I send {word} {string} with the body of that response", (world, method: string, path: string) => {
  const { bytes, headers } = world.state(Session).response;
  return sendRaw(world, method, path, bytes, headers["content-type"]);
});

step("my requests {manner}", (world, access: Access) => {
  world.state(Session).access = access;
});

step("my requests carry the header {string}", (world, header: string) => {
  const [name = "", ...value] = header.split(":");
  if (value.length === 0) throw new Mistake(`a header is written "Name: value", and this is "${header}"`);
  world.state(Session).headers[name.toLowerCase()] = value.join(":").trim();
});

step(
  "{placeholder} stands for {string} repeated {int} times",
  (world, { name }: Placeholder, text: string, count: number) => {
    world.define(name, text.repeat(count));
  },
);

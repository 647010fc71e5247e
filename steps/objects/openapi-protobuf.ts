import protobuf from "protobufjs/minimal.js";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { thing } from "../language/nouns.ts";
import { anything, record } from "../language/shapes.ts";
import { describe, Session } from "./session.ts";

const accept = "application/com.github.proto-openapi.spec.v2@v1.0+protobuf";

/** The texts and messages that a message holds under a field's number, and so on for each further number. */
function partsAt(message: Uint8Array, ...[number, ...deeper]: number[]): Uint8Array[] {
  if (number === undefined) return [message];
  const reader = protobuf.Reader.create(message);
  const parts: Uint8Array[] = [];
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag === ((number << 3) | 2)) parts.push(...partsAt(reader.bytes(), ...deeper));
    else reader.skipType(tag & 7);
  }
  return parts;
}

function textsAt(message: Uint8Array, ...numbers: number[]): string[] {
  return partsAt(message, ...numbers).map((part) => Buffer.from(part).toString());
}

function entries(parts: Uint8Array[], read: (value: Uint8Array) => unknown): JsonObject {
  return Object.fromEntries(parts.map((entry) => [textsAt(entry, 1)[0], partsAt(entry, 2).map(read)[0]]));
}

function extensionsAt(message: Uint8Array, number: number): JsonObject {
  return entries(partsAt(message, number), (value) => parseYaml(textsAt(value, 2)[0] ?? ""));
}

function schemaOf(message: Uint8Array): JsonObject {
  return {
    $ref: textsAt(message, 1)[0],
    format: textsAt(message, 2)[0],
    description: textsAt(message, 4)[0],
    required: textsAt(message, 19),
    additionalProperties: partsAt(message, 21, 1).map(schemaOf)[0],
    type: textsAt(message, 22, 1)[0],
    items: partsAt(message, 23, 1).map(schemaOf)[0],
    properties: entries(partsAt(message, 25, 1), schemaOf),
    ...extensionsAt(message, 31),
  };
}

function operationOf(message: Uint8Array): JsonObject {
  const parameters = partsAt(message, 8, 1, 2, 3).map((query) => ({
    in: textsAt(query, 2)[0],
    name: textsAt(query, 4)[0],
    type: textsAt(query, 6)[0],
  }));
  return {
    operationId: textsAt(message, 5)[0],
    consumes: textsAt(message, 7),
    parameters,
    ...extensionsAt(message, 13),
  };
}

function pathOf(message: Uint8Array): JsonObject {
  const methods = Object.entries({ get: 2, put: 3, post: 4, delete: 5, patch: 8 });
  return Object.fromEntries(methods.map(([method, number]) => [method, partsAt(message, number).map(operationOf)[0]]));
}

// The parts that clients read, under the names that they have in JSON.
const documentShape = record("swagger", { info: record("title version"), paths: anything, definitions: anything });

thing("the OpenAPI v2 document in protobuf", documentShape, async (world) => {
  const response = await world.state(Session).send({ method: "GET", path: "/openapi/v2", headers: { accept } });
  expectThat(response.status === 200, "200", describe(response));
  const { bytes } = response;
  return {
    swagger: textsAt(bytes, 1)[0],
    info: { title: textsAt(bytes, 2, 1)[0], version: textsAt(bytes, 2, 2)[0] },
    paths: entries(partsAt(bytes, 8, 2), pathOf),
    definitions: entries(partsAt(bytes, 9, 1), schemaOf),
  };
});

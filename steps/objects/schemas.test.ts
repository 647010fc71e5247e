import { expect, test } from "vitest";
import { Script } from "../language/script.ts";
import { ofKind } from "../language/shapes.ts";
import { shapesAt } from "./judging.ts";
import { Schemas } from "./schemas.ts";

const withNovelty = {
  "/openapi/v3/api/v1": {
    components: {
      schemas: {
        Secret: {
          type: "object",
          properties: { novelty: { type: "string" } },
          "x-kubernetes-group-version-kind": [{ group: "", version: "v1", kind: "Secret" }],
        },
      },
    },
  },
};

function isAccepted(version, documents, path, object = {}) {
  const wire = { json: async (address) => documents[address] ?? Promise.reject(new Error("404")) };
  const world = {
    stage: { target: { version } },
    script: new Script([]),
    state: (State) => (State === Schemas ? new Schemas(world) : { connect: async () => ({ channel: { wire } }) }),
  };
  return shapesAt(world, ofKind("v1", "Secret"), [object], path).then(
    () => true,
    (error) => (/the schema has no field/.test(error.message) ? false : Promise.reject(error)),
  );
}

test.each([
  ["a known field, with no OpenAPI", "v1.30.0", {}, "immutable", true],
  ["an unknown field, with no OpenAPI", "v1.30.0", {}, "novelty", false],
  ["a field that a newer target publishes", "v1.99.0", withNovelty, "novelty", true],
  ["one that it does not publish", "v1.99.0", withNovelty, "novelyt", false],
  ["any field of a newer target with no OpenAPI", "v1.99.0", {}, "novelty", true],
])("%s", async (_, version, documents, path, expected) => {
  expect(await isAccepted(version, documents, path)).toBe(expected);
});

test("a field that is really there is no mistake", async () => {
  expect(await isAccepted("v1.30.0", {}, "vendor.level", { vendor: { level: 1 } })).toBe(true);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { releases } from "../../../common/versions.ts";
import { builtInResources } from "../built-in-resources.ts";
import { wireTypes } from "../description.ts";
import { parseJson } from "./json.ts";
import { decodeProtobuf, encodeProtobuf } from "./protobuf.ts";
import { DecodeError, decodeTyped, schemaPropsType } from "./typed.ts";

const text = fc.string({ unit: "grapheme", maxLength: 4 });
const leaves = {
  string: text,
  bool: fc.boolean(),
  int32: fc.integer(),
  int64: fc.maxSafeInteger(),
  float64: fc.integer().map((number) => number / 8),
  bytes: fc.base64String(),
  Time: fc.constantFrom("1969-12-31T23:59:59Z", "2030-01-02T03:04:05Z"),
  MicroTime: fc.constant("2030-01-02T03:04:05.000678Z"),
  Quantity: fc.constantFrom("1Gi", "250m", "0"),
  IntOrString: fc.oneof(fc.integer(), text),
  RawExtension: fc.constant({ a: [1] }),
  FieldsV1: fc.constant({ "f:a": {} }),
  JSON: fc.constantFrom(1, "a", [true]),
};

function valueOfType(type, depth) {
  if (/^[*!]/.test(type)) return valueOfType(type.slice(1), depth);
  if (/^[[(]/.test(type)) return fc.array(valueOfType(type.slice(2), depth), { minLength: 1, maxLength: 2 });
  if (type.startsWith("{}")) return fc.dictionary(text, valueOfType(type.slice(2), depth), { minKeys: 1, maxKeys: 2 });
  if (type.startsWith("JSONSchemaPropsOr")) return valueOfType(schemaPropsType, Math.min(depth, 1));
  if (type in leaves) return leaves[type];
  if (depth === 0) return fc.constant({});
  // Only the envelope holds a kind and an apiVersion, so those of an embedded object have no number.
  const flat = (struct) =>
    wireTypes[struct].flatMap(([name, own, number]) => (number === 0 ? [] : name === "" ? flat(own) : [[name, own]]));
  const rest = type === schemaPropsType ? Math.min(depth - 1, 1) : depth - 1;
  return fc.record(Object.fromEntries(flat(type).map(([name, own]) => [name, valueOfType(own, rest)])), {
    requiredKeys: [],
  });
}

const resources = [...builtInResources(releases.latestSimulated).values()].flatMap((all) => [...all.values()]);

test.each(resources)("$apiVersion $kind survives protobuf, and decoding twice", (resource) => {
  const property = fc.property(valueOfType(resource.typeName, 6), (data) => {
    const { object, unknown } = resource.decode(data);
    expect(unknown).toEqual([]);
    expect(resource.decode(object).object).toEqual(object);
    expect(resource.decode(decodeProtobuf(encodeProtobuf(object))).object).toEqual(object);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test("any bytes either decode or are refused with a DecodeError", () => {
  const pod = encodeProtobuf({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "a", labels: { a: "b" } },
    spec: { containers: [{ name: "a" }] },
  });
  const property = fc.property(fc.nat(pod.length - 1), fc.nat(255), (place, byte) => {
    const bytes = Buffer.from(pod);
    bytes[place] = byte;
    try {
      decodeTyped(decodeProtobuf(bytes), "io.k8s.api.core.v1.Pod");
    } catch (error) {
      expect(error).toBeInstanceOf(DecodeError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("JSON that repeats no key has no duplicates, whatever its strings hold", () => {
  fc.assert(
    fc.property(fc.json(), (json) => void expect(parseJson(json)).toEqual({ value: JSON.parse(json), duplicates: [] })),
    { seed: 1 },
  );
});

test("a repeated key is named by its path", () => {
  expect(parseJson('{"a":[0,{"b":"\\"","b":2}]}').duplicates).toEqual(['duplicate field "a[1].b"']);
});

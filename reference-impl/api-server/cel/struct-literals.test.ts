import fc from "fast-check";
import { expect, test } from "vitest";
import { structsAsMaps } from "./struct-literals.ts";

const { value } = fc.letrec((again) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.nat(),
    fc.constantFrom("Object{a: 1}", "}", "a:"),
    fc.array(again("value")),
    fc.dictionary(fc.constantFrom("a", "spec", "Object"), again("value")),
  ),
}));

function asStruct(data) {
  if (typeof data !== "object") return JSON.stringify(data);
  if (Array.isArray(data)) return `[${data.map(asStruct)}]`;
  return `Object.spec {${Object.entries(data).map(([name, field]) => ` ${name} : ${asStruct(field)}`)}}`;
}

test("structs become maps at any depth, and texts stay as they are", () => {
  fc.assert(
    fc.property(value, (data) => void expect(JSON.parse(structsAsMaps(asStruct(data)))).toEqual(data)),
    { seed: 1 },
  );
});

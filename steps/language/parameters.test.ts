import fc from "fast-check";
import { expect, test } from "vitest";
import { isMatch } from "./parameters.ts";

const parts: [pattern: string, texts: string[]][] = [
  ["pod", ["pod"]],
  ["pod(s)", ["pod", "pods"]],
  ["is/are", ["is", "are"]],
  ["it( really does)", ["it", "it really does"]],
  ["has/have(n't)", ["has", "have", "haven't"]],
  ["{int}s", ["3s"]],
  ["{string}:", ['"a b":']],
  ["\\(so\\)", ["(so)"]],
];
const part = fc
  .constantFrom(...parts)
  .chain(([pattern, texts]) => fc.tuple(fc.constant(pattern), fc.constantFrom(...texts)));

test("a pattern matches each text that it stands for, and none with a word more", () => {
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 5 }), (chosen) => {
    const [pattern, text] = [0, 1].map((side) => chosen.map((each) => each[side]).join(" "));
    expect(isMatch(text, pattern)).toBe(true);
    expect(isMatch(`${text} too`, pattern)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

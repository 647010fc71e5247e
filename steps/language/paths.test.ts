import fc from "fast-check";
import { expect, test } from "vitest";
import { Mistake } from "./mistakes.ts";
import { fieldAt, namesAlong, parsePath } from "./paths.ts";

test.each([
  "metadata.labels[oops",
  "metadata.",
  "spec.containers[0]]",
  "spec.containers[]",
  "spec.containers[0]name",
  'conditions[?(@.type="Ready")]',
  'conditions[?(@.type=="Ready"]',
  "{.metadata.name}",
  "",
])("%j is malformed", (path) => expect(() => parsePath(path)).toThrow(Mistake));

test("a wildcard or a filter stands for a list, however many it finds", () => {
  const root = { items: [{ type: "a", size: 2 }] };
  expect(fieldAt(root, "items[0].size")).toBe(2);
  expect(fieldAt(root, "items[*].size")).toEqual([2]);
  expect(fieldAt(root, 'items[?(@.type=="b")].size')).toEqual([]);
});

test("any names can be written as a path, which leads to them", () => {
  const names = fc.array(fc.stringMatching(/^[a-z]([./-]?[a-z]){0,4}$/), { minLength: 1, maxLength: 5 });
  const property = fc.property(names, fc.boolean(), (all, isQuoted) => {
    const path = all.map((name) => (isQuoted ? `['${name}']` : `.${name.replaceAll(".", "\\.")}`)).join("");
    expect(namesAlong(parsePath(path))).toEqual(all);
    expect(
      fieldAt(
        all.reduceRight((inner, name) => ({ [name]: inner }), 7),
        path,
      ),
    ).toBe(7);
  });
  fc.assert(property, { seed: 1 });
});

test("a path is read to its end, or refused", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."a.[]*?(@)=\"'0:"), maxLength: 12 });
  const property = fc.property(texts, (text) => {
    try {
      expect(
        parsePath(`a${text}`)
          .map((move) => move.text)
          .join(""),
      ).toBe(`.a${text}`);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

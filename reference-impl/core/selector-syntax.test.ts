import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFieldSelector, parseLabelSelector, SelectorError } from "./selector-syntax.ts";
import { formatRequirements } from "./selectors.ts";

const word = fc.stringMatching(/^[a-z][a-z0-9]{0,4}$/);
const requirement = fc.oneof(
  fc.record({ key: word, operator: fc.constantFrom("=", "==", "!="), values: fc.tuple(word) }),
  fc.record({
    key: word,
    operator: fc.constantFrom("in", "notin"),
    values: fc.uniqueArray(word, { minLength: 1 }).map((all) => all.sort()),
  }),
  fc.record({ key: word, operator: fc.constantFrom("exists", "!"), values: fc.constant([]) }),
);

test("a label selector parses back from its text", () => {
  const sorted = fc.array(requirement).map((all) => all.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))));
  fc.assert(
    fc.property(sorted, (all) => void expect(parseLabelSelector(formatRequirements(all))).toEqual(all)),
    { seed: 1 },
  );
});

test("any text either parses or is refused with a SelectorError", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab=!(),<> \\", "in") });
  const survives = (parse) => (input) => {
    try {
      return Array.isArray(parse(input));
    } catch (error) {
      return error instanceof SelectorError;
    }
  };
  for (const parse of [parseLabelSelector, parseFieldSelector])
    fc.assert(fc.property(text, survives(parse)), { seed: 1, numRuns: 1000 });
});

test("a field selector's value can hold escaped commas and equals signs", () => {
  expect(parseFieldSelector("a!=x\\,y\\=z")).toEqual([{ field: "a", value: "x,y=z", negated: true }]);
});

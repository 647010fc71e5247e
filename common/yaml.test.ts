import fc from "fast-check";
import { expect, test } from "vitest";
import { formatYaml, parseYaml, parseYamlDocuments, YamlError } from "./yaml.ts";

test("reads scalars as Go's parser does", () => {
  const text = "[yes, off, 0755, 0o17, 1_000, 1e3, 2001-01-01, 1:30, ., e5, 1.2.3]";
  expect(parseYaml(text)).toEqual([true, false, 493, 15, 1000, 1000, "2001-01-01", "1:30", ".", "e5", "1.2.3"]);
});

test("takes a BOM, CRLF, blank documents and merge keys", () => {
  const values = parseYamlDocuments("\uFEFF---\r\n---\r\na: &x {b: 1}\r\nc: {<<: *x, d: 2}\r\n").map(
    ({ value }) => value,
  );
  expect(values).toEqual([null, { a: { b: 1 }, c: { b: 1, d: 2 } }]);
});

test.each([
  ["an alias that holds itself", "a: &a [*a]"],
  ["deep block nesting", `${"- ".repeat(20_000)}x`],
  ["a number that JSON lacks", "a: .inf"],
])("refuses %s", (_, text) => expect(() => parseYaml(text)).toThrow(YamlError));

test("what it writes, it reads", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.string(),
      fc.constantFrom("yes", "0755", "1e3", "null", "a\nb\n"),
      fc.integer(),
      fc.boolean(),
      fc.array(tie("value")),
      fc.dictionary(fc.stringMatching(/^[a-z./]{1,5}$/), tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, (data) => void expect(parseYaml(formatYaml(data))).toEqual(data)),
    { seed: 1 },
  );
});

import { expect, test } from "vitest";
import { writtenValue } from "./written-yaml.ts";

test("a change to what one reader got does not reach the next reader of that text", () => {
  writtenValue("a: {b: [1]}").a.b.push(2);
  expect(writtenValue("a: {b: [1]}")).toEqual({ a: { b: [1] } });
});

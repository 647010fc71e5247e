import { expect, test } from "vitest";
import { pack, unpack } from "./tar.ts";

test("an archive that lies within other bytes is read from its own start", () => {
  const archive = pack([{ name: "a/note", data: "hello" }]);
  const within = Buffer.concat([Buffer.alloc(1024), archive]).subarray(1024);
  expect(unpack(within).map(({ name, text }) => [name, text])).toEqual([["a/note", "hello"]]);
});

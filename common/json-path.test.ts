import { expect, test } from "vitest";
import { jsonPath } from "./json-path.ts";

const data = { a: { "x.y/z": 1, list: [{ type: "A", n: 1 }, { type: "B", n: 2 }, { n: 3 }] } };

test.each([
  [".a['x.y/z']", [1]],
  [".a.x\\.y/z", [1]],
  [".a.list[*].n", [1, 2, 3]],
  [".a.list[-1].n", [3]],
  [".a.list[0:2].n", [1, 2]],
  ['.a.list[?(@.type=="B")].n', [2]],
  [".a.list[?(@.type != 'B')].n", [1]],
  [".a.list[?(@.type)].n", [1, 2]],
  [".a.list[?(@.n > 1)].n", [2, 3]],
  [".a.list[?(@.n<=2)].n", [1, 2]],
  [".a.list[?(@.n < 10)].n", [1, 2, 3]],
  [".a.list[?(@.type >= 'B')].n", [2]],
  [".a.list[?(@.type > 1)].n", []],
  [".a.list[2,0].n", [3, 1]],
  [".a.list[0]['n','type']", [1, "A"]],
  ["..n", [1, 2, 3]],
  [".a.missing.deeper", []],
  [".a.constructor", []],
])("%s", (path, found) => expect(jsonPath(data, path)).toEqual(found));

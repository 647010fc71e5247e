import fc from "fast-check";
import { expect, test } from "vitest";
import { clone } from "../../../common/json.ts";
import { mergePatch } from "../../../common/merge-patch.ts";
import { schemas } from "../../api-server/description.ts";
import { Shape } from "../shape.ts";
import { jsonPatch } from "./json-patch.ts";
import { PatchError } from "./patch-error.ts";
import { strategicMerge } from "./strategic-merge.ts";
import { threeWayPatch } from "./three-way.ts";

const shape = Shape.named("io.k8s.api.core.v1.Pod", schemas);
const name = fc.constantFrom("a", "b", "c", "d");
const byName = (fields) =>
  fc.uniqueArray(fc.record({ name, ...fields }, { requiredKeys: ["name"] }), {
    selector: (item) => item.name,
    minLength: 1,
  });
const pod = fc.record({
  metadata: fc.record(
    { labels: fc.dictionary(name, name), finalizers: fc.uniqueArray(name, { minLength: 1 }) },
    { requiredKeys: [] },
  ),
  spec: fc.record({ containers: byName({ image: name, args: fc.array(name), env: byName({ value: name }) }) }),
});
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

test("on an object that nobody else touched, a client-side apply gives exactly the new manifest", () => {
  check(pod, pod, (last, wanted) => {
    expect(strategicMerge(last, threeWayPatch(last, wanted, last, shape), shape)).toEqual(wanted);
    expect(mergePatch(last, threeWayPatch(last, wanted, last, Shape.free))).toEqual(wanted);
  });
});

test("a second client-side apply has nothing to send, whatever was live", () => {
  check(pod, pod, pod, (last, wanted, live) => {
    const result = strategicMerge(live, threeWayPatch(last, wanted, live, shape), shape);
    expect(threeWayPatch(wanted, wanted, result, shape)).toEqual({});
  });
});

test("containers that no manifest mentions survive a client-side apply", () => {
  check(pod, pod, pod, (last, wanted, live) => {
    const mentioned = [...last.spec.containers, ...wanted.spec.containers].map((each) => each.name);
    const { spec } = strategicMerge(live, threeWayPatch(last, wanted, live, shape), shape);
    expect(spec.containers).toEqual(
      expect.arrayContaining(live.spec.containers.filter((each) => !mentioned.includes(each.name))),
    );
  });
});

test("no patch changes the object that it is applied to", () => {
  check(pod, pod, (live, patch) => {
    const before = clone(live);
    strategicMerge(live, patch, shape);
    mergePatch(live, patch);
    jsonPatch(live, [{ op: "add", path: "/spec/containers/-", value: patch }]);
    expect(live).toEqual(before);
  });
});

test("__proto__ is a key like any other", () => {
  const patch = JSON.parse('{"__proto__":{"polluted":true}}');
  const results = [
    mergePatch({}, patch),
    strategicMerge({}, patch, Shape.free),
    jsonPatch({}, [{ op: "add", path: "/__proto__", value: { polluted: true } }]),
  ];
  expect(results.map((result) => JSON.stringify(result))).toEqual(Array(3).fill(JSON.stringify(patch)));
  expect(() => jsonPatch({}, [{ op: "add", path: "/__proto__/polluted", value: true }])).toThrow(PatchError);
  expect({}.polluted).toBeUndefined();
});

test("copies cannot double a document without end", () => {
  const doubling = Array.from({ length: 40 }, () => ({ op: "copy", from: "/a", path: "/a/-" }));
  expect(() => jsonPatch({ a: ["x"] }, doubling)).toThrow("too large");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { JumpingClock } from "../core/clock.ts";
import { Store } from "./store.ts";

const namespaces = fc.constantFrom("a", "a-b", "a0", "b");
const names = fc.constantFrom("x", "x-1", "y", "z");

test("a range shows the table as it was at any revision", () => {
  const writes = fc.array(fc.record({ namespace: namespaces, name: names, removes: fc.boolean() }), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(
    writes,
    namespaces,
    names,
    fc.integer({ min: 1, max: 4 }),
    (all, namespace, start, limit) => {
      const store = new Store(new JumpingClock());
      const model = new Map();
      const states = new Map();
      for (const { removes, ...metadata } of all) {
        const key = `${metadata.namespace}/${metadata.name}`;
        const object = { metadata };
        if (removes && model.delete(key)) store.remove("things", key);
        else store.put("things", model.set(key, object).get(key));
        states.set(
          store.revision,
          [...model.keys()].sort().map((each) => model.get(each)),
        );
      }
      for (const [revision, state] of states) {
        const rest = state.filter(({ metadata }) => metadata.namespace === namespace && metadata.name >= start);
        expect(store.table("things").range("", revision).objects).toEqual(state);
        expect(store.table("things").range(namespace, revision, start, limit)).toEqual({
          objects: rest.slice(0, limit),
          count: rest.length,
        });
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

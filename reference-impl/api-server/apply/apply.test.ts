import fc from "fast-check";
import { expect, test } from "vitest";
import { ReferenceCluster } from "../../cluster.ts";
import { FieldSet } from "../../core/field-set.ts";

const name = fc.constantFrom("a", "b", "c");
const byName = (fields, options) =>
  fc.uniqueArray(fc.record({ name, ...fields }), { selector: (item) => item.name, ...options });
// No empty map: the server drops one, so that in Kubernetes too each apply of it counts as a change.
const manifest = fc.record({
  metadata: fc.record(
    {
      name: fc.constant("shared"),
      labels: fc.dictionary(name, name, { minKeys: 1 }),
      finalizers: fc.uniqueArray(name.map((each) => `example.com/${each}`)),
    },
    { requiredKeys: ["name"] },
  ),
  template: fc.record({
    spec: fc.record({
      containers: byName({ image: fc.constant("busybox"), env: byName({ value: name }) }, { minLength: 1 }),
    }),
  }),
});
const applies = fc.array(fc.record({ manager: fc.constantFrom("ann", "bob", "cy"), manifest }), {
  minLength: 1,
  maxLength: 6,
});

/** Runs the check on a new cluster, with a function that applies a PodTemplate. */
function checkApplies(check) {
  const property = fc.asyncProperty(applies, async (steps) => {
    const cluster = new ReferenceCluster(1);
    const apply = ({ manager, manifest: fields }, force) =>
      cluster.transport("test").request({
        method: "PATCH",
        path: "/api/v1/namespaces/default/podtemplates/shared",
        query: { fieldManager: manager, force: String(force) },
        headers: { "content-type": "application/apply-patch+yaml" },
        body: { apiVersion: "v1", kind: "PodTemplate", ...fields },
      });
    await check(steps, apply, cluster).finally(() => cluster.stop());
  });
  return fc.assert(property, { seed: 1, numRuns: 150 });
}

function expectHolds(object, { metadata, template }) {
  expect(object.metadata.labels ?? {}).toMatchObject(metadata.labels ?? {});
  expect(object.metadata.finalizers ?? []).toEqual(expect.arrayContaining(metadata.finalizers ?? []));
  for (const { name: own, image, env } of template.spec.containers) {
    const container = object.template.spec.containers.find((each) => each.name === own);
    expect(container.image).toBe(image);
    expect(container.env ?? []).toEqual(expect.arrayContaining(env));
  }
}

test("applying twice changes nothing", () =>
  checkApplies(async (steps, apply, cluster) => {
    for (const step of steps) {
      const first = await apply(step, true);
      expect(first.status).toBeLessThan(300);
      await cluster.clock.advance(5000);
      expect((await apply(step, false)).body).toEqual(first.body);
    }
  }));

test("without force, no field is lost that any manager has applied", () =>
  checkApplies(async (steps, apply) => {
    const accepted = new Map();
    for (const step of steps) {
      const { status, body } = await apply(step, false);
      expect([200, 201, 409]).toContain(status);
      if (status === 409) continue;
      accepted.set(step.manager, step.manifest);
      for (const own of accepted.values()) expectHolds(body, own);
    }
  }));

test("a manager who is alone leaves nothing behind", () =>
  checkApplies(async (steps, apply) => {
    for (const { manifest: own } of steps) {
      const { body } = await apply({ manager: "ann", manifest: own }, false);
      expect(body.metadata.labels ?? {}).toEqual(own.metadata.labels ?? {});
      expect(
        body.template.spec.containers.map(({ name: each, image, env = [] }) => ({ name: each, image, env })),
      ).toEqual(own.template.spec.containers);
    }
  }));

test("field sets behave as sets, and survive their JSON form", () => {
  const set = fc.array(fc.array(name, { minLength: 1, maxLength: 3 })).map((paths) => FieldSet.of(...paths));
  const property = fc.property(set, set, (a, b) => {
    const inA = a.paths();
    const inB = b.paths();
    expect(new Set(a.union(b).paths())).toEqual(new Set([...inA, ...inB]));
    expect(a.intersection(b).paths()).toEqual(inA.filter((path) => inB.includes(path)));
    expect(a.minus(b).paths()).toEqual(inA.filter((path) => !inB.includes(path)));
    expect(FieldSet.parse(a.toJSON()).paths()).toEqual(inA);
  });
  fc.assert(property, { seed: 1 });
});

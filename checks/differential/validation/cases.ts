import { clone, type JsonObject } from "../../../common/json.ts";
import { Random } from "../../../reference-impl/core/random.ts";
import { Mutator } from "./mutator.ts";
import { type Sample, samples } from "./samples.ts";

/** A write to make as a dry run, and the seed of its changes. */
export interface Plan {
  index: number;
  sample: Sample;
  /** `create`, `update`, or a subresource. */
  door: string;
  seed: number;
}

export interface Case extends Plan {
  body: JsonObject;
  changes: string[];
}

/** The fields that a write through each door is about. */
const subjects: Record<string, RegExp> = {
  status: /^(status|metadata)/,
  approval: /^status/,
  resize: /ontainers\[\d+\]\.(resources|resizePolicy)/,
  ephemeralcontainers: /^spec\.ephemeralContainers/,
};
const allButStatus = /^(?!status)/;
const debugging = { name: "debug", image: "busybox:1.35", env: [{ name: "A", value: "b" }] };

/** A kind's share grows with the size of its samples, but more slowly, so that pods do not crowd out the rest. */
function weighted(): Sample[] {
  const sizes = new Map<string, number>();
  for (const { type, object } of samples) sizes.set(type, (sizes.get(type) ?? 0) + JSON.stringify(object).length);
  return samples.flatMap((sample) => {
    const share = JSON.stringify(sample.object).length / (sizes.get(sample.type) as number) ** 0.45;
    return Array.from({ length: Math.ceil(share) }, () => sample);
  });
}

export function plansOf(seed: number, count: number): Plan[] {
  const random = new Random(seed);
  const choice = new Mutator(random);
  const pool = weighted();
  return Array.from({ length: count }, (_, index) => {
    const sample = choice.pick(pool);
    const updates = sample.isStored ? ["update", "update", ...sample.parts] : [];
    const door = choice.pick(["create", "create", "create", ...updates]);
    return { index, sample, door, seed: random.below(2 ** 32) };
  });
}

/** Makes one to three changes to the sample, or to its stored form. */
export function caseOf(plan: Plan, original: JsonObject): Case {
  const mutator = new Mutator(new Random(plan.seed));
  const body = clone(original);
  if (plan.door === "ephemeralcontainers") (body.spec as JsonObject).ephemeralContainers = [clone(debugging)];
  const changes = Array.from({ length: mutator.pick([1, 1, 1, 1, 2, 2, 3]) }, () =>
    mutator.mutate(body, plan.sample.type, subjects[plan.door] ?? allButStatus),
  );
  return { ...plan, body, changes };
}

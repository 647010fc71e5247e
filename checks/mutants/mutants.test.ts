import { describe, expect, test } from "vitest";
import { compile, Modules, withCountedLoops } from "./modules.ts";
import { changeOf, type Mutant, mutantsOf, sampleOf } from "./mutants.ts";
import { ProbedModule } from "./probes.ts";
import { isHit, Recorder } from "./recorder.ts";

describe("a sample", () => {
  const items = Array.from({ length: 1000 }, (_, index) => index);

  test("depends only on its seed, and starts with each smaller one", () => {
    expect(sampleOf(items, 50, 1).slice(0, 20)).toEqual(sampleOf(items, 20, 1));
    expect(sampleOf(items, 20, 2)).not.toEqual(sampleOf(items, 20, 1));
  });

  test("has no item twice", () => {
    expect(sampleOf(items, 2000, 1).sort((a, b) => a - b)).toEqual(items);
  });

  test("is drawn evenly", () => {
    const drawn = items.slice(0, 100).flatMap((seed) => sampleOf(items, 50, seed));
    for (let tenth = 0; tenth < 10; tenth++)
      expect(Math.abs(drawn.filter((item) => Math.floor(item / 100) === tenth).length - 500)).toBeLessThan(80);
  });
});

describe("a mutant", async () => {
  const sources = {
    limit: `export function limit(n: number, max?: { value: number }): number | string {
  if (n < 0 || n > 100) return "out";
  const most = max?.value ?? 10;
  return n >= most ? most + 1 : n;
}`,
    user: 'import { limit } from "./limit.ts";\nexport const use = limit;',
  };
  const mutants = await mutantsOf("limit", sources.limit);
  const probed = new ProbedModule(sources.limit, 0);
  const recorder = new Recorder(probed.lines.length);
  const modules = new Modules({ limit: compile(probed.text), user: compile(sources.user) }, recorder);
  const changed = new Map(mutants.map((mutant) => [mutant, compile(changeOf(mutant, sources).text)]));
  const call = (args: unknown[], mutant?: Mutant): unknown => {
    const change = mutant && { module: "limit", text: changed.get(mutant) as string };
    try {
      return modules
        .variant(change)<{ use(...args: unknown[]): unknown }>("user")
        .use(...args);
    } catch {
      return "thrown";
    }
  };

  test("differs only on a call that hits its trigger, and each differs on some call", () => {
    const differing = new Set<Mutant>();
    for (const args of [[-1], [0], [5], [10], [100], [101], [5, { value: 3 }]]) {
      recorder.take();
      const usual = call(args);
      const bits = recorder.take();
      for (const mutant of mutants.filter((each) => call(args, each) !== usual)) {
        const { reach, infection = reach } = probed.triggersOf(mutant);
        expect(isHit(bits, infection as number), `${mutant.replacement} on ${args}`).toBe(true);
        differing.add(mutant);
      }
    }
    expect(mutants.length).toBeGreaterThan(15);
    expect(mutants.filter((mutant) => !differing.has(mutant))).toEqual([]);
  });

  test("that forces a condition acts the same when it is switched on as when it is loaded", () => {
    const switchable = mutants.filter((mutant) => probed.switchOf(mutant) !== undefined);
    expect(switchable.length).toBeGreaterThan(5);
    for (const mutant of switchable)
      for (const args of [[-1], [5], [20], [101]]) {
        const loaded = call(args, mutant);
        recorder.flip(probed.switchOf(mutant));
        expect(call(args), `${mutant.original} as ${mutant.replacement} on ${args}`).toBe(loaded);
        recorder.flip();
      }
  });

  test("cannot loop for ever", () => {
    const text = withCountedLoops(compile("while (true) {}"));
    expect(() => modules.variant({ module: "limit", text })("limit")).toThrow("a loop does not end");
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Dispatcher } from "./dispatcher.ts";

const tagSets = fc.array(fc.subarray(["@exclusive:a", "@exclusive:b", "@exclusive:all", "@heavy"], { maxLength: 2 }), {
  maxLength: 25,
});
const spareTimes = fc.array(fc.boolean(), { minLength: 1, maxLength: 3 });
const turn = () => new Promise((resolve) => setImmediate(resolve));

function jobsOf(sets) {
  return sets.map((tags, number) => ({ id: `job-${number}`, number, tags, sentences: [] }));
}

/** Ends the running jobs in the order of `picks`, and calls `inspect` with those that run before each. */
async function play(jobs, spare, mostAtOnce, picks, inspect) {
  const running = [];
  const finished = [];
  const workers = spare.map((hasSpareTime, worker) => ({
    hasSpareTime,
    run: (job) => new Promise((end) => running.push({ job, worker, end })),
  }));
  const done = new Dispatcher(jobs, mostAtOnce).run(workers, (job) => finished.push(job));
  while (running.length > 0) {
    inspect(running);
    running.splice(picks.next().value % running.length, 1)[0].end({});
    await turn();
  }
  await done;
  return finished;
}

test("each job runs once, and never beside one that it must not meet", async () => {
  const picks = fc.infiniteStream(fc.nat());
  const property = fc.asyncProperty(tagSets, spareTimes, fc.nat(5), picks, async (sets, spare, more, order) => {
    const jobs = jobsOf(sets);
    const finished = await play(jobs, spare, more + 1, order, (running) => {
      expect(running.length).toBeLessThanOrEqual(more + 1);
      const locks = running.flatMap(({ job }) => job.tags.filter((tag) => tag.startsWith("@exclusive")));
      expect(new Set(locks).size).toBe(locks.length);
      if (locks.includes("@exclusive:all")) expect(running).toHaveLength(1);
      for (const { job, worker } of running)
        if (job.tags.includes("@heavy") || !spare[worker])
          expect(running.filter((other) => other.worker === worker)).toHaveLength(1);
    });
    expect(finished.toSorted((a, b) => a.number - b.number)).toEqual(jobs);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a job that waits for a lock does not hold back those behind it", async () => {
  const jobs = jobsOf([["@exclusive:a"], ["@exclusive:a"], []]);
  const seen = [];
  await play(jobs, [false, false], 2, [0, 0, 0].values(), (running) => seen.push(running.map(({ job }) => job.number)));
  expect(seen).toEqual([[0, 2], [2, 1], [1]]);
});

test("a lost worker ends the run", async () => {
  const worker = { hasSpareTime: false, run: () => Promise.reject(new Error("a worker ended")) };
  await expect(new Dispatcher(jobsOf([[], []]), 1).run([worker], () => {})).rejects.toThrow("a worker ended");
});

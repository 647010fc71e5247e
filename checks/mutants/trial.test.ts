import { expect, test } from "vitest";
import { inCleanWorker } from "./trial.ts";
import { Lost } from "./workers.ts";

/** A worker that has run an earlier mutant, and hangs on every order for which `hangs` holds. */
function usedWorker(hangs) {
  const worker = {
    isUsed: true,
    prepare: async () => {},
    stop: async () => {
      worker.isUsed = false;
    },
    ask: async () => {
      if (hangs(worker)) throw new Lost("it hangs");
      return { status: "passed" };
    },
  };
  return worker;
}

async function fateOn(worker) {
  const candidates = { scenarios: [{ name: "a", scenario: {} }], workloads: [], wasTriggered: true };
  const judge = (trial) => trial.judge({ module: "a", text: "" }, candidates, 1);
  return (await inCleanWorker(worker, judge, () => ({ fate: "spoilt" }))).fate;
}

test("a hang that an earlier mutant has caused is not laid on the next one", async () => {
  expect(await fateOn(usedWorker(({ isUsed }) => isUsed))).toBe("harmless");
});

test("a mutant that also hangs a new process is fatal", async () => {
  expect(await fateOn(usedWorker(() => true))).toBe("fatal");
});

import { expect, test } from "vitest";
import { Mistake } from "./mistakes.ts";
import { eventually, repeatedly, throughout } from "./waiting.ts";

function simulated() {
  let now = 0;
  const advance = async (milliseconds) => {
    now += milliseconds;
  };
  return { now: () => now, advance, idle: async () => {} };
}

test("a state that is only passed through does not end a wait", async () => {
  const time = simulated();
  await eventually(time, () => repeatedly(time, () => expect(time.now() === 0 || time.now() > 5000).toBe(true)));
  expect(time.now()).toBeGreaterThan(5000);
});

test("a state that must stay may not lapse in between", async () => {
  const time = simulated();
  const check = () => expect(time.now() < 700 || time.now() > 1200).toBe(true);
  await expect(throughout(time, () => 0, check)).rejects.toThrow();
});

test.each([simulated(), undefined])("nobody waits for a mistake to go away", async (time) => {
  let tries = 0;
  const check = () => Promise.reject(new Mistake(String(++tries)));
  await expect(eventually(time, check)).rejects.toThrow(/^1$/);
});

import { setTimeout as delay } from "node:timers/promises";
import type { SimulatedTime } from "../../adapters/target.ts";
import { Unsupported } from "../../common/errors.ts";
import { poll, scaled } from "../../common/polling.ts";
import { Mistake } from "./mistakes.ts";

const patience = 60_000;
/** A simulated cluster has done its work once it is idle. This only covers the way through the sockets. */
const patienceWhenSimulated = 3000;
const jump = 1000;
const timeBetweenJumps = 20;
const quietPeriod = 2000;
/** Some clients never pause, and some requests are held back on purpose. */
const turnsOfPause = 25;
const mostPauses = 40;

const timeBetweenLooks = 50;
const looksWhileSettling = 8;

function isMistake(error: unknown): boolean {
  return error instanceof Mistake;
}

/** Waits until the check passes. A simulated clock jumps ahead between tries, so that waiting costs next to nothing. */
export async function eventually(time: SimulatedTime | undefined, check: () => Promise<void> | void): Promise<void> {
  if (time === undefined) return poll(patience, check, isMistake);
  // The first tries let what is in the sockets arrive before the clock moves.
  for (let tries = 0; tries * jump <= patience; tries++) {
    await time.advance(tries < 2 ? 0 : jump);
    try {
      return await check();
    } catch (error) {
      if (error instanceof Unsupported || isMistake(error)) throw error;
    }
    await delay(1);
  }
  return poll(patienceWhenSimulated, () => time.idle().then(check));
}

/** Lets time pass: at once on a simulated clock, and really elsewhere. */
export function pass(time: SimulatedTime | undefined, milliseconds: number): Promise<void> {
  return time ? time.advance(milliseconds) : delay(milliseconds);
}

/** Keeps a simulated clock jumping while a client waits for the cluster. */
export async function hurryUntil(time: SimulatedTime | undefined, work: Promise<unknown>): Promise<void> {
  let isOver = false;
  const over = Promise.allSettled([work]).then(() => (isOver = true));
  for (let passed = 0; time && !isOver && passed < patience; passed += jump) {
    await time.advance(jump);
    await Promise.race([over, delay(timeBetweenJumps)]);
  }
}

/**
 * Gives whatever is going to happen the time to, before a step says that it has not. A client is outside the cluster's
 * clock, so this also waits for a pause in its requests. `activity` counts them, and gives nothing while one is under way.
 */
export async function settle(time: SimulatedTime | undefined, activity: () => number | undefined): Promise<void> {
  await pass(time, scaled(quietPeriod));
  await awaitPause(time, activity);
}

/** Looks three times in a row, so that a state which is only passed through does not count. */
export async function repeatedly(time: SimulatedTime | undefined, check: () => Promise<void> | void): Promise<void> {
  for (let look = 1; look < 3; look++) {
    await check();
    await pass(time, timeBetweenLooks);
  }
  await check();
}

/** Like `settle`, with a check that must pass all the while. */
export async function throughout(
  time: SimulatedTime | undefined,
  activity: () => number | undefined,
  check: () => Promise<void> | void,
): Promise<void> {
  for (let look = 0; look < looksWhileSettling; look++) {
    await check();
    await pass(time, scaled(quietPeriod / looksWhileSettling));
  }
  await awaitPause(time, activity);
  await check();
}

async function awaitPause(time: SimulatedTime | undefined, activity: () => number | undefined): Promise<void> {
  for (let round = 0; round < mostPauses; round++) {
    const before = activity();
    // In turns of the event loop, since one long delay can pass while a starved process reads no socket.
    for (let turn = 0; turn < turnsOfPause; turn++) await delay(1);
    await time?.idle();
    if (before !== undefined && before === activity()) return;
  }
}

import { setTimeout as delay } from "node:timers/promises";
import type { SimulatedTime } from "../../adapters/target.ts";
import { Unsupported } from "../../common/errors.ts";
import { poll, scaled } from "../../common/polling.ts";

const patience = 60_000;
/** A simulated cluster has done its work once it is idle. This only covers the way through the sockets. */
const patienceWhenSimulated = 3000;
const jump = 1000;
const quietPeriod = 2000;
/** Some clients never pause, and some requests are held back on purpose. */
const turnsOfPause = 25;
const mostPauses = 40;

/** Waits until the check passes. A simulated clock jumps ahead between tries, so that waiting costs next to nothing. */
export async function eventually(time: SimulatedTime | undefined, check: () => Promise<void> | void): Promise<void> {
  if (time === undefined) return poll(patience, check);
  // The first tries let what is in the sockets arrive before the clock moves.
  for (let tries = 0; tries * jump <= patience; tries++) {
    await time.advance(tries < 2 ? 0 : jump);
    try {
      return await check();
    } catch (error) {
      if (error instanceof Unsupported) throw error;
    }
    await delay(1);
  }
  return poll(patienceWhenSimulated, () => time.idle().then(check));
}

/** Lets time pass: at once on a simulated clock, and really elsewhere. */
export function pass(time: SimulatedTime | undefined, milliseconds: number): Promise<void> {
  return time ? time.advance(milliseconds) : delay(milliseconds);
}

/**
 * Gives whatever is going to happen the time to, before a step says that it has not. A client is outside the cluster's
 * clock, so this also waits for a pause in its requests. `activity` counts them, and gives nothing while one is under way.
 */
export async function settle(time: SimulatedTime | undefined, activity: () => number | undefined): Promise<void> {
  await pass(time, scaled(quietPeriod));
  for (let round = 0; round < mostPauses; round++) {
    const before = activity();
    // In turns of the event loop, since one long delay can pass while a starved process reads no socket.
    for (let turn = 0; turn < turnsOfPause; turn++) await delay(1);
    await time?.idle();
    if (before !== undefined && before === activity()) return;
  }
}

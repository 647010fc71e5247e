import { sleep } from "../core/clock.ts";
import type { ServerContext } from "./context.ts";

/** At each interval, forgets the past up to the revision of the interval before. It runs until the server stops. */
export async function compactPeriodically({ store, clock, stopping }: ServerContext, interval: number): Promise<void> {
  while (!stopping.hasFired) {
    const { revision } = store;
    await sleep(clock, interval, stopping);
    for (const name of store.tableNames()) store.table(name).history.compact(revision);
  }
}

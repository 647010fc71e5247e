import type { Store } from "./api-server/store.ts";
import type { Manager } from "./client/machinery/manager.ts";
import type { KubeObject } from "./core/objects.ts";

/** A controller, and the stored objects without which it would do nothing. */
export interface Loop {
  add(manager: Manager): void;
  hasWork(table: string, object: KubeObject): boolean;
}

export function loop(add: Loop["add"], ...tables: string[]): Loop {
  return { add, hasWork: (table) => tables.includes(table) };
}

/**
 * Starts each loop when it first has work. A controller begins with a list, so it acts the same whenever it starts, and
 * most clusters never pay for most informers. What was written up to the revision `settled` needs no more work.
 */
export async function runOnDemand(manager: Manager, loops: Loop[], store: Store, settled: number): Promise<void> {
  const dormant = new Set(loops);
  const woken: Loop[] = [];
  const wake = (table: string, object: KubeObject): void => {
    for (const each of dormant) if (each.hasWork(table, object) && dormant.delete(each)) woken.push(each);
  };
  const start = (): Promise<void> => {
    for (const each of woken.splice(0)) each.add(manager);
    return manager.start();
  };
  manager.signal.onFire(
    store.listen((table, { before, after }) => {
      wake(table, (after ?? before) as KubeObject);
      if (woken.length > 0) manager.clock.after(0, () => manager.signal.hasFired || start());
    }),
  );
  for (const table of store.revision > settled ? store.tableNames() : [])
    for (const object of store.table(table).list())
      if (Number(object.metadata.resourceVersion) > settled) wake(table, object);
  await start();
}

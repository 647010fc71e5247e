import type { Wire } from "../../adapters/connection.ts";
import { findMetadata, listInPages } from "../../adapters/listing.ts";
import { furniture } from "../../adapters/namespaces.ts";
import type { Request, Response } from "./session.ts";

export type Exchange = [Request, Response];

export interface Spare {
  name: string;
  /** How it and its service account were made. */
  making: Exchange[];
}

/** Where a scenario may have left something, as paths. */
export interface Traces {
  /** Collections whose objects it has deleted itself. */
  written: string[];
  /** Collections that controllers fill, which may be emptied. */
  filled: string[];
  /** Its objects outside the namespace, which may name that. */
  outside: string[];
}

interface Resting {
  spare: Spare;
  traces: Traces;
  since: number;
  looks: number;
}

/** In milliseconds. The caches of servers and controllers may still hold what has just been deleted. */
const rest = 4000;
const mostLooks = 3;
const looksAfterScenario = 3;

function pluralOf(collection: string): string {
  return collection.slice(collection.lastIndexOf("/") + 1);
}

async function holdsObjects(wire: Wire, namespace: string, collection: string): Promise<boolean> {
  const items = await listInPages(wire, collection);
  // A server that lists other namespaces' objects here might delete them too.
  if (items.some(({ metadata }) => metadata.namespace !== namespace)) throw new Error(`${collection} holds strangers`);
  return items.some(({ metadata }) => !furniture.includes(`${pluralOf(collection)}/${metadata.name}`));
}

/** Whether nothing is left. It deletes what controllers have made, for the next look to find it gone. */
async function isVacant(wire: Wire, { spare, traces }: Resting): Promise<boolean> {
  let isLeft = false;
  for (const collection of new Set([...traces.filled, ...traces.written])) {
    if (!(await holdsObjects(wire, spare.name, collection))) continue;
    const isFilled = traces.filled.includes(collection);
    if (isFilled) await wire.json(collection, "DELETE", { gracePeriodSeconds: 0, propagationPolicy: "Background" });
    // Events hold nothing up, and a scenario that reads them takes no spare.
    isLeft ||= !isFilled || pluralOf(collection) !== "events";
  }
  for (const path of traces.outside) isLeft ||= (await findMetadata(wire, path)) !== undefined;
  return !isLeft;
}

/** Namespaces that scenarios are done with. Each rests, and is handed out once it has been seen to be empty. */
export class SpareNamespaces {
  /** Both have the longest unused first. */
  readonly #ready: Spare[] = [];
  readonly #resting: Resting[] = [];

  take(): Spare | undefined {
    return this.#ready.shift();
  }

  /** For one that was taken and not used. */
  putBack(spare: Spare): void {
    this.#ready.unshift(spare);
  }

  leave(spare: Spare, traces: Traces): void {
    this.#resting.push({ spare, traces, since: Date.now(), looks: 0 });
  }

  /** Looks at a few that have rested. One that stays occupied, or cannot be read, is left for the end of the run. */
  async tend(wire: Wire): Promise<void> {
    for (let count = 0; count < looksAfterScenario; count++) {
      const [resting] = this.#resting;
      if (resting === undefined || Date.now() - resting.since < rest) return;
      this.#resting.shift();
      const verdict = await isVacant(wire, resting).catch(() => undefined);
      if (verdict) this.#ready.push(resting.spare);
      else if (verdict === false && resting.looks + 1 < mostLooks)
        this.#resting.push({ ...resting, since: Date.now(), looks: resting.looks + 1 });
    }
  }
}

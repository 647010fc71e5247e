import type { Event } from "../../core/api.generated.ts";
import { TokenBucket } from "../token-bucket.ts";

const similar = { limit: 10, within: 600_000 };
const remembered = 4096;

/** Moves the entry to the young end, and drops the oldest where there are too many. */
function recall<T>(memory: Map<string, T>, key: string, fresh: () => T): T {
  const value = memory.get(key) ?? fresh();
  memory.delete(key);
  memory.set(key, value);
  if (memory.size > remembered) memory.delete(memory.keys().next().value as string);
  return value;
}

/** Keeps events few: it counts repeats, combines many similar ones, and drops a flood. */
export class EventCorrelator {
  readonly #messages = new Map<string, { texts: Set<string | undefined>; last: number }>();
  readonly #sent = new Map<string, Event>();
  readonly #buckets = new Map<string, TokenBucket>();

  /** The event to write, with a `count` above 1 if it continues an earlier one, or `undefined` to drop it. */
  correlate(event: Event, now: number): Event | undefined {
    const subject = JSON.stringify([event.source, event.involvedObject.uid, event.involvedObject.name, event.type]);
    const group = recall(this.#messages, `${subject} ${event.reason}`, () => ({ texts: new Set(), last: now }));
    if (now - group.last > similar.within) group.texts.clear();
    group.last = now;
    const combines = group.texts.add(event.message).size >= similar.limit;
    if (combines) group.texts.delete(group.texts.values().next().value);
    const particulars = combines ? "" : `${event.involvedObject.fieldPath} ${event.message}`;
    const first = recall(this.#sent, `${subject} ${event.reason} ${particulars}`, () => ({
      ...event,
      count: 0,
    }));
    first.count = (first.count ?? 0) + 1;
    if (!recall(this.#buckets, subject, () => new TokenBucket(1 / 300, 25)).tryTake(now)) return undefined;
    const message = combines ? `(combined from similar events): ${event.message}` : event.message;
    return { ...first, message, lastTimestamp: event.lastTimestamp };
  }
}

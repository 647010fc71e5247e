import type { Event } from "../../core/api.generated.ts";
import { type Clock, sleep, timestamp } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import type { Transport } from "../../core/transport.ts";
import { Api, tolerating } from "../api.ts";
import { EventCorrelator } from "./event-correlator.ts";
import type { Runtime } from "./reflector.ts";
import type { Scheme } from "./scheme.ts";

/** `fieldPath` names the part of the object that an event is about. */
export type Subject<T = KubeObject> = T & { fieldPath?: string };

export type Recorder = (object: Subject, type: string, reason: string, message: string, action?: string) => void;

const tries = { most: 12, pause: 10_000 };

const latestNanos = new WeakMap<Clock, bigint>();

/** An event's name ends in its time. The clock has only milliseconds, in which two components may record one each. */
function uniqueNanos(clock: Clock): bigint {
  const now = BigInt(clock.now()) * 1_000_000n;
  const latest = latestNanos.get(clock) ?? 0n;
  const nanos = now > latest ? now : latest + 1n;
  latestNanos.set(clock, nanos);
  return nanos;
}

/** Hands each recorded event to every consumer. To record never waits and never fails. */
export class EventBroadcaster {
  readonly #clock: Clock;
  readonly #consumers: ((event: Event) => void)[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  recorder(component: string, scheme: Scheme): Recorder {
    return (
      { apiVersion, kind, fieldPath, metadata: { name, namespace, uid, resourceVersion } },
      type,
      reason,
      message,
      action,
    ) => {
      if ((type !== "Normal" && type !== "Warning") || !scheme.knows({ apiVersion, kind })) return;
      const now = this.#clock.now();
      const event = {
        metadata: { name: `${name}.${uniqueNanos(this.#clock).toString(16)}`, namespace: namespace ?? "default" },
        involvedObject: { kind, namespace, name, uid, apiVersion, resourceVersion, fieldPath },
        ...{ type, reason, message, action, source: { component }, reportingComponent: component },
        ...{ firstTimestamp: timestamp(now), lastTimestamp: timestamp(now), count: 1 },
      };
      for (const consume of this.#consumers) consume(event as Event);
    };
  }

  startLogging(log: (line: string) => void): void {
    this.#consumers.push(({ involvedObject, type, reason, message }) =>
      log(`Event(${JSON.stringify(involvedObject)}): type: '${type}' reason: '${reason}' ${message}`),
    );
  }

  /** Writes the events one after another, each in the namespace of its object. */
  startSink(transport: Transport, { clock, signal }: Runtime): void {
    const api = new Api<Event>(transport, { apiVersion: "v1", plural: "events" });
    const correlator = new EventCorrelator();
    const write = async (event: Event): Promise<void> => {
      const { count = 1, lastTimestamp, message } = event;
      for (let attempt = 1; attempt <= tries.most && !signal.hasFired; attempt++) {
        try {
          if (
            count === 1 ||
            !(await tolerating([404], api.patch(event.metadata, { count, lastTimestamp, message }, "strategic-merge")))
          )
            await api.create(event);
          return;
        } catch (error) {
          if (error instanceof StatusError) return;
        }
        await sleep(clock, tries.pause, signal);
      }
    };
    let pending = Promise.resolve();
    this.#consumers.push((recorded) => {
      const event = correlator.correlate(recorded, clock.now());
      if (event !== undefined) pending = pending.then(() => write(event));
    });
  }
}

import { createHash } from "node:crypto";
import type { QueuingConfiguration } from "../../core/api.generated.ts";
import type { Cancel, Clock } from "../../core/clock.ts";
import type { Signal } from "../../core/signal.ts";

export type Rejection = "queue-full" | "concurrency-limit" | "time-out" | "cancelled";

/** The way to give a seat back, or why there is none. */
export type Ticket = Cancel | Rejection;

interface Queue {
  waiting: ((ticket: Ticket) => void)[];
  executing: number;
  /** The seat time that the queue has had, on the set's virtual clock. The queue that has had least goes next. */
  served: number;
}

/** What a request is charged until its real duration is known, in milliseconds. */
const estimate = 3;

/** Shuffle sharding: the same few distinct queues for the same flow. */
export function handOf(flow: string, { queues, handSize }: QueuingConfiguration): number[] {
  let entropy = createHash("sha256").update(flow).digest().readBigUInt64LE();
  const hand: number[] = [];
  for (let left = queues; hand.length < handSize; left--) {
    let card = Number(entropy % BigInt(left));
    entropy /= BigInt(left);
    for (const dealt of hand.toSorted((a, b) => a - b)) if (card >= dealt) card++;
    hand.push(card);
  }
  return hand;
}

/** The seats of one priority level, and the queues that wait for them fairly. */
export class QueueSet {
  executing = 0;
  waiting = 0;
  dispatched = 0;
  rejected = 0;
  #seats = 0;
  #queuing: QueuingConfiguration | undefined;
  /** Only those with a request, by number. */
  readonly #queues = new Map<number, Queue>();
  readonly #hands = new Map<string, number[]>();
  readonly #clock: Clock;
  #virtualTime = 0;
  #syncedAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get activeQueues(): number {
    return this.#queues.size;
  }

  /** Without `queuing`, a request that finds no seat is rejected. */
  configure(seats: number, queuing: QueuingConfiguration | undefined): void {
    this.#seats = seats;
    this.#queuing = queuing;
    this.#hands.clear();
    this.#dispatch();
  }

  enter(flow: string, patience: number, gone?: Signal): Ticket | Promise<Ticket> {
    this.#sync();
    const isFull = this.executing >= this.#seats;
    if (this.#queuing === undefined && isFull) return this.#reject("concurrency-limit");
    const number = this.#queuing ? this.#shortest(flow, this.#queuing) : 0;
    const queue = this.#queues.get(number) ?? { waiting: [], executing: 0, served: this.#virtualTime };
    if (isFull && queue.waiting.length >= (this.#queuing?.queueLengthLimit ?? 0)) return this.#reject("queue-full");
    this.#queues.set(number, queue);
    return isFull ? this.#wait(number, queue, patience, gone) : this.#seat(number, queue);
  }

  #shortest(flow: string, queuing: QueuingConfiguration): number {
    if (this.#hands.size > 1000) this.#hands.clear();
    const hand = this.#hands.get(flow) ?? handOf(flow, queuing);
    this.#hands.set(flow, hand);
    const length = (number: number): number => this.#queues.get(number)?.waiting.length ?? 0;
    return hand.reduce((best, number) => (length(number) < length(best) ? number : best));
  }

  #reject(why: Rejection): Rejection {
    this.rejected++;
    return why;
  }

  #wait(number: number, queue: Queue, patience: number, gone: Signal | undefined): Promise<Ticket> {
    return new Promise((resolve) => {
      const leave = (ticket: Ticket): void => {
        queue.waiting.splice(queue.waiting.indexOf(leave), 1);
        this.waiting--;
        cancel();
        unhook?.();
        this.#retire(number, queue);
        resolve(ticket);
      };
      const cancel = this.#clock.after(patience, () => leave(this.#reject("time-out")));
      let unhook: Cancel | undefined;
      queue.waiting.push(leave);
      this.waiting++;
      unhook = gone?.onFire(() => leave(this.#reject("cancelled")));
    });
  }

  #seat(number: number, queue: Queue): Cancel {
    const start = this.#clock.now();
    this.dispatched++;
    this.executing++;
    queue.executing++;
    queue.served = Math.max(queue.served, this.#virtualTime) + estimate;
    return () => {
      this.#sync();
      this.executing--;
      queue.executing--;
      queue.served += Math.max(0, this.#clock.now() - start - estimate);
      this.#retire(number, queue);
      this.#dispatch();
    };
  }

  #retire(number: number, queue: Queue): void {
    if (queue.executing === 0 && queue.waiting.length === 0) this.#queues.delete(number);
  }

  #dispatch(): void {
    while (this.waiting > 0 && this.executing < this.#seats) {
      const candidates = [...this.#queues].filter(([, { waiting }]) => waiting.length > 0);
      const [number, queue] = candidates.reduce((best, each) => (each[1].served < best[1].served ? each : best));
      queue.waiting[0]?.(this.#seat(number, queue));
    }
  }

  /** Virtual time runs as fast as each active queue would be served if all shared the seats alike. */
  #sync(): void {
    const now = this.#clock.now();
    if (this.#queues.size > 0) this.#virtualTime += ((now - this.#syncedAt) * this.executing) / this.#queues.size;
    this.#syncedAt = now;
  }
}

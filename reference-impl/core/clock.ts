import { Heap } from "./heap.ts";
import type { Signal } from "./signal.ts";

export type Cancel = () => void;

/** The only source of time in the reference. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Runs the task once after the delay, and never before the current task has ended. */
  after(milliseconds: number, task: () => void): Cancel;
  /** Marks work that waits on the outside world, such as a socket. The clock is not idle until it is released. */
  hold(): Cancel;
}

interface Timer {
  due: number;
  order: number;
  task: (() => void) | undefined;
}

const longestTimeout: number = 2 ** 31 - 1;

/** A clock that runs at real speed and can be jumped forward. */
export class JumpingClock implements Clock {
  private offset: number = Date.now() - performance.now();
  private readonly timers = new Heap<Timer>((a, b) => a.due - b.due || a.order - b.order);
  private scheduled = 0;
  private cancelled = 0;
  private holds = 0;
  private released: (() => void)[] = [];
  private alarm: { due: number; cancel: Cancel } | undefined;
  private stopped = false;

  now(): number {
    return Math.floor(performance.now() + this.offset);
  }

  after(milliseconds: number, task: () => void): Cancel {
    const timer: Timer = { due: this.now() + Math.max(0, milliseconds), order: this.scheduled++, task };
    if (this.stopped) return () => {};
    this.timers.push(timer);
    this.setAlarm();
    return () => this.cancel(timer);
  }

  hold(): Cancel {
    let held = true;
    this.holds++;
    return () => {
      if (!held) return;
      held = false;
      if (--this.holds > 0) return;
      for (const wake of this.released.splice(0)) wake();
    };
  }

  /** Resolves when no timer is due and nothing holds the clock. */
  async idle(): Promise<void> {
    do {
      if (this.holds > 0) await new Promise<void>((resolve) => this.released.push(resolve));
      await new Promise(setImmediate);
    } while (this.holds > 0 || this.nextDue() <= this.now());
  }

  /** Jumps forward from timer to timer, so that each sees the effects of those before it. */
  async advance(milliseconds: number): Promise<void> {
    let remaining = milliseconds;
    await this.idle();
    while (remaining > 0) {
      const step = Math.min(remaining, Math.max(0, this.nextDue() - this.now()));
      this.offset += step;
      remaining -= step;
      this.runDue();
      await this.idle();
    }
  }

  /** Jumps to the next timer, if there is one and nothing holds the clock, and returns how far. */
  skip(): number {
    const distance = Math.max(0, this.nextDue() - this.now());
    if (this.holds > 0 || !Number.isFinite(distance)) return 0;
    this.offset += distance;
    this.runDue();
    return distance;
  }

  /** Drops every timer, for good. */
  stop(): void {
    this.stopped = true;
    this.timers.retain(() => false);
    this.alarm?.cancel();
  }

  private cancel(timer: Timer): void {
    if (timer.task === undefined) return;
    timer.task = undefined;
    // Most deadlines are cancelled long before they fall due, and must not pile up.
    if (++this.cancelled > 64 && this.cancelled * 2 > this.timers.size) {
      this.timers.retain((each) => each.task !== undefined);
      this.cancelled = 0;
    }
  }

  private nextDue(): number {
    while (this.timers.size > 0 && this.timers.peek()?.task === undefined) {
      this.timers.pop();
      this.cancelled--;
    }
    return this.timers.peek()?.due ?? Number.POSITIVE_INFINITY;
  }

  private setAlarm(): void {
    const due = this.nextDue();
    if (due >= (this.alarm?.due ?? Number.POSITIVE_INFINITY)) return;
    this.alarm?.cancel();
    const delay = due - this.now();
    if (delay <= 0) {
      const immediate = setImmediate(() => this.runDue());
      this.alarm = { due, cancel: () => clearImmediate(immediate) };
    } else {
      const timeout = setTimeout(() => this.runDue(), Math.min(delay, longestTimeout));
      this.alarm = { due, cancel: () => clearTimeout(timeout) };
    }
  }

  private runDue(): void {
    this.alarm?.cancel();
    this.alarm = undefined;
    // Timers that these tasks set wait for the next turn, so that sockets are served in between.
    const horizon = this.scheduled;
    const now = this.now();
    while (this.nextDue() <= now && (this.timers.peek()?.order ?? horizon) < horizon) {
      const timer = this.timers.pop() as Timer;
      const task = timer.task;
      timer.task = undefined;
      task?.();
    }
    this.setAlarm();
  }
}

/** Resolves after the delay, or at once when the signal fires. */
export function sleep(clock: Clock, milliseconds: number, signal?: Signal): Promise<void> {
  if (signal?.hasFired) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      unhook?.();
      resolve();
    };
    const cancel = clock.after(milliseconds, wake);
    const unhook = signal?.onFire(wake);
  });
}

let latest = { second: Number.NaN, text: "" };

/** A time as the API writes it: RFC 3339, in whole seconds. */
export function timestamp(milliseconds: number): string {
  const second = Math.floor(milliseconds / 1000);
  if (second !== latest.second) latest = { second, text: `${new Date(milliseconds).toISOString().slice(0, 19)}Z` };
  return latest.text;
}

/** A time as Leases and Events write it, with microseconds. */
export function microTimestamp(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 23)}000Z`;
}

import { readFileSync } from "node:fs";
import { inParallel } from "../../common/parallel.ts";

export interface Row {
  what: string;
  unit: string;
  own: number;
  /** What it is set beside, and that thing's figure. */
  peer: [string, number];
}

export async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function formatRow({ what, unit, own, peer: [name, figure] }: Row): string {
  const amount = (value: number): string => `${Number.isInteger(value) ? value : Number(value.toPrecision(3))} ${unit}`;
  return `| ${what} | ${amount(own)} | ${name}: ${amount(figure)} | ${(own / figure).toFixed(2)} |`;
}

/** Runs the task for each number below the count, eight at a time. */
export function eightAtATime(count: number, task: (index: number) => Promise<unknown>): Promise<void> {
  return inParallel(Array(count).keys(), 8, task);
}

export function residentMegabytes(pids: readonly (number | undefined)[]): number {
  const kilobytes = pids.map((pid) =>
    Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]),
  );
  return kilobytes.reduce((sum, each) => sum + each, 0) / 1024;
}

/** What a process has used, and what its children that have ended have. Linux counts in ticks of 10 ms. */
export function processorSeconds(pid: number | undefined): { own: number; ofChildren: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  const from = (index: number): number => (Number(fields[index]) + Number(fields[index + 1])) / 100;
  return { own: from(11), ofChildren: from(13) };
}

import type { Type } from "./types.ts";
import type { Value } from "./values.ts";

/** How long a string, list or map can be. */
export interface Size {
  min: number;
  max: number;
}

/** What is known of an argument before the expression runs. */
export interface Operand extends Size {
  type: Type;
  /** For a list, how long an item can be. */
  longestItem: number;
  constant: Value | undefined;
}

/** What a call costs beyond its arguments. It is 1 unless something here says otherwise. */
export interface Price {
  /** From the sizes of the arguments. It serves both the estimate and the count, unless they have their own. */
  bySize?(...sizes: number[]): number;
  estimate?(...operands: Operand[]): number;
  count?(...args: never[]): number;
  resultSize?(...operands: Operand[]): Size;
  /** Kubernetes counts 1 instead where the checker could not tell which overload is meant. */
  needsTypes?: boolean;
  /** Kubernetes counts 1 instead in any case. */
  isEffort?: boolean;
}

/** Kubernetes' sizes and costs stop growing here. */
export const unbounded: number = 2 ** 64;

export const anySize: Size = { min: 0, max: unbounded };

export function exactly(size: number): Size {
  return { min: size, max: size };
}

export function either(a: Size, b: Size): Size {
  return { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
}

export function together(a: Size, b: Size): Size {
  return { min: a.min + b.min, max: a.max + b.max };
}

/** The cost of reading so many characters. */
export function scan(length: number): number {
  return Math.ceil(length * 0.1);
}

export function search(length: number, patternLength: number): number {
  return scan(length + 1) * Math.ceil(patternLength * 0.25);
}

export const scanning: Price = { bySize: scan };

export const scanningTwice: Price = { bySize: (length) => scan(2 * length) };

/** For a function whose result is no longer than its argument. */
export const rewriting: Price = { bySize: scan, resultSize: (text) => text };

export const creationCosts = { list: 10, map: 30, struct: 40 } as const;

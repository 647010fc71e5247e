/** Whole numbers from the first to the last. A set of numbers is a list of these, ascending and apart. */
export type Interval = [first: number, last: number];

/** The set that a valid text such as `1,3-5` names. */
export function intervalsIn(text = ""): Interval[] {
  return (text.match(/\d+(-\d+)?/g) ?? []).map((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return [first, last];
  });
}

/** Such as `0-2,4,5`: only a run of three or more is a range. */
export function formatIntervals(set: readonly Interval[]): string {
  return set.map(([first, last]) => (first === last ? first : `${first}${last - first > 1 ? "-" : ","}${last}`)).join();
}

export function withNumbers(set: readonly Interval[], numbers: readonly number[]): Interval[] {
  const joined: Interval[] = [];
  const all = [...set, ...numbers.map((number): Interval => [number, number])].sort(([a], [b]) => a - b);
  for (const [first, last] of all) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export function intersection(some: readonly Interval[], others: readonly Interval[]): Interval[] {
  return some.flatMap(([first, last]) =>
    others
      .map(([from, to]): Interval => [Math.max(first, from), Math.min(last, to)])
      .filter(([from, to]) => from <= to),
  );
}

export function countOf(set: readonly Interval[]): number {
  return set.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

export function contains(set: readonly Interval[], number: number): boolean {
  return set.some(([first, last]) => first <= number && number <= last);
}

/** The numbers from 0 to below `end` that the set lacks, in order. */
export function* gapsIn(set: readonly Interval[], end: number): Generator<number> {
  let next = 0;
  for (const [first, last] of [...set, [end, end] as Interval]) {
    for (; next < Math.min(first, end); next++) yield next;
    next = last + 1;
  }
}

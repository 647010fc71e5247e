export interface Allowance<T> {
  /** The weight that the chosen items may have together. */
  most: number;
  weightOf?(item: T): number;
  isTouched(item: T): boolean;
  /** Grows by one with each commit. */
  turn: number;
}

/** The share of an allowance that is kept for the shard, however much a change touches. */
const shardShare = 1 / 3;

/** Deals the items into as few shards as fit the room, and gives the one whose turn it is. */
function shardOf<T>(items: T[], room: number, { weightOf = () => 1, turn }: Allowance<T>): T[] {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0);
  const count = Math.max(1, Math.ceil(total / room));
  return items.filter((_, index) => index % count === turn % count);
}

/**
 * What a change touches, and a rotating shard of the rest, so that a run takes about as long however large the suite is.
 * Where the change touches more than there is room for, that rotates too.
 */
export function choose<T>(items: readonly T[], allowance: Allowance<T>): T[] {
  const { most, isTouched, weightOf = () => 1 } = allowance;
  const others = items.filter((item) => !isTouched(item));
  const touched = shardOf(items.filter(isTouched), others.length > 0 ? most * (1 - shardShare) : most, allowance);
  const room = most - touched.reduce((sum, item) => sum + weightOf(item), 0);
  return [...touched, ...shardOf(others, Math.max(room, most * shardShare), allowance)];
}

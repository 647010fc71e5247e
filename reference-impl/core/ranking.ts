/** Orders by the first figure of each thing's rank, then by the second, and so on. The lowest comes first. */
export function byRank<T>(rankOf: (thing: T) => number[]): (a: T, b: T) => number {
  return (a, b) => {
    const theirs = rankOf(b);
    return (
      rankOf(a)
        .map((figure, index) => figure - (theirs[index] ?? 0))
        .find(Boolean) ?? 0
    );
  };
}

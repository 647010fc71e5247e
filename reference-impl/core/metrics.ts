export type MetricLabels = Record<string, string>;

/** One line of the Prometheus text format. */
export function sample(name: string, labels: MetricLabels, value: number): string {
  return `${seriesOf(name, labels)} ${value}\n`;
}

function seriesOf(name: string, labels: MetricLabels): string {
  const pairs = Object.keys(labels)
    .sort()
    .map((key) => `${key}=${JSON.stringify(labels[key])}`);
  return pairs.length === 0 ? name : `${name}{${pairs.join(",")}}`;
}

export class Counters {
  readonly #values = new Map<string, number>();

  add(name: string, labels: MetricLabels = {}, amount = 1): void {
    const series = seriesOf(name, labels);
    this.#values.set(series, (this.#values.get(series) ?? 0) + amount);
  }

  toString(): string {
    return [...this.#values]
      .map(([series, value]) => `${series} ${value}\n`)
      .sort()
      .join("");
  }
}

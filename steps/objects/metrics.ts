import { Mistake } from "../language/mistakes.ts";
import { gauge } from "../language/nouns.ts";
import { Session } from "./session.ts";

/** The sum of the samples that have the name and at least the labels of a series such as `name{queue="active"}`. */
export function metricOf(text: string, series: string): number {
  const name = series.split("{")[0] ?? "";
  const labels = series.match(/\w+="[^"]*"/g) ?? [];
  const lines = text.split("\n").filter((line) => line.startsWith(name) && "{ ".includes(line[name.length] ?? "-"));
  return lines
    .filter((line) => labels.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

export function checkSeries(series: string): void {
  if (!/^[a-zA-Z_:][\w:]*(\{\w+="[^"]*"(, ?\w+="[^"]*")*\})?$/.test(series))
    throw new Mistake(`a series is written name{label="value"}, and this is ${series}`);
}

/** A series that nothing has counted yet is 0. One of an unknown metric or label has no value, lest a typo be 0 too. */
export function figuresIn(text: string): (series: string) => number | undefined {
  return (series) => {
    const name = series.replace(/\{.*/, "");
    const samples = text.match(new RegExp(`^${name}[{ ].*`, "gm")) ?? [];
    const labels = series.match(/\w+="/g) ?? [];
    const isKnown = samples.some((sample) => labels.every((label) => new RegExp(`[{,]${label}`).test(sample)));
    return isKnown ? metricOf(text, series) : undefined;
  };
}

gauge("the metrics at {string}", checkSeries, async (world, path: string) =>
  figuresIn((await world.state(Session).send({ method: "GET", path })).bytes.toString()),
);

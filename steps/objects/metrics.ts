import { step, type Table } from "../language/define.ts";
import { expectThat, meets } from "../language/expectations.ts";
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

export function expectMetrics(text: string, table: Table): void {
  for (const [series = "", cell = ""] of table.raw())
    expectThat(meets(metricOf(text, series), cell), `${series} to be ${cell}`, metricOf(text, series));
}

step("the metrics at {string} soon have:", (world, path: string, table: Table) => {
  const session = world.state(Session);
  return session.eventually(async () =>
    expectMetrics((await session.send({ method: "GET", path })).bytes.toString(), table),
  );
});

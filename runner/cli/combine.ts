import { CannotRun } from "../../common/errors.ts";
import { type Output, printable } from "../reports/output.ts";
import { Expectations } from "../results/expectations.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import { readResult } from "../results/stored-results.ts";
import { conclude, type VerdictOptions } from "../results/verdict.ts";
import { readFeatures, type Scenario } from "../selection/catalog.ts";

function bundled(): Scenario[] {
  return readFeatures([]).flatMap(({ scenarios }) => scenarios);
}

function nameOf({ target, client }: RunRecord): string {
  return `${target.name} ${target.version} with ${client.name} ${client.version}`;
}

function byId({ outcomes }: RunRecord): Map<string, Outcome> {
  return new Map(outcomes.map((outcome) => [outcome.scenario.id, outcome]));
}

/** `kube-tck compare`. Returns 1 where the results differ. */
export function compare(paths: [string, string], output: Output): number {
  const known = bundled();
  const records = paths.map((path) => readResult(path, known));
  const [left, right] = records.map(byId) as [Map<string, Outcome>, Map<string, Outcome>];
  const ids = [...new Set([...left.keys(), ...right.keys()])];
  const differences = ids.flatMap((id) => {
    const a = left.get(id);
    const b = right.get(id);
    const reason = (b?.reason ?? a?.reason)?.split("\n")[0];
    return a?.status === b?.status
      ? []
      : `${id}: ${a?.status ?? "not run"} → ${b?.status ?? "not run"}${reason ? `\n  ${reason}` : ""}`;
  });
  const heads = records.map(
    (record, index) => `${"AB"[index]}: ${nameOf(record)}${record.complete ? "" : ", cut short"}`,
  );
  output.write(
    printable([...heads, ...differences, `${differences.length} of ${ids.length} scenarios differ`, ""].join("\n")),
  );
  return Number(differences.length > 0);
}

function missingShards(records: RunRecord[]): string[] {
  const given = records.flatMap(({ shard }) => shard ?? []);
  const counts = new Set(given.map((shard) => Number(shard.split("/")[1])));
  return [...counts]
    .flatMap((count) => Array.from({ length: count }, (_, index) => `${index + 1}/${count}`))
    .filter((shard) => !given.includes(shard));
}

/** `kube-tck merge`. Where two results have a scenario, the later one counts, so that a rerun can be laid over its run. */
export function merge(paths: string[], options: VerdictOptions, output: Output): number {
  const known = bundled();
  const records = paths.map((path) => readResult(path, known));
  const first = records[0] as RunRecord;
  const missing = missingShards(records);
  const stranger = records.find((record) => nameOf(record) !== nameOf(first));
  if (stranger) throw new CannotRun(`cannot merge a run of ${nameOf(first)} and one of ${nameOf(stranger)}`);
  const all = new Map(records.flatMap((record) => [...byId(record)]));
  const order = new Map(known.map(({ id }, index) => [id, index]));
  const outcomes = [...all.values()].sort(
    (a, b) => (order.get(a.scenario.id) ?? order.size) - (order.get(b.scenario.id) ?? order.size),
  );
  const capabilities = [...new Set(records.flatMap(({ target }) => target.capabilities ?? []))];
  const start = Math.min(...records.map((record) => record.start));
  const complete = missing.length === 0 && records.every((record) => record.complete);
  const merged = {
    ...first,
    target: { ...first.target, capabilities },
    shard: undefined,
    start,
    stop: records.reduce((sum, record) => sum + record.stop - record.start, start),
    complete,
    outcomes,
  };
  const expectations =
    options.expect === undefined
      ? undefined
      : new Expectations(options.expect, [...known, ...outcomes.map(({ scenario }) => scenario)], options.updateExpect);
  const message =
    missing.length > 0 ? `these shards are missing: ${missing.join(", ")}` : "one of the runs was cut short";
  return conclude(merged, { ...options, expectations, objections: complete ? [] : [{ exitCode: 2, message }] }, output);
}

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

/** What only somebody who has started the shards knows. */
interface Launched {
  wanted?: Scenario[];
  /** Why the wait for the shards ended early. */
  cause?: string;
  times?: { start: number; stop: number };
}

/** Why the results are not those of one whole run, if they are not. */
function gapIn(records: RunRecord[], { wanted = [], cause }: Launched): string | undefined {
  const missing = missingShards(records);
  if (missing.length > 0) return `these shards are missing: ${missing.join(", ")}${cause ? `, because ${cause}` : ""}`;
  if (!records.every((record) => record.complete)) return "one of the runs was cut short";
  const ids = new Set(records.flatMap((record) => [...byId(record).keys()]));
  const [first, ...more] = wanted.filter(({ id }) => !ids.has(id));
  return first && `no shard ran ${first.id} and ${more.length} more scenarios: is the image of another version?`;
}

/** `kube-tck merge`. Where two results have a scenario, the later one counts, so that a rerun can be laid over its run. */
export function merge(paths: string[], options: VerdictOptions & Launched, output: Output): number {
  const known = bundled();
  const records = paths.map((path) => readResult(path, known));
  const first = records[0] as RunRecord;
  const stranger = records.find((record) => nameOf(record) !== nameOf(first));
  if (stranger) throw new CannotRun(`cannot merge a run of ${nameOf(first)} and one of ${nameOf(stranger)}`);
  const all = new Map(records.flatMap((record) => [...byId(record)]));
  const order = new Map(known.map(({ id }, index) => [id, index]));
  const outcomes = [...all.values()].sort(
    (a, b) => (order.get(a.scenario.id) ?? order.size) - (order.get(b.scenario.id) ?? order.size),
  );
  const capabilities = [...new Set(records.flatMap(({ target }) => target.capabilities ?? []))];
  const start = Math.min(...records.map((record) => record.start));
  const message = gapIn(records, options);
  const merged = {
    ...first,
    target: { ...first.target, capabilities },
    shard: undefined,
    start,
    stop: records.reduce((sum, record) => sum + record.stop - record.start, start),
    ...options.times,
    complete: message === undefined,
    outcomes,
  };
  const expectations =
    options.expect === undefined
      ? undefined
      : new Expectations(options.expect, [...known, ...outcomes.map(({ scenario }) => scenario)], options.updateExpect);
  return conclude(merged, { ...options, expectations, objections: message ? [{ exitCode: 2, message }] : [] }, output);
}

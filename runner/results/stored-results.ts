import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import type { ClientInfo } from "../../adapters/client.ts";
import type { TargetInfo } from "../../adapters/target.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import type { Scenario } from "../selection/catalog.ts";
import { valuesOf } from "../selection/tags.ts";
import type { RunRecord, Status } from "./result.ts";

interface Stored {
  target: TargetInfo;
  client: ClientInfo;
  startedAt?: string;
  milliseconds?: number;
  complete?: boolean;
  shard?: string;
  scenarios: (Pick<Scenario, "id" | "claims" | "subject" | "area"> & {
    status: Status;
    reason?: string;
    step?: number;
    inSetUp?: boolean;
    milliseconds?: number;
    was?: string[];
  })[];
}

const ajv = new Ajv();
const isResult = ajv.compile<Stored>(JSON.parse(readFileSync(packagePath("result.schema.json"), "utf8")));

function parse(path: string): Stored {
  try {
    const data: unknown = JSON.parse(readText(statSync(path).isDirectory() ? join(path, "result.json") : path));
    if (!isResult(data)) throw new Error(ajv.errorsText(isResult.errors, { dataVar: "result" }));
    return data;
  } catch (error) {
    throw new CannotRun(`cannot read the result ${path}: ${messageOf(error)}`);
  }
}

/** Reads a result.json, or the one in a folder. An id that is among the known scenarios' earlier ones becomes the present one. */
export function readResult(path: string, known: readonly Scenario[]): RunRecord {
  const { target, client, startedAt, milliseconds = 0, complete = true, shard, scenarios } = parse(path);
  const byId = new Map(
    known.flatMap((scenario) => [scenario.id, ...valuesOf(scenario.tags, "was")].map((id) => [id, scenario])),
  );
  const start = Date.parse(startedAt ?? "") || 0;
  const outcomes = scenarios.map(
    ({ id, claims, subject, area = "", status, reason, step, inSetUp, was = [], milliseconds: took = 0 }) => ({
      scenario: byId.get(id) ?? {
        id,
        claims,
        subject,
        area,
        tags: was.map((old) => `@was:${old}`),
        feature: area,
        rule: undefined,
        name: id,
        file: path,
        line: 1,
        steps: [],
      },
      ...{ status, reason, step, isInSetUp: inSetUp, start, stop: start + took },
    }),
  );
  return { target, client, start, stop: start + milliseconds, complete, shard, outcomes };
}

import { existsSync, readFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { equal, isObject } from "../../common/json.ts";
import type { ScenarioRecording } from "../../common/recording.ts";
import type { RunRecord } from "./result.ts";

/** The file of `--record`: JSON, compressed with Brotli. */
export interface Recordings {
  format: 1;
  target: { name: string; version: string };
  /** By the scenario's id. */
  scenarios: Record<string, ScenarioRecording>;
}

export function readRecordings(path: string): Recordings {
  try {
    const data = JSON.parse(brotliDecompressSync(readFileSync(path)).toString());
    if (data?.format !== 1 || !isObject(data.target) || !isObject(data.scenarios))
      throw new Error("it is no file that --record wrote");
    return data;
  } catch (error) {
    throw new CannotRun(`cannot read the recording ${path}: ${messageOf(error)}`);
  }
}

/** Writes what the passed scenarios recorded. What the file has of other scenarios stays, if it is of the same target. */
export function writeRecordings(path: string, { target: { name, version }, outcomes }: RunRecord): void {
  const earlier = existsSync(path) ? readRecordings(path) : undefined;
  const scenarios = equal(earlier?.target, { name, version }) ? { ...earlier?.scenarios } : {};
  for (const { scenario, status, recording } of outcomes) {
    if (status === "passed" && recording) scenarios[scenario.id] = recording;
    else if (status === "failed") delete scenarios[scenario.id];
  }
  const recordings: Recordings = { format: 1, target: { name, version }, scenarios };
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  try {
    writeWhole(path, brotliCompressSync(JSON.stringify(recordings), { params }));
  } catch (error) {
    throw new CannotRun(`cannot write the recording ${path}: ${messageOf(error)}`);
  }
}

import type { ClientInfo } from "../../adapters/client.ts";
import type { TargetInfo } from "../../adapters/target.ts";
import type { ScenarioRecording } from "../../common/recording.ts";
import type { Scenario } from "../selection/catalog.ts";
import { valuesOf } from "../selection/tags.ts";

export const statuses = ["passed", "failed", "skipped"] as const;
export type Status = (typeof statuses)[number];

export interface Outcome {
  scenario: Scenario;
  status: Status;
  reason?: string;
  /** The index of the step that failed or skipped. Absent where it was the set-up or the clean-up. */
  step?: number;
  /** It failed before the behaviour that it is about was reached. */
  isInSetUp?: boolean;
  evidence?: string;
  /** With `--record`. */
  recording?: ScenarioRecording;
  files?: { name: string; mediaType: string; content: Buffer }[];
  /** Milliseconds since the epoch. */
  start: number;
  stop: number;
  /** Of the steps that ran. */
  stepTimes?: { start: number; stop: number }[];
}

export interface RunRecord {
  target: TargetInfo;
  client: ClientInfo;
  start: number;
  stop: number;
  /** Every selected scenario came to an end. */
  complete: boolean;
  /** Such as `2/4`. */
  shard?: string;
  outcomes: Outcome[];
}

export function count(outcomes: readonly Outcome[], status: Status): number {
  return outcomes.filter((outcome) => outcome.status === status).length;
}

/** The content of result.json, as result.schema.json describes it. */
export function resultJson({ target, client, start, stop, complete, shard, outcomes }: RunRecord): string {
  const described = ({ name, version, capabilities }: TargetInfo | ClientInfo): object => ({
    name,
    version,
    capabilities,
  });
  const scenarios = outcomes.map(
    ({ scenario: { id, claims, subject, area, tags }, status, reason, step, isInSetUp, ...times }) => {
      const was = valuesOf(tags, "was");
      return {
        id,
        claims,
        subject,
        area,
        status,
        reason,
        step: status === "failed" ? step : undefined,
        inSetUp: isInSetUp || undefined,
        was: was.length > 0 ? was : undefined,
        evidence: valuesOf(tags, "evidence").at(-1),
        milliseconds: times.stop - times.start,
      };
    },
  );
  const run = { startedAt: new Date(start).toISOString(), milliseconds: stop - start, complete, shard };
  return `${JSON.stringify({ format: 1, target: described(target), client: described(client), ...run, scenarios }, undefined, 2)}\n`;
}

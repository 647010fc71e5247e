import { setTimeout as delay } from "node:timers/promises";
import type { Wire } from "../../adapters/connection.ts";
import { outlast } from "../../adapters/outage.ts";
import { scaled } from "../../common/polling.ts";
import { type Output, printable } from "../reports/output.ts";
import { statuses } from "../results/result.ts";
import { indexLabel, jobName, type Launch, nameOf } from "./manifests.ts";
import { type Report, reportName, reportsPath, runsIn } from "./report.ts";

interface Cause {
  type?: string;
  status?: string;
  reason?: string;
  message?: string;
  exitCode?: number;
}

interface Pod {
  metadata: { name: string; labels?: Record<string, string> };
  status?: { phase?: string; conditions?: Cause[]; containerStatuses?: { state?: Record<string, Cause> }[] };
}

const interval = 1000;
/** For so long no shard may be running, which leaves time to pull the image. */
const longestStandstill = 300_000;
const hopelessReasons = ["InvalidImageName", "ErrImageNeverPull"];

function wordsOf({ reason, message, exitCode }: Cause): string {
  return [reason, exitCode && `exit code ${exitCode}`, message?.trim().split("\n").at(-1)].filter(Boolean).join(": ");
}

/** Why a pod does not run, unless that is as it should be. */
function troubleOf({ status = {} }: Pod): Cause | undefined {
  const causes = (status.containerStatuses ?? []).flatMap(({ state = {} }) => state.waiting ?? state.terminated ?? []);
  const unscheduled = status.conditions?.find((each) => each.type === "PodScheduled" && each.status === "False");
  return causes.find(({ reason = "" }) => !["ContainerCreating", "Completed"].includes(reason)) ?? unscheduled;
}

/** Follows a launch from outside, and says how it is going. */
export class Follower {
  /** By the shard's number, as they were last seen. */
  readonly reports = new Map<number, Report>();
  readonly #wire: Wire;
  readonly #launch: Launch;
  readonly #output: Output;
  readonly #said = new Set<string>();
  readonly #namespace: string;

  constructor(wire: Wire, launch: Launch, output: Output) {
    this.#wire = wire;
    this.#launch = launch;
    this.#output = output;
    this.#namespace = `namespaces/${nameOf(launch.id)}`;
  }

  get runIds(): string[] {
    return [...this.reports.values()].flatMap(runsIn);
  }

  /** Resolves when every shard has delivered, and throws the cause when one no longer can. */
  async follow(total: number, signal: AbortSignal): Promise<void> {
    let lastRunning = Date.now();
    for (;;) {
      // The Job is read first: once it has ended, the reports are final.
      const ending = await this.#ending();
      const pods = await this.pods();
      await this.readReports();
      this.#show(pods, total);
      if (this.#delivered() === this.#launch.shards) return;
      if (ending) throw new Error(`the Job has ended without every shard's results: ${wordsOf(ending)}`);
      const hopeless = pods.map(troubleOf).find((cause) => hopelessReasons.includes(cause?.reason ?? ""));
      if (hopeless) throw new Error(`a shard cannot start: ${wordsOf(hopeless)}`);
      if (pods.some(({ status }) => status?.phase === "Running")) lastRunning = Date.now();
      if (Date.now() - lastRunning > scaled(longestStandstill))
        throw new Error(`no shard has been running for ${scaled(longestStandstill) / 1000} s`);
      if (pods.length === 0) await this.#showRefusals();
      await delay(interval, undefined, { signal });
    }
  }

  pods(): Promise<Pod[]> {
    return this.#list(`/api/v1/${this.#namespace}/pods`);
  }

  async readReports(): Promise<void> {
    const all = await this.#list<Report>(reportsPath(this.#launch.id));
    for (let shard = 1; shard <= this.#launch.shards; shard++) {
      const report = all.find(({ metadata }) => metadata.name === reportName(shard));
      if (report) this.reports.set(shard, report);
    }
  }

  async #list<T>(path: string): Promise<T[]> {
    return (await outlast(() => this.#wire.json<{ items?: T[] }>(path))).items ?? [];
  }

  async #ending(): Promise<Cause | undefined> {
    const path = `/apis/batch/v1/${this.#namespace}/jobs/${jobName}`;
    const job = await outlast(() => this.#wire.json<{ status?: { conditions?: Cause[] } }>(path));
    return job.status?.conditions?.find(
      ({ type = "", status }) => /^(Complete|Failed)$/.test(type) && status === "True",
    );
  }

  #delivered(): number {
    return [...this.reports.values()].filter(({ binaryData }) => binaryData?.results).length;
  }

  #show(pods: Pod[], total: number): void {
    for (const pod of pods) {
      const trouble = troubleOf(pod);
      const shard = Number(pod.metadata.labels?.[indexLabel]) + 1;
      if (trouble) this.#sayOnce(`Shard ${shard}, in the pod ${pod.metadata.name}: ${wordsOf(trouble)}`);
    }
    const reports = [...this.reports.values()];
    const counts = statuses.map((status) => reports.reduce((sum, { data }) => sum + Number(data?.[status] ?? 0), 0));
    const done = counts.reduce((sum, count) => sum + count);
    const tally = statuses.map((status, index) => `${counts[index]} ${status}`).join(", ");
    const line = `${done} of ${total}: ${tally}. Shards done: ${this.#delivered()} of ${this.#launch.shards}`;
    // A log gets a line for each twentieth of the run.
    const stage = `${Math.floor((done / total) * 20)} ${this.#delivered()}`;
    if (this.#output.isTTY) this.#output.write(`\r\x1b[K${line}`);
    else this.#sayOnce(line, stage);
  }

  /** Only an event tells why the Job has no pods. */
  async #showRefusals(): Promise<void> {
    for (const event of await this.#list<Cause>(`/api/v1/${this.#namespace}/events`))
      if (event.reason === "FailedCreate") this.#sayOnce(`The Job's pods are refused: ${event.message}`, "refused");
  }

  #sayOnce(line: string, key = line): void {
    if (!this.#said.has(key)) this.#output.write(`${this.#output.isTTY ? "\r\x1b[K" : ""}${printable(line)}\n`);
    this.#said.add(key);
  }
}

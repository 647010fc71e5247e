import type { Scenario } from "../../runner/selection/catalog.ts";
import { type Fate, type Findings, fateOf, isWording } from "./judgement.ts";
import { compile, withCountedLoops } from "./modules.ts";
import type { Ranking } from "./ranking.ts";
import { hashOf } from "./sightings.ts";
import type { Change } from "./sources.ts";
import type { Entry } from "./survey.ts";
import type { Answer, Play } from "./worker.ts";
import { Lost, type Worker } from "./workers.ts";

export interface Result {
  fate: Fate;
  /** The scenario that caught the mutant, or what a client would have seen of it. */
  evidence?: string;
  /** The Rules that failed in a Then. */
  rules: string[];
  plays: number;
  /** More scenarios have to do with it than were run. */
  isCutShort?: boolean;
}

/** An earlier mutant may have left something behind in this worker, or the scenario is unsteady. */
class Spoilt extends Error {}

const mostWorkloads = 3;
/** A mutant is called missed only after so many times the usual number of scenarios. */
const secondChance = 4;
/** A difference counts when each side has shown it in so many more runs. */
const repetitions = 2;

export function failedInThen({ steps }: Scenario, { status, step }: { status: string; step?: number }): boolean {
  if (status !== "failed" || step === undefined) return false;
  const keywords = steps.slice(0, step + 1).map(({ keyword }) => keyword.trim());
  return keywords.findLast((keyword) => /^(Given|When|Then)$/.test(keyword)) === "Then";
}

export function rulesFailedInThen({ scenario }: Entry, answer: Answer): string[] {
  return scenario && failedInThen(scenario, answer) ? scenario.claims : [];
}

/** One mutant in one worker. */
export class Trial {
  readonly #worker: Worker;
  #plays = 0;
  #evidence: string | undefined;
  #differences: number[] = [];

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  /** Throws `Lost` if no cluster starts. */
  async load({ module, text }: Change): Promise<void> {
    await this.#worker.prepare();
    const { status, reason } = await this.#worker.ask({ change: { module, text: withCountedLoops(compile(text)) } });
    if (status === "failed") throw new Lost(`no cluster starts: ${reason?.split("\n")[0]}`);
  }

  /** A failure counts only if the original then passes in the same process, and the mutant fails again. */
  async #play(entry: Entry, sight?: Play["sight"]): Promise<Answer> {
    const answer = await this.#ask(entry, "mutant", sight);
    if (answer.status !== "failed") return answer;
    await this.#onOriginal(entry);
    return this.#ask(entry, "mutant", sight);
  }

  /** Plays until the misses outnumber the Rules that fail in a Then by so many. The original must pass the last of those. */
  async rulesBrokenAmong(entries: Iterable<Entry>, mostMisses: number): Promise<string[]> {
    const rules: string[] = [];
    let broken: Entry | undefined;
    let misses = 0;
    for (const entry of entries) {
      if (entry.scenario?.claims.every((rule) => rules.includes(rule))) continue;
      const failed = rulesFailedInThen(entry, await this.#ask(entry, "mutant", undefined));
      rules.push(...failed);
      if (failed.length > 0) broken = entry;
      else if (++misses >= mostMisses + rules.length) break;
    }
    if (broken) await this.#onOriginal(broken);
    return rules;
  }

  async judge(change: Change, candidates: ReturnType<Ranking["candidatesFor"]>, most: number): Promise<Result> {
    const { scenarios, workloads, wasTriggered } = candidates;
    const result = (findings: Partial<Findings>, more?: Partial<Result>): Result => ({
      fate: fateOf({ differences: this.#differences, wasTriggered, ...findings }),
      evidence: this.#evidence,
      rules: [],
      plays: this.#plays,
      ...more,
    });
    const caught = (by: Entry, answer: Answer): Result =>
      result({ hasFailed: true }, { evidence: by.name, rules: rulesFailedInThen(by, answer) });
    if (scenarios.length + workloads.length === 0) return result({});
    const { isUsed } = this.#worker;
    let entry: Entry | undefined;
    try {
      await this.load(change);
      for (entry of [...scenarios.slice(0, most), ...workloads.slice(0, mostWorkloads)]) {
        const isSeen = !this.#differences.every(isWording);
        if (isSeen && !entry.scenario) break;
        const answer = await this.#play(entry, isSeen ? undefined : "hashes");
        if (answer.status === "failed") return caught(entry, answer);
        if (answer.hashes) await this.#compare(entry, answer.hashes);
      }
      const limit =
        fateOf({ differences: this.#differences, wasTriggered }) === "harmless" ? most : most * secondChance;
      for (entry of scenarios.slice(most, limit)) {
        const answer = await this.#play(entry);
        if (answer.status === "failed") return caught(entry, answer);
      }
      return result({}, { isCutShort: scenarios.length > limit });
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      await this.#worker.stop();
      // What an earlier mutant has left running may be to blame.
      if (isUsed) throw new Spoilt(error.message);
      const evidence = entry ? `${entry.name}: ${error.message}` : error.message;
      // A workload catches nothing, even by a crash.
      return result(entry && !entry.scenario ? { differences: [hashOf(evidence)] } : { isFatal: true }, { evidence });
    }
  }

  async #compare(entry: Entry, hashes: Int32Array): Promise<void> {
    const { baseline } = entry;
    const runs = [hashes];
    const lines: string[] = [];
    const news = (): number[] => {
      const all = Object.values(baseline.differences(runs)).flat();
      return this.#differences.length > 0 ? all.filter((hash) => !isWording(hash)) : all;
    };
    for (let round = 0; round < repetitions; round++) {
      if (!baseline.isUnusual(hashes) || news().length === 0) return;
      const original = await this.#onOriginal(entry, "lines");
      baseline.add(original.hashes ?? []);
      if (!baseline.isUnusual(hashes)) return;
      const again = await this.#ask(entry, "mutant", "lines");
      if (again.hashes) runs.push(again.hashes);
      lines.push(...(again.lines ?? []).map((line) => `+${line}`), ...(original.lines ?? []).map((line) => `-${line}`));
    }
    const found = news();
    if (found.length === 0) return;
    this.#differences = found;
    const telling = found.find((hash) => !isWording(hash)) ?? found[0];
    this.#evidence = `${entry.name}: ${lines.find((line) => hashOf(line.slice(1)) === telling)?.slice(0, 240)}`;
  }

  async #onOriginal(entry: Entry, sight?: Play["sight"]): Promise<Answer> {
    const answer = await this.#ask(entry, "original", sight).catch(() => undefined);
    if (answer?.status === "passed") return answer;
    await this.#worker.stop();
    throw new Spoilt(`${entry.name} fails on the original: ${answer?.reason?.split("\n")[0] ?? "the worker is lost"}`);
  }

  #ask({ piece, effort }: Entry, on: Play["on"], sight: Play["sight"]): Promise<Answer> {
    this.#plays++;
    return this.#worker.ask({ piece, on, sight }, effort);
  }
}

/** Starts over once in a new process, if the worker is spoilt. After that the mutant itself has spoilt it. */
export async function inCleanWorker<T>(
  worker: Worker,
  task: (trial: Trial) => Promise<T>,
  spoilt: (reason: string) => T,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task(new Trial(worker));
    } catch (error) {
      if (!(error instanceof Spoilt)) throw error;
      if (attempt === 2) return spoilt(error.message);
    }
  }
}

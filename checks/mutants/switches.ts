import type { Job } from "../../runner/execution/job.ts";
import { describe, type Mutant } from "./mutants.ts";
import type { Ranking } from "./ranking.ts";
import { isHit } from "./recorder.ts";
import type { Entry, Survey } from "./survey.ts";
import { rulesFailedInThen } from "./trial.ts";
import type { Answer } from "./worker.ts";
import { Lost, type Worker } from "./workers.ts";

interface Switch {
  mutant: Mutant;
  probe: number;
  rarity: number;
  words: string[];
  /** How many scenarios it has made fail in a Then, and on how many it was tried. */
  wins: number;
  tries: number;
  /** It has cost a worker, which takes long to replace. */
  isRuinous?: boolean;
}

/** Rarer probes are often only those of what a process works out once. */
const rareEnough = 5;
/** What over a third of the scenarios meet says little about one of them. */
const leastRarity = 1;
/** A condition that the set-up meets too is likely to break the set-up. */
const bonusAfterSetUp = 4;
/** In tries. */
const costOfWorker = 10;
const weightOfRecord = 6;
/** With each switch that has been tried in vain, the others of its file count for so much less. */
const wearOfFile = 1;

/** Makes scenarios fail by the mutants that force a condition. A worker with probes switches to one at no cost. */
export class Switches {
  readonly #ranking: Ranking;
  readonly #all: Switch[];

  constructor({ modules }: Survey, ranking: Ranking, mutants: Mutant[]) {
    this.#ranking = ranking;
    this.#all = mutants.flatMap((mutant) => {
      const probe = modules.get(mutant.module)?.switchOf(mutant);
      if (probe === undefined) return [];
      return { mutant, probe, rarity: ranking.rarityOf(probe), words: ranking.wordsAbout(mutant), wins: 0, tries: 0 };
    });
  }

  /** Describes a mutant on which one of a Rule's scenarios fails in a Then. The two that come first share the tries. */
  async witnessOf(entries: Entry[], worker: Worker, tries: number): Promise<string | undefined> {
    const chosen = entries.slice(0, 2);
    for (const entry of chosen) {
      const found = await this.#search(entry, worker, tries / chosen.length);
      if (found) return describe(found.mutant);
    }
    return undefined;
  }

  async #search(entry: Entry, worker: Worker, tries: number): Promise<Switch | undefined> {
    const play = async (piece: Job, flip?: number): Promise<Answer | undefined> => {
      await worker.prepare();
      const answer = worker.ask({ piece, on: "original", flip }, entry.effort);
      return answer.catch((error) => (error instanceof Lost ? undefined : Promise.reject(error)));
    };
    const job = entry.piece as Job;
    const setUpSteps = entry.scenario?.steps.findIndex(({ keyword }) => /^(When|Then)/.test(keyword));
    const setUp = setUpSteps ? await play({ ...job, sentences: job.sentences.slice(0, setUpSteps) }) : undefined;
    const candidates = this.#scored(entry, setUp?.bits);
    for (let left = tries; left > 0 && candidates.length > 0; left--) {
      const { option } = candidates.sort((a, b) => a.score - b.score).pop() as (typeof candidates)[number];
      for (const other of candidates)
        if (other.option.mutant.module === option.mutant.module) other.score -= wearOfFile;
      option.tries++;
      const answer = await play(job, option.probe);
      if (answer?.status === "passed") continue;
      // What a mutant has left in the process must not be blamed on the next.
      option.isRuinous ||= !answer || (await play(job))?.status !== "passed";
      if (!answer || option.isRuinous) {
        left -= costOfWorker;
        await worker.stop();
      } else if (rulesFailedInThen(entry, answer).length > 0) {
        option.wins++;
        return option;
      }
    }
    return undefined;
  }

  #scored(entry: Entry, setUp: Uint8Array | undefined): { option: Switch; score: number }[] {
    return this.#all
      .filter(({ probe, rarity, isRuinous }) => rarity >= leastRarity && !isRuinous && isHit(entry.bits, probe))
      .map((option) => ({
        option,
        score:
          Math.min(option.rarity, rareEnough) +
          this.#ranking.likeness(option.words, entry) / 3 +
          (setUp && isHit(setUp, option.probe) ? 0 : bonusAfterSetUp) +
          (weightOfRecord * (option.wins + 0.25)) / (option.tries + 1),
      }));
  }
}

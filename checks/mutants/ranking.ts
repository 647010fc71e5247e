import type { Mutant } from "./mutants.ts";
import type { ProbedModule } from "./probes.ts";
import { isHit } from "./recorder.ts";
import type { Entry, Survey } from "./survey.ts";

/** So many lines around a mutant tell what it is about. */
const nearby = 12;
/** What a process works out once is reached by one scenario and used by many, so these are added to the few that reach it. */
const leastCandidates = 6;

function wordsOf(text: string): Set<string> {
  return new Set((text.match(/[A-Za-z]{3,}/g) ?? []).map((word) => word.toLowerCase().replace(/s$/, "")));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Knows which pieces have to do with a mutant, and which of them are likeliest to catch it cheaply. */
export class Ranking {
  readonly #survey: Survey;
  /** By probe and by word, how many entries have it. */
  readonly #hits: Uint32Array;
  readonly #uses = new Map<string, number>();
  readonly #words = new Map<Entry, Set<string>>();
  readonly #triggers = new Map<Mutant, number | undefined>();

  constructor(survey: Survey) {
    this.#survey = survey;
    const hits = new Uint32Array(survey.startBits.length * 8);
    for (const entry of survey.entries) {
      entry.bits.forEach((byte, at) => {
        for (let bit = 0; byte >> bit; bit++) hits[at * 8 + bit] = (hits[at * 8 + bit] as number) + ((byte >> bit) & 1);
      });
      const words = wordsOf(entry.text);
      this.#words.set(entry, words);
      for (const word of words) this.#uses.set(word, (this.#uses.get(word) ?? 0) + 1);
    }
    this.#hits = hits;
  }

  /** The probe that a run must hit to differ. A mutant of what is worked out at the start, such as a table, has none. */
  triggerOf(mutant: Mutant): number | undefined {
    if (!this.#triggers.has(mutant)) {
      const { reach, infection = reach } = this.#moduleOf(mutant).triggersOf(mutant);
      this.#triggers.set(mutant, infection);
    }
    return this.#triggers.get(mutant);
  }

  /** The fewer entries hit a probe, the more it says about those that do. */
  rarityOf(probe: number): number {
    return this.#rarity(this.#hits[probe] ?? 0);
  }

  /** The words of the mutant's line, of the declaration around it and of its file's name. */
  wordsAbout(mutant: Mutant): string[] {
    const text = this.#survey.sources[mutant.module] as string;
    const line = text.slice(text.lastIndexOf("\n", mutant.start) + 1, text.indexOf("\n", mutant.start));
    const name = `${this.#declarationOf(mutant)} ${mutant.module.split("/").at(-1)}`;
    return [
      ...wordsOf(`${line} ${mutant.original.slice(0, 200)} ${name} ${name.replace(/[A-Z]/g, " $&").replace("-", "")}`),
    ];
  }

  likeness(words: string[], entry: Entry): number {
    const own = this.#words.get(entry) as Set<string>;
    return sum(words.filter((word) => own.has(word)).map((word) => this.#rarity(this.#uses.get(word) ?? 0)));
  }

  /** In the order in which to try them. */
  candidatesFor(mutant: Mutant): { scenarios: Entry[]; workloads: Entry[]; wasTriggered: boolean } {
    const { entries, startBits } = this.#survey;
    const trigger = this.triggerOf(mutant);
    const isInAll = trigger === undefined || isHit(startBits, trigger);
    const triggering = new Set(entries.filter(({ bits }) => trigger !== undefined && isHit(bits, trigger)));
    if (!isInAll && triggering.size === 0) return { scenarios: [], workloads: [], wasTriggered: false };
    const pool = isInAll || triggering.size < leastCandidates ? entries : [...triggering];
    const ranked = this.#ranked(mutant, pool);
    const ordered = [
      ...ranked.filter((entry) => triggering.has(entry)),
      ...ranked.filter((entry) => !triggering.has(entry)),
    ];
    const chosen = isInAll ? ordered : ordered.slice(0, Math.max(triggering.size, leastCandidates));
    return {
      scenarios: chosen.filter(({ scenario }) => scenario),
      workloads: chosen.filter(({ scenario }) => !scenario),
      wasTriggered: [...triggering].some(({ scenario }) => scenario),
    };
  }

  /** A Rule's further scenarios count for less, since they tend to agree with its first. */
  #ranked(mutant: Mutant, pool: Entry[]): Entry[] {
    const words = this.wordsAbout(mutant);
    const probes = this.#probesAbout(mutant).map((probe) => ({ probe, rarity: this.rarityOf(probe) }));
    const scored = pool.map((entry) => {
      const rarities = probes.filter(({ probe }) => isHit(entry.bits, probe)).map(({ rarity }) => rarity);
      const closeness = Math.max(0, ...rarities) + Math.sqrt(sum(rarities));
      const cost = 60 + entry.effort.cpu + entry.effort.idle / 3;
      return { entry, score: (1 + closeness + this.likeness(words, entry)) / Math.sqrt(cost) };
    });
    const places = new Map<string | undefined, number>();
    for (const each of scored.sort((a, b) => b.score - a.score)) {
      const rule = each.entry.scenario?.claims[0] ?? each.entry.name;
      const place = places.get(rule) ?? 0;
      places.set(rule, place + 1);
      each.score /= 1 + place / 8;
    }
    return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
  }

  /** Those near the mutant, and those where its declaration is used. */
  #probesAbout(mutant: Mutant): number[] {
    const { sources, modules } = this.#survey;
    const { lines, first } = this.#moduleOf(mutant);
    const near = lines.flatMap((line, index) => (Math.abs(line - mutant.line) <= nearby ? [first + index] : []));
    const name = this.#declarationOf(mutant);
    if (this.triggerOf(mutant) !== undefined || !name) return near;
    const file = `/${mutant.module.split("/").at(-1)}.ts"`;
    const uses = [...modules].flatMap(([module, probed]) => {
      const text = sources[module] as string;
      if (module !== mutant.module && !text.includes(file)) return [];
      return probed.probesAt([...text.matchAll(new RegExp(`\\b${name}\\b`, "g"))].map(({ index }) => index));
    });
    return [...new Set([...near, ...uses])];
  }

  #declarationOf({ module, start }: Mutant): string {
    const before = (this.#survey.sources[module] as string).slice(0, start);
    return [...before.matchAll(/^(?:export )?(?:const|class|(?:async )?function) (\w+)/gm)].at(-1)?.[1] ?? "";
  }

  #moduleOf({ module }: Mutant): ProbedModule {
    return this.#survey.modules.get(module) as ProbedModule;
  }

  #rarity(count: number): number {
    return Math.log((this.#survey.entries.length + 1) / (count + 1));
  }
}

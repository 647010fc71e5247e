import { builtText } from "../faults/mutant.ts";
import { type Trial, trialsOf } from "../faults/trials.ts";
import { Cache, digestOf } from "./cache.ts";
import { breaksInCopy } from "./copies.ts";
import { changeOf, describe, type Mutant } from "./mutants.ts";
import type { Ranking } from "./ranking.ts";
import { isHit } from "./recorder.ts";
import type { Change } from "./sources.ts";
import type { Entry, Survey } from "./survey.ts";
import { Switches } from "./switches.ts";
import { inCleanWorker } from "./trial.ts";
import { Lost, onWorkers, Worker } from "./workers.ts";

/** A mutant or a fault, and the scenarios of one Rule to try it on. */
interface Attempt {
  name: string;
  change(): Change;
  entries: Entry[];
  trigger?: number;
}

/** These take away or force a whole piece of behaviour. */
const blunt = /^(ConditionalExpression|BlockStatement|ArrowFunction|ObjectLiteral|BooleanLiteral|MethodExpression)$/;
/** So many switches are tried for each mutant that would have to be loaded. */
const switchesForMutant = 2;
const shortlist = 400;
const mostOfModule = 3;
/** Rarer probes are often only those of what a process works out once. */
const rareEnough = 5;

/** Looks, for each Rule, for a mutant or a fault that makes it fail in a Then. */
export class Witnesses {
  /** By Rule, what made it fail. */
  readonly found = new Map<string, string>();
  readonly #survey: Survey;
  readonly #ranking: Ranking;
  readonly #mutants: { mutant: Mutant; name: string; trigger: number; rarity: number }[];
  readonly #switches: Switches;
  readonly #entries = new Map<string, Entry[]>();

  constructor(survey: Survey, ranking: Ranking, mutants: Mutant[]) {
    this.#survey = survey;
    this.#ranking = ranking;
    this.#switches = new Switches(survey, ranking, mutants);
    this.#mutants = mutants
      .filter(({ mutator }) => blunt.test(mutator))
      .flatMap((mutant) => {
        const trigger = ranking.triggerOf(mutant);
        return trigger === undefined
          ? []
          : [{ mutant, name: describe(mutant), trigger, rarity: ranking.rarityOf(trigger) }];
      })
      .sort((a, b) => b.rarity - a.rarity);
    for (const entry of survey.entries.toSorted((a, b) => a.effort.cpu - b.effort.cpu))
      for (const rule of entry.scenario?.claims ?? [])
        this.#entries.set(rule, [...(this.#entries.get(rule) ?? []), entry]);
  }

  get rules(): string[] {
    return [...new Set(this.#survey.scenarios.flatMap(({ claims }) => claims))].sort();
  }

  /** What was found for a Rule is kept until the text of its scenarios changes. */
  async search(rules: string[], workers: Worker[], most: number): Promise<void> {
    const cache = new Cache<string>("witnesses");
    const textsOf = (rule: string): string[] =>
      this.#entries
        .get(rule)
        ?.map(({ text }) => text)
        .sort() ?? [rule];
    const keys = new Map(this.rules.map((rule) => [rule, digestOf(textsOf(rule))]));
    for (const [rule, key] of keys) {
      const known = cache.peek(key);
      if (known) this.found.set(rule, known);
    }
    const save = async (): Promise<void> => {
      for (const [rule, name] of this.found) await cache.get(keys.get(rule), async () => name);
      cache.save();
    };
    const note = async (rule: string): Promise<void> => {
      console.log(`${rule}: ${this.found.get(rule) ?? "not seen to fail"}`);
      await save();
    };
    const trials = await trialsOf([]);
    await onWorkers(rules, workers, async (rule, worker) => {
      if (
        await this.#isBrokenByFault(
          trials.filter(({ fault }) => fault.caughtBy === rule),
          rule,
          worker,
        )
      )
        await note(rule);
    });
    // Much of a failing scenario's time is a wait, so these outnumber the cores.
    const probed = [...workers, ...workers].map(() => new Worker(this.#survey.withProbes));
    await onWorkers(rules, probed, async (rule, worker) => {
      if (this.found.has(rule)) return;
      const name = await this.#switches.witnessOf(this.#entries.get(rule) ?? [], worker, most * switchesForMutant);
      if (name === undefined) return;
      this.found.set(rule, name);
      await note(rule);
    }).finally(() => Promise.all(probed.map((worker) => worker.stop())));
    await onWorkers(rules, workers, async (rule, worker) => {
      if (this.found.has(rule)) return;
      await this.#tryInTurn(this.#attemptsFor(rule).slice(0, most), rule, worker);
      await note(rule);
    });
    await save();
  }

  async #tryInTurn(attempts: Attempt[], rule: string, worker: Worker): Promise<void> {
    for (const attempt of attempts) if (!this.found.has(rule)) await this.#try(attempt, rule, worker);
  }

  async #isBrokenByFault(trials: Trial[], rule: string, worker: Worker): Promise<boolean> {
    if (this.found.has(rule)) return false;
    const loadable = trials.filter(({ fault }) => `reference-impl/${fault.file}` in this.#survey.sources);
    const attempts = loadable.map(
      ({
        fault: {
          name,
          file,
          replace: [right, wrong],
        },
      }) => ({
        name: `the fault "${name}"`,
        change: () => ({ module: `reference-impl/${file}`, text: builtText(file).split(right).join(wrong) }),
        entries: this.#entries.get(rule) ?? [],
      }),
    );
    await this.#tryInTurn(attempts, rule, worker);
    for (const trial of trials)
      if (!this.found.has(rule) && (await breaksInCopy(trial, this.#survey.scenarios)))
        this.found.set(rule, `the fault "${trial.fault.name}"`);
    return this.found.has(rule);
  }

  /**
   * The mutants that few other scenarios reach, and whose words are the Rule's. They take turns with those that have
   * made another Rule fail, which are known to break something and to spare the set-up.
   */
  #attemptsFor(rule: string): Attempt[] {
    const own = this.#entries.get(rule) ?? [];
    const proven = new Set(this.found.values());
    const attempts = new Map<string, Attempt & { module: string; score: number }>();
    for (const { mutant, name, trigger, rarity } of this.#mutants) {
      const place = `${mutant.module}:${mutant.line}`;
      if (!proven.has(name) && (attempts.size >= shortlist || attempts.has(place))) continue;
      const entries = own.filter(({ bits }) => isHit(bits, trigger)).slice(0, 2);
      if (!entries[0]) continue;
      const score =
        Math.min(rarity, rareEnough) + this.#ranking.likeness(this.#ranking.wordsAbout(mutant), entries[0]) / 2;
      const change = (): Change => changeOf(mutant, this.#survey.sources);
      attempts.set(place, { name, change, entries, trigger, score, module: mutant.module });
    }
    const ranked = [...attempts.values()].sort((a, b) => b.score - a.score);
    const old = ranked.filter(({ name }) => proven.has(name));
    const fresh = ranked.filter(({ name }) => !proven.has(name));
    const varied = fresh.filter(
      (each) => fresh.filter(({ module }) => module === each.module).indexOf(each) < mostOfModule,
    );
    return varied.flatMap((attempt, index) => [attempt, ...old.slice(index, index + 1)]);
  }

  /** Those of the same feature first. */
  #bystanders(trigger: number | undefined, beside: string): Entry[] {
    if (trigger === undefined) return [];
    const file = this.#entries.get(beside)?.[0]?.scenario?.file;
    const isNear = ({ scenario }: Entry): number => Number(scenario?.file === file);
    return [...this.#entries]
      .filter(([rule]) => rule !== beside && !this.found.has(rule))
      .flatMap(([, entries]) => entries.find(({ bits }) => isHit(bits, trigger)) ?? [])
      .sort((a, b) => isNear(b) - isNear(a));
  }

  async #try({ name, change, entries, trigger }: Attempt, rule: string, worker: Worker): Promise<void> {
    await inCleanWorker(
      worker,
      async (trial) => {
        await trial.load(change());
        // It takes time to load a mutant, so it is also tried on other Rules that trigger it.
        const mostMisses = trigger === undefined ? entries.length : Math.max(entries.length, 2);
        const broken = await trial.rulesBrokenAmong([...entries, ...this.#bystanders(trigger, rule)], mostMisses);
        for (const each of broken) this.found.set(each, name);
      },
      () => {},
    ).catch((error) => {
      if (!(error instanceof Lost)) throw error;
    });
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import type { Field } from "./fields.ts";
import type { Depth, Finding, Lead } from "./records.ts";
import type { Surveyed } from "./survey.ts";
import type { Tampering } from "./tampering.ts";
import { isKeeper } from "./veil.ts";
import { perform } from "./workers.ts";

/** How many scenarios are tried for one depth of one field. */
const mostTries: Record<Depth, number> = { effect: 6, reported: 4, dropped: 0, stored: 3 };
/** A request that is wrongly kept waiting fails its scenario only when its own time is up. */
const patienceWithLead = 150_000;
const faults: Record<Depth, keyof Tampering> = {
  effect: "ignored",
  reported: "withheld",
  dropped: "dropped",
  stored: "withheld",
};

/** The words of the code that acts on objects. A field that is not among them has no effect to look for. */
export function actorsWords(component = ""): Set<string> {
  const folder = packagePath("dist", "reference-impl", component);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".js") && !isKeeper(file));
  return new Set(files.flatMap((file) => readFileSync(file, "utf8").match(/x-kubernetes[\w-]+|\w+/g) ?? []));
}

const words: Set<string> = actorsWords();

function concerns({ id, name, isReport }: Field, depth: Depth, { sent, served }: Surveyed): boolean {
  if (depth === "reported") return isReport && served.has(id) && !sent.has(id);
  return sent.has(id) && (depth === "stored" || words.has(name));
}

/** First the Rule that noticed last time, then those that name the field, and one scenario of each Rule before a second. */
function candidates(field: Field, depth: Depth, all: Surveyed[], earlier: Finding | undefined): Surveyed[] {
  // As a key of a manifest, a part of a path or a whole cell, and not as a word of a sentence.
  const name = field.name.replace("$", "");
  const naming = new RegExp(`[."]${name}\\b|\\b${name}:`);
  const turns = new Map<string | undefined, number>();
  const ranked = all
    .filter((each) => concerns(field, depth, each))
    .sort((a, b) => a.milliseconds - b.milliseconds)
    .map((each) => {
      const { claims, tags } = each.scenario;
      const isNamed = naming.test(each.text);
      const turn = turns.get(`${claims[0]} ${isNamed}`) ?? 0;
      turns.set(`${claims[0]} ${isNamed}`, turn + 1);
      const isEarlier = earlier?.depth === depth && earlier.rule === claims[0];
      const isRoundTrip = each.text.includes("has all that was written");
      const isApt = isEarlier || (depth === "stored" && isRoundTrip);
      const penalty = Number(!isNamed) * 4 + Number(tags.includes("@disruptive")) / 2 + (isRoundTrip ? 100 : 0);
      return { each, rank: isApt ? penalty - 1000 : penalty + turn };
    });
  const best = ranked.sort((a, b) => a.rank - b.rank).filter(({ rank }) => rank < 100);
  return best.slice(0, mostTries[depth]).map(({ each }) => each);
}

const controls = new Map<string, Promise<boolean>>();

/** If the same scenario passes on a true reference, the field was the cause. */
function passesUntampered(scenario: Scenario): Promise<boolean> {
  const control = controls.get(scenario.id) ?? perform(scenario).then(({ status }) => status === "passed");
  controls.set(scenario.id, control);
  return control;
}

async function notices(scenario: Scenario, { id }: Field, depth: Depth, patience?: number): Promise<boolean> {
  const { status } = await perform(scenario, { [faults[depth]]: id }, patience);
  return status === "failed" && passesUntampered(scenario);
}

/** Every scenario of the lead's Rule is tried, whatever the survey says of it. */
export async function followLead(field: Field, all: Surveyed[], { rule, depths }: Lead): Promise<Finding | undefined> {
  const own = all.filter(({ scenario }) => scenario.claims[0] === rule);
  for (const depth of depths)
    for (const { scenario } of own) if (await notices(scenario, field, depth, patienceWithLead)) return { depth, rule };
  return undefined;
}

/** The most that some scenario is seen to check of the field. */
export async function tryField(field: Field, all: Surveyed[], earlier?: Finding): Promise<Finding | undefined> {
  const depths: Depth[] = field.isReport ? ["reported", "effect", "stored"] : ["effect", "stored"];
  for (const depth of depths) {
    for (const { scenario } of candidates(field, depth, all, earlier)) {
      if (await notices(scenario, field, depth)) return { depth, rule: scenario.claims[0] as string };
    }
  }
  return undefined;
}

import parseTags from "@cucumber/tag-expressions";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { readFeatures, type Scenario } from "./catalog.ts";

export interface Selection {
  tags?: string;
  profile?: "quick" | "core" | "all";
  /** Such as `2/4`. */
  shard?: string;
}

function tagFilter(expression: string): (tags: string[]) => boolean {
  try {
    const parsed = parseTags(expression);
    const bare = expression.split(/[\s()]+/).find((word) => !/^(@.*|and|or|not|)$/.test(word));
    if (bare !== undefined) throw new Error(`a tag starts with @, and "${bare}" does not`);
    return (tags) => parsed.evaluate(tags);
  } catch (error) {
    throw new CannotRun(`bad tag expression "${expression}": ${messageOf(error).replace(/^.*syntax error: /, "")}`);
  }
}

/** Parsing every bundled file is a quarter of a short run. Without `not`, a match needs one of the tags in its file. */
function mayMatch(expression: string): ((file: string) => boolean) | undefined {
  const tags = expression.match(/@[^\s()]+/g);
  if (tags === null || /\bnot\b|\\/.test(expression)) return undefined;
  return (file) => {
    const text = readText(file);
    return tags.some((tag) => text.includes(tag));
  };
}

function shardFilter(shard: string): (index: number) => boolean {
  const [, own = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(shard) ?? []).map(Number);
  if (own < 1 || own > count) throw new CannotRun(`bad shard "${shard}": give I/N with I from 1 to N`);
  return (index) => index % count === own - 1;
}

export function select(paths: readonly string[], { tags = "", profile = "all", shard = "1/1" }: Selection): Scenario[] {
  const matches = tagFilter(tags);
  const isOwn = shardFilter(shard);
  const isCore = (scenario: Scenario): boolean => scenario.subject !== "bundled" && !scenario.tags.includes("@detail");
  const isSampled = (scenario: Scenario): boolean => profile !== "quick" || scenario.tags.includes("@quick");
  const needed = profile === "quick" ? "@quick" : tags;
  const selected = readFeatures(paths, paths.length === 0 ? mayMatch(needed) : undefined)
    .flatMap(({ scenarios }) => scenarios)
    .filter((scenario) => matches(scenario.tags) && (profile === "all" || isCore(scenario)) && isSampled(scenario))
    .filter((_, index) => isOwn(index));
  if (selected.length === 0) throw new CannotRun(`no scenario matches the selection${tags && ` "${tags}"`}`);
  return selected;
}

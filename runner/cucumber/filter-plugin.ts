import { dirname, resolve } from "node:path";
import type { Plugin } from "@cucumber/cucumber/api";
import type { Pickle } from "@cucumber/messages";
import { placeOf } from "../selection/plan.ts";

/**
 * Spreads each area over the whole run, so that scenarios which wait for a node overlap with those that keep the server
 * busy. Those that share a lock come first, or they would be left to run one by one at the end.
 */
function interleaved<T extends { pickle: Pickle }>(all: readonly T[]): T[] {
  const areas = new Map<string, T[]>();
  for (const each of all) areas.set(dirname(each.pickle.uri), [...(areas.get(dirname(each.pickle.uri)) ?? []), each]);
  const hasLock = ({ pickle }: T): boolean => pickle.tags.some(({ name }) => name.startsWith("@exclusive:"));
  return [...areas.values()]
    .flatMap((area) => area.map((each, index) => ({ each, place: hasLock(each) ? -1 : index / area.length })))
    .sort((a, b) => a.place - b.place)
    .map(({ each }) => each);
}

/** Lets through the scenarios that the runner selected. */
const plugin: Plugin<{ places: string[]; interleaves: boolean }> = {
  type: "plugin",
  coordinator({ transform, options, environment }) {
    const places = new Set(options.places);
    transform("pickles:filter", (all) =>
      all.filter(({ pickle, location }) => places.has(placeOf(resolve(environment.cwd, pickle.uri), location.line))),
    );
    if (options.interleaves) transform("pickles:order", interleaved);
  },
};

export default plugin;

import { resolve } from "node:path";
import type { Plugin } from "@cucumber/cucumber/api";
import { placeOf } from "../plan.ts";

/** Lets through the scenarios that the runner selected. */
const plugin: Plugin<{ places: string[] }> = {
  type: "plugin",
  coordinator({ transform, options, environment }) {
    const places = new Set(options.places);
    transform("pickles:filter", (all) =>
      all.filter(({ pickle, location }) => places.has(placeOf(resolve(environment.cwd, pickle.uri), location.line))),
    );
  },
};

export default plugin;

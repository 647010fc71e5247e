import { readdirSync } from "node:fs";
import { importOutside } from "../../adapters/outside.ts";
import { definitions, type StepDefinition } from "../../steps/language/define.ts";
import { type ParameterType, parameterTypes } from "../../steps/language/parameters.ts";
import { stepsVariable } from "../selection/plan.ts";

export interface Vocabulary {
  definitions: StepDefinition[];
  parameterTypes: ParameterType[];
}

/** Imports every file of steps/, which registers its steps. */
export async function loadVocabulary(): Promise<Vocabulary> {
  const folder = new URL("../../steps/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /(?<!\.d|\.test)\.[jt]s$/.test(name),
  );
  // One after another, so that the steps always have the same order.
  for (const name of files.sort()) await import(new URL(name, folder).href);
  for (const path of JSON.parse(process.env[stepsVariable] ?? "[]")) await importOutside(path);
  return { definitions, parameterTypes };
}

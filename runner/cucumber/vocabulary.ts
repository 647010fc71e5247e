import { importOutside } from "../../adapters/outside.ts";
import { definitions, type StepDefinition } from "../../steps/language/define.ts";
import { type ParameterType, parameterTypes } from "../../steps/language/parameters.ts";
import { stepsVariable } from "../selection/plan.ts";

export interface Vocabulary {
  definitions: StepDefinition[];
  parameterTypes: ParameterType[];
}

/** Registers the bundled steps, and the user's. */
export async function loadVocabulary(): Promise<Vocabulary> {
  await import("./bundled-steps.ts");
  for (const path of JSON.parse(process.env[stepsVariable] ?? "[]")) await importOutside(path);
  return { definitions, parameterTypes };
}

import { CucumberExpression, ParameterType, ParameterTypeRegistry } from "@cucumber/cucumber-expressions";
import type { ParameterType as OwnParameterType } from "../../steps/language/define.ts";

export interface Vocabulary {
  definitions: { pattern: string; isFormer?: boolean }[];
  parameterTypes: OwnParameterType[];
}

/** Each current step's pattern as `source`, and what it matches as `regexp`. */
export function expressionsOf({ definitions, parameterTypes }: Vocabulary): CucumberExpression[] {
  const registry = new ParameterTypeRegistry();
  for (const { name, regexp } of parameterTypes) registry.defineParameterType(new ParameterType(name, regexp, null));
  return definitions
    .filter(({ isFormer }) => !isFormer)
    .map(({ pattern }) => new CucumberExpression(pattern, registry));
}

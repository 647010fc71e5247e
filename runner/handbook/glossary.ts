import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYaml } from "../../common/yaml.ts";

/** What the steps mean, in words. */
export interface Glossary {
  /** `steps` has the meanings by pattern. */
  groups: { title: string; about: string; steps: Record<string, string> }[];
  parameters: Record<string, string>;
}

export const glossaryFile = "fixtures/handbook/steps.yaml";

export function readGlossary(): Glossary {
  return parseYaml(readText(packagePath(glossaryFile))) as Glossary;
}

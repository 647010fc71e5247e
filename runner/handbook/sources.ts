import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYaml } from "../../common/yaml.ts";

/** A page or a file of upstream that describes some Rules. */
export interface Source {
  title: string;
  url: string;
  rules: string[];
}

export function readSources(): Source[] {
  return parseYaml(readText(packagePath("fixtures", "sources.yaml"))) as Source[];
}

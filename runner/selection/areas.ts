import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { isObject } from "../../common/json.ts";
import { readYamlFile } from "../../common/yaml-files.ts";

/** What a folder of features says about itself in its `area.yaml`, which it need not have. */
export interface Area {
  /** The folder's name. */
  name: string;
  title: string;
  /** What happens to a pod here. The areas with a story make up the life of a pod. */
  story?: string;
  /** Areas are shown from the lowest to the highest. */
  order?: number;
  /** Further names for `@requires` and `@client-requires`, each with its meaning. */
  capabilities?: Record<string, string>;
}

const isText = (value: unknown): boolean => typeof value === "string";

const fields: Record<string, [fits: (value: unknown) => boolean, wanted: string]> = {
  title: [isText, "a text"],
  story: [isText, "a text"],
  order: [(value) => typeof value === "number", "a number"],
  capabilities: [(value) => isObject(value) && Object.values(value).every(isText), "a map of names to their meanings"],
};

function check(content: unknown): void {
  if (!isObject(content)) throw new Error(`expected a map with any of ${Object.keys(fields).join(", ")}`);
  for (const [name, value] of Object.entries(content)) {
    const [fits, wanted] = Object.hasOwn(fields, name) ? (fields[name] ?? []) : [];
    if (fits === undefined) throw new Error(`unknown field "${name}": choose ${Object.keys(fields).join(", ")}`);
    if (!fits(value)) throw new Error(`${name} must be ${wanted}`);
  }
}

export function readArea(folder: string): Area {
  const file = join(folder, "area.yaml");
  try {
    const content = (existsSync(file) && readYamlFile(file)) || {};
    check(content);
    return { name: basename(folder), title: basename(folder), ...content };
  } catch (error) {
    throw new CannotRun(`${file}: ${messageOf(error)}`);
  }
}

/** A folder's `former-ids.yaml`: the ids that its scenarios have had, each with the present one. An outline is named without a row. */
export function readFormerIds(folder: string): Record<string, string> {
  const file = join(folder, "former-ids.yaml");
  try {
    const content = (existsSync(file) && readYamlFile(file)) || {};
    if (!isObject(content) || !Object.values(content).every(isText))
      throw new Error("expected a map of former ids to present ones");
    return content as Record<string, string>;
  } catch (error) {
    throw new CannotRun(`${file}: ${messageOf(error)}`);
  }
}

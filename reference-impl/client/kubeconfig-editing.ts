import { readFileSync } from "node:fs";
import { ClientError } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { compareText, type JsonObject } from "../../common/json.ts";
import {
  type ConfigFile,
  type Entry,
  type Kubeconfig,
  loadKubeconfig,
  namedItems,
  type Part,
  parts,
  sourcesOf,
  withAbsolutePaths,
} from "../../common/kubeconfig/files.ts";
import { formatYaml } from "../../common/yaml.ts";
import { quote } from "../core/go-text.ts";
import type { Surroundings } from "./surroundings.ts";

export interface ViewOptions {
  minify?: boolean;
  flatten?: boolean;
  raw?: boolean;
}

function shownFields(entry: Entry, { flatten, raw }: ViewOptions): JsonObject {
  const fields = Object.entries(flatten ? withAbsolutePaths(entry) : entry.fields).map(([key, value]) => {
    if (flatten && /^(certificate-authority|client-certificate|client-key)$/.test(key))
      return [`${key}-data`, readFileSync(String(value), "base64")];
    if (flatten || raw) return [key, value];
    return [key, key.endsWith("-data") ? "DATA+OMITTED" : key === "token" || key === "password" ? "REDACTED" : value];
  });
  return Object.fromEntries(fields);
}

export function currentContext(surroundings: Surroundings): string {
  const { currentContext: name } = loadKubeconfig(surroundings);
  if (name === "") throw new ClientError("current-context is not set");
  return name;
}

/** The merged kubeconfig, as one file would hold it. */
export function viewConfig(surroundings: Surroundings, options: ViewOptions): JsonObject {
  const config = loadKubeconfig(surroundings);
  const current = (options.minify && surroundings.flags.context) || config.currentContext;
  const context = config.context.get(current)?.fields;
  if (options.minify && context === undefined) throw new ClientError("current-context must exist in order to minify");
  const lists = parts.map((part) => {
    const entries = [...config[part]].filter(
      ([name]) => !options.minify || name === (part === "context" ? current : context?.[part]),
    );
    const items = entries
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, entry]) => ({ name, [part]: shownFields(entry, options) }));
    return [`${part}s`, items.length === 0 ? null : items];
  });
  return { kind: "Config", apiVersion: "v1", ...Object.fromEntries(lists), "current-context": current };
}

/** Where something new goes: the first file that exists, or else the last one named. */
function defaultFile({ files }: Kubeconfig, surroundings: Surroundings): ConfigFile {
  return files[0] ?? { path: sourcesOf(surroundings).at(-1) as string, content: {} };
}

function save({ path, content }: ConfigFile): void {
  writeWhole(path, formatYaml({ apiVersion: "v1", kind: "Config", ...content }), 0o600);
}

export function useContext(surroundings: Surroundings, name: string): void {
  const config = loadKubeconfig(surroundings);
  if (!config.context.has(name)) throw new ClientError(`no context exists with the name: ${quote(name)}`);
  const file = defaultFile(config, surroundings);
  file.content["current-context"] = name;
  save(file);
}

/** Changes the given fields of an entry in the file that defines it, or adds the entry. */
export function setEntry(surroundings: Surroundings, part: Part, name: string, fields: JsonObject): void {
  const config = loadKubeconfig(surroundings);
  const existing = config[part].get(name);
  const file = existing?.file ?? defaultFile(config, surroundings);
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const others = namedItems(file, part).filter((item) => item.name !== name);
  const items = [...others, { name, [part]: { ...existing?.fields, ...Object.fromEntries(given) } }];
  file.content[`${part}s`] = items.sort((a, b) => compareText(a.name, b.name));
  save(file);
}

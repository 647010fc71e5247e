import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { ClientError, messageOf } from "../errors.ts";
import { readText } from "../files.ts";
import { isObject, type JsonObject } from "../json.ts";
import { parseYaml } from "../yaml.ts";
import { checkedKubeconfig } from "./layout.ts";
import type { KubeconfigSource } from "./source.ts";

export const parts = ["cluster", "user", "context"] as const;
export type Part = (typeof parts)[number];

export interface ConfigFile {
  path: string;
  content: JsonObject;
}

/** A cluster, user or context, and the file that defines it. */
export interface Entry {
  fields: JsonObject;
  file: ConfigFile;
}

export interface Kubeconfig extends Record<Part, Map<string, Entry>> {
  /** The files that exist, in order. */
  files: ConfigFile[];
  currentContext: string;
}

/** The flag, or else the variable, or else the home folder, whether or not the files exist. */
export function sourcesOf({ flags, variables, directory }: KubeconfigSource): string[] {
  const listed = variables.KUBECONFIG
    ? variables.KUBECONFIG.split(delimiter)
    : [join(variables.HOME || variables.USERPROFILE || "", ".kube", "config")];
  const names = flags.kubeconfig ? [flags.kubeconfig] : listed;
  return [...new Set(names.filter(Boolean).map((name) => resolve(directory, name)))];
}

export function namedItems({ content }: ConfigFile, part: Part): (JsonObject & { name: string })[] {
  return (content[`${part}s`] ?? []) as (JsonObject & { name: string })[];
}

function readFile(path: string): ConfigFile {
  try {
    const content = checkedKubeconfig(parseYaml(readText(path)));
    for (const part of parts) {
      const names = namedItems({ path, content }, part).map(({ name }) => name);
      const repeated = names.find((name, index) => names.indexOf(name) !== index);
      if (repeated !== undefined) throw new Error(`duplicate name "${repeated}" in list`);
    }
    return { path, content };
  } catch (error) {
    throw new ClientError(`error loading config file "${path}": ${messageOf(error)}`);
  }
}

/** Reads and merges the files. The first to define a name, or to set the current context, wins. */
export function loadKubeconfig(source: KubeconfigSource): Kubeconfig {
  const files = sourcesOf(source).filter(existsSync).map(readFile);
  const { kubeconfig } = source.flags;
  if (kubeconfig && files.length === 0) throw new ClientError(`stat ${kubeconfig}: no such file or directory`);
  const merged = (part: Part): Map<string, Entry> => {
    const entries = new Map<string, Entry>();
    for (const file of files) {
      for (const item of namedItems(file, part)) {
        if (!entries.has(item.name)) entries.set(item.name, { fields: (item[part] ?? {}) as JsonObject, file });
      }
    }
    return entries;
  };
  const currentContext = files.map(({ content }) => content["current-context"] as string).find(Boolean) ?? "";
  return { files, currentContext, cluster: merged("cluster"), user: merged("user"), context: merged("context") };
}

/** An entry's fields, with its relative paths made to start at its file's folder. */
export function withAbsolutePaths({ fields, file }: Entry): JsonObject {
  const result = { ...fields };
  const anchor = (path: string): string => resolve(dirname(file.path), path);
  for (const key of ["certificate-authority", "client-certificate", "client-key", "tokenFile"]) {
    if (typeof fields[key] === "string" && fields[key] !== "") result[key] = anchor(fields[key]);
  }
  const { exec } = fields;
  if (isObject(exec) && basename(String(exec.command)) !== String(exec.command))
    result.exec = { ...exec, command: anchor(String(exec.command)) };
  return result;
}

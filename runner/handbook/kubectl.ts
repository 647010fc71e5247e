import { isObject, valueAt } from "../../common/json.ts";
import type { Exchange } from "../../common/recording.ts";
import { placeIn } from "../../steps/objects/places.ts";

/** A command's words after `kubectl`, and what it reads from its standard input. */
export interface Command {
  words: string[];
  input?: string;
}

type Flags = Record<string, (value: string) => string>;

const rawVerbs: Record<string, string> = { GET: "get", POST: "create", PUT: "replace", DELETE: "delete" };
const patchTypes: Record<string, string> = {
  "application/json-patch+json": "json",
  "application/merge-patch+json": "merge",
  "application/strategic-merge-patch+json": "strategic",
};
const dryRun: Flags = { dryRun: () => "--dry-run=server" };
const writing: Flags = { ...dryRun, fieldManager: (name) => `--field-manager=${name}` };
const creating: Flags = { ...writing, fieldValidation: (level) => `--validate=${level.toLowerCase()}` };
const applying: Flags = { ...creating, force: (value) => `--force-conflicts=${value}` };
const listing: Flags = {
  labelSelector: (selector) => `--selector=${selector}`,
  fieldSelector: (selector) => `--field-selector=${selector}`,
  watch: (value) => `--watch=${value}`,
};

/** Gives nothing where a parameter has no flag. */
function flagsFor(query: URLSearchParams, known: Flags): string[] | undefined {
  const flags = [...query].map(([name, value]) => Object.hasOwn(known, name) && known[name]?.(value));
  return flags.every(Boolean) ? (flags as string[]) : undefined;
}

/** The command that people would type, where one sends this very request. */
function usualCommand({ method, path, headers, body, warning, status = 0 }: Exchange): Command | undefined {
  const place = placeIn(path);
  const [bare = "", search] = path.split("?");
  if (place === undefined || bare.includes("/watch/")) return undefined;
  const { namespace, plural, name, subresource } = place;
  if (subresource && !["status", "scale", "resize"].includes(subresource)) return undefined;
  const query = new URLSearchParams(search);
  const [, group, version] = /^\/apis\/([^/]+)\/([^/]+)/.exec(bare) ?? [];
  const resource = [plural, !/^(apps|batch)$/.test(group ?? "") && version, group].filter(Boolean).join(".");
  const within = [...(namespace ? ["-n", namespace] : []), ...(subresource ? [`--subresource=${subresource}`] : [])];
  const type = String(headers?.["content-type"] ?? "");
  const command = (words: string[], known: Flags, input?: string): Command | undefined => {
    const flags = flagsFor(query, known);
    return flags && { words: [...words, ...within, ...flags], input };
  };
  if (method === "GET" && name) return command(["get", resource, name, "-o", "json"], {});
  if (method === "GET") return command(["get", resource, ...(namespace ? [] : ["-A"]), "-o", "json"], listing);
  if (method === "DELETE" && name && !subresource && body === undefined)
    return command(["delete", resource, name, "--wait=false"], dryRun);
  if (method === "PATCH" && name && typeof body === "object" && Object.hasOwn(patchTypes, type))
    return command(["patch", resource, name, `--type=${patchTypes[type]}`, "-p", JSON.stringify(body)], writing);
  // kubectl finds the path from the manifest, so it cannot send one to the wrong place.
  const isManifest = isObject(body) && body.apiVersion === (group ? `${group}/${version}` : "v1") && body.kind;
  if (!isManifest || status === 400 || status === 404) return undefined;
  // kubectl asks for strict validation, where the server's default is to warn.
  const lenient = warning && !query.has("fieldValidation") ? ["--validate=warn"] : [];
  const manifest = JSON.stringify(body, undefined, 2);
  if (method === "POST" && !name) return command(["create", "-f", "-", ...lenient], creating, manifest);
  const isApply = method === "PATCH" && type === "application/apply-patch+yaml" && query.has("fieldManager");
  return isApply && valueAt(body, ["metadata", "name"]) === name
    ? command(["apply", "--server-side", "-f", "-", ...lenient], applying, manifest)
    : undefined;
}

function rawCommand({ method, path, headers, body }: Exchange): Command | undefined {
  const verb = rawVerbs[method];
  const isJson =
    body === undefined ||
    (typeof body === "object" && (headers?.["content-type"] ?? "application/json") === "application/json");
  if (verb === undefined || !isJson || (body === undefined && /^P/.test(method))) return undefined;
  return body === undefined
    ? { words: [verb, "--raw", path] }
    : { words: [verb, "--raw", path, "-f", "-"], input: JSON.stringify(body, undefined, 2) };
}

/** Gives nothing for a request that kubectl cannot send, or that was not recorded whole. */
export function kubectlFor(exchange: Exchange): Command | undefined {
  const { headers = {}, isOfClient, isTrimmed, manner } = exchange;
  const { "content-type": _, "impersonate-user": user = [], "impersonate-group": groups = [], ...others } = headers;
  if (isOfClient || isTrimmed || manner || Object.keys(others).length > 0) return undefined;
  const command = usualCommand(exchange) ?? rawCommand(exchange);
  const identity = [
    ...[user].flat().map((name) => `--as=${name}`),
    ...[groups].flat().map((name) => `--as-group=${name}`),
  ];
  return command && { ...command, words: [...command.words, ...identity] };
}

/** As it is typed into a shell. */
export function typed({ words, input }: Command): string {
  const quoted = words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return `kubectl ${quoted.join(" ")}${input === undefined ? "" : ` <<'EOF'\n${input}\nEOF`}`;
}

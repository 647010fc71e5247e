import type * as Yaml from "yaml";
import { messageOf } from "./errors.ts";
import { lazy } from "./lazy.ts";

const library = lazy<typeof Yaml>("yaml");
let goSchema: Yaml.Schema | undefined;

export class YamlError extends Error {}

export interface YamlDocument {
  value: unknown;
  /** Keys that a mapping repeats. The last value counts. */
  duplicates: { key: string; line: number }[];
}

const nodeLimit = 1_500_000;

/** Go's parser knows YAML 1.1's `yes` and `0755`, but leaves dates and `1:30` as text. */
function goTags(tags: Yaml.Tags): Yaml.Tags {
  const isText = (tag: Yaml.Tags[number]): boolean =>
    typeof tag === "object" && (/timestamp|binary/.test(tag.tag) || ("format" in tag && tag.format === "TIME"));
  const octal: Yaml.ScalarTag = {
    tag: "tag:yaml.org,2002:int",
    default: true,
    test: /^0o[0-7]+$/,
    resolve: (text) => Number.parseInt(text.slice(2), 8),
  };
  // The library's own patterns take a lone dot or an `e5` for a number.
  const strict = (tag: Yaml.Tags[number]): Yaml.Tags[number] =>
    typeof tag === "object" && tag.tag.endsWith("float") && tag.test && !tag.test.test(".inf")
      ? { ...tag, test: new RegExp(`(?=^[-+]?\\.?\\d)${tag.test.source}`) }
      : tag;
  return [...tags.filter((tag) => !isText(tag)).map(strict), octal];
}

/** Aliases share nodes, so a small text can stand for a huge or an endless value. This gives up on one early. */
function checkSize(root: unknown, depthLimit: number): void {
  let nodes = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++nodes > nodeLimit) throw new YamlError("document contains excessive aliasing");
    if (typeof value === "number" && !Number.isFinite(value)) throw new YamlError(`unsupported value: ${value}`);
    if (typeof value !== "object" || value === null) return;
    if (depth >= depthLimit) throw new YamlError(`exceeded max depth of ${depthLimit}`);
    for (const item of Object.values(value)) visit(item, depth + 1);
  };
  visit(root, 0);
}

function checkNesting(text: string, depthLimit: number): void {
  if (text.split(/[[{]/).length <= depthLimit) return;
  let depth = 0;
  for (const token of new (library().Lexer)().lex(text)) {
    if (token === "]" || token === "}") depth--;
    else if ((token === "[" || token === "{") && ++depth > depthLimit) {
      throw new YamlError(`exceeded max depth of ${depthLimit}`);
    }
  }
}

function readDocument(document: Yaml.Document.Parsed, lines: Yaml.LineCounter, depthLimit: number): YamlDocument {
  const { visit, isScalar } = library();
  const [error] = document.errors;
  if (error !== undefined) throw new YamlError(`line ${lines.linePos(error.pos[0]).line}: ${error.message}`);
  const duplicates: YamlDocument["duplicates"] = [];
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key) || key.source === "<<") continue;
        if (seen.has(key.value)) {
          duplicates.push({ key: String(key.value), line: lines.linePos(key.range?.[0] ?? 0).line });
        }
        seen.add(key.value);
      }
    },
  });
  const value: unknown = document.toJS({ maxAliasCount: 10_000 });
  checkSize(value, depthLimit);
  return { value, duplicates };
}

/** Reads YAML as Kubernetes does. A BOM, CRLF, anchors and merge keys work; a blank document's value is `null`. */
export function parseYamlDocuments(source: string, depthLimit = 500): YamlDocument[] {
  const { parseAllDocuments, LineCounter, Schema } = library();
  const text = source.replace(/^\uFEFF/, "");
  const lineCounter = new LineCounter();
  goSchema ??= new Schema({ schema: "yaml-1.1", customTags: goTags, resolveKnownTags: false });
  const options = { schema: goSchema, uniqueKeys: false, prettyErrors: false, lineCounter };
  try {
    checkNesting(text, depthLimit);
    const documents = parseAllDocuments(text, { ...options, version: "1.1", logLevel: "silent" });
    return documents.map((document) => readDocument(document, lineCounter, depthLimit));
  } catch (error) {
    throw new YamlError(
      /alias count/.test(messageOf(error)) ? "document contains excessive aliasing" : messageOf(error),
    );
  }
}

/** The first document's value. */
export function parseYaml(text: string): unknown {
  return parseYamlDocuments(text)[0]?.value ?? null;
}

/** YAML as Kubernetes writes it: sorted keys, and lists level with their key. */
export function formatYaml(value: unknown): string {
  const style = { indentSeq: false, lineWidth: 0, sortMapEntries: true, aliasDuplicateObjects: false };
  return library().stringify(value, { version: "1.1", ...style });
}

// The YAML of doc strings and cells. Most is read once to check it and again to use it, and much recurs in other scenarios.
import { clone } from "../../common/json.ts";
import { parseYamlDocuments, type YamlDocument } from "../../common/yaml.ts";

const mostRemembered = 5000;
const longestRemembered = 10_000;
const remembered = new Map<string, YamlDocument[]>();

/** The caller may change what it gets. */
export function writtenDocuments(text: string): YamlDocument[] {
  if (text.length > longestRemembered) return parseYamlDocuments(text);
  const documents = remembered.get(text) ?? parseYamlDocuments(text);
  if (remembered.size >= mostRemembered) remembered.clear();
  remembered.set(text, documents);
  return clone(documents);
}

/** The first document's value. */
export function writtenValue(text: string): unknown {
  return writtenDocuments(text)[0]?.value ?? null;
}

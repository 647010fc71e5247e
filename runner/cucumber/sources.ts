import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readText, Scratch } from "../../common/files.ts";

const sources = new Map<string, string>();

function decodedCopy(file: string): string {
  const scratch = new Scratch();
  process.once("exit", () => scratch.remove());
  scratch.write({ [basename(file)]: readText(file) });
  return scratch.pathOf(basename(file));
}

/** The file that Cucumber is given for a feature. It reads only UTF-8, so for UTF-16 that is a copy. */
export function sourceOf(file: string): string {
  const source = sources.get(file) ?? (readFileSync(file).includes(0) ? decodedCopy(file) : file);
  sources.set(file, source);
  return source;
}

import { existsSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { removeAllureResults } from "../reports/allure.ts";
import { defaultOut } from "../reports/output.ts";
import { removeReproductions } from "../results/reproductions.ts";

/**
 * Removes what an earlier run wrote into this run's `--out`, so that a run which cannot start leaves no green result.
 * It reads the arguments itself, since a mistake among them is one reason not to start. The input of `--failed` stays.
 */
export function removeEarlierResults(args: string[]): void {
  const { values } = parseArgs({ args, strict: false, options: { out: { type: "string", default: defaultOut } } });
  const { out, help, h, failed } = values;
  if (help || h || typeof out !== "string" || !existsSync(out) || !statSync(out).isDirectory()) return;
  const next = args[args.indexOf("--failed") + 1];
  const input = failed === true ? (next === undefined || next.startsWith("-") ? out : next) : failed;
  const isInput =
    typeof input === "string" && [out, join(out, "result.json")].some((path) => resolve(path) === resolve(input));
  removeReproductions(out);
  for (const name of ["junit.xml", "summary.md", "messages.ndjson", "report.html", ...(isInput ? [] : ["result.json"])])
    rmSync(join(out, name), { force: true });
  removeAllureResults(out);
}

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { CannotRun } from "../../common/errors.ts";
import { Scratch, writeWhole } from "../../common/files.ts";
import { execute } from "../../common/programs.ts";
import type { Sentence } from "../../steps/language/script.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import { setUpMessage } from "./set-up-failures.ts";
import { explanation } from "./terminal.ts";

const resultsFolder = "allure-results";
/** Ours alone: whatever else is in the folder stays. */
const ownFile = /^kube-tck-[0-9a-f]+-(result\.json|\d+-attachment\.\w+)$/;

function sourceOf(uuid: string, name: string, index: number): string {
  return `kube-tck-${uuid}-${index}-attachment${extname(name)}`;
}

/** Allure shows each as a line under its step. */
function parametersOf({ argument = [] }: Sentence): { name: string; value: string }[] {
  const [word, lines] =
    typeof argument === "string"
      ? ["line", argument.split("\n")]
      : ["row", argument.map((row) => `| ${row.join(" | ")} |`)];
  // A page would drop ordinary spaces, and with them the structure of YAML.
  return lines.map((line, index) => ({
    name: `${word} ${index + 1}`,
    value: line.replace(/^ +/, (indent) => "\u00a0".repeat(indent.length)),
  }));
}

function allureResult(outcome: Outcome, uuid: string, { target, client }: RunRecord): object {
  const { scenario, status, reason, step = status === "passed" ? Number.POSITIVE_INFINITY : -1, start, stop } = outcome;
  // To Allure, a test is broken if it could not check the product.
  const [shown, message] = outcome.isInSetUp ? ["broken", setUpMessage(outcome)] : [status, reason];
  const labels = {
    parentSuite: scenario.area,
    suite: scenario.feature,
    subSuite: scenario.rule,
    feature: scenario.feature,
    story: scenario.rule,
  };
  return {
    uuid,
    historyId: uuid,
    name: scenario.name,
    fullName: scenario.id,
    titlePath: [scenario.area, scenario.feature, scenario.rule].filter(Boolean),
    status: shown,
    statusDetails: { message, trace: status === "failed" ? explanation(outcome) : undefined },
    stage: "finished",
    start,
    stop,
    parameters: Object.entries({ target, client }).map(([name, each]) => ({
      name,
      value: `${each.name} ${each.version}`,
    })),
    labels: [
      ...Object.entries(labels),
      ...scenario.tags.filter((tag) => !tag.startsWith("@was:")).map((tag) => ["tag", tag.slice(1)]),
    ]
      .filter(([, value]) => value)
      .map(([name, value]) => ({ name, value })),
    attachments: outcome.files?.map(({ name, mediaType }, index) => ({
      name,
      type: mediaType,
      source: sourceOf(uuid, name, index),
    })),
    steps: scenario.steps.map((sentence, index) => ({
      name: sentence.keyword + sentence.text,
      parameters: parametersOf(sentence),
      status: index < step ? "passed" : index === step ? shown : "skipped",
      stage: "finished",
    })),
  };
}

export function removeAllureResults(out: string): void {
  const folder = join(out, resultsFolder);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) if (ownFile.test(name)) rmSync(join(folder, name));
}

export function writeAllureResults(record: RunRecord, out: string): void {
  const folder = join(out, resultsFolder);
  mkdirSync(folder, { recursive: true });
  removeAllureResults(out);
  for (const outcome of record.outcomes) {
    const uuid = createHash("md5").update(outcome.scenario.id).digest("hex");
    writeFileSync(join(folder, `kube-tck-${uuid}-result.json`), JSON.stringify(allureResult(outcome, uuid, record)));
    for (const [index, { name, content }] of (outcome.files ?? []).entries())
      writeFileSync(join(folder, sourceOf(uuid, name, index)), content);
  }
}

/** Allure always adds analytics. They are cut out, and a policy stops the page from calling any host all the same. */
function offline(html: string): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'unsafe-inline' 'unsafe-eval' data: blob:">`;
  const analytics = /<script[^>]*googletagmanager[^>]*>\s*<\/script>\s*<script>.*?<\/script>/gs;
  return html.replace(analytics, "").replace(/<head>/, `$&${policy}`);
}

/** Allure puts the title into the page as it is, so only harmless characters stay. */
async function titleOf(out: string): Promise<string> {
  if (!existsSync(join(out, "result.json"))) return "kube-tck";
  const { target, client } = (await import("../results/stored-results.ts")).readResult(out, []);
  const title = `kube-tck: target ${target.name} ${target.version}, client ${client.name} ${client.version}`;
  return title.replace(/[^\w .,:+/-]/g, "");
}

/** Draws the results of a run as one HTML file, and returns its path. */
export async function writeAllurePage(out: string): Promise<string> {
  const results = resolve(out, resultsFolder);
  if (!existsSync(results)) throw new CannotRun(`no results in ${out}: run kube-tck run first`);
  const scratch = new Scratch();
  try {
    // Allure takes its argument for a glob, so it gets a copy under a plain name.
    scratch.write(
      Object.fromEntries(
        readdirSync(results)
          .filter((name) => ownFile.test(name))
          .map((name) => [`results/${name}`, readFileSync(join(results, name))]),
      ),
    );
    const cli = join(createRequire(import.meta.url).resolve("allure"), "../../cli.js");
    const args = [cli, "awesome", "results", "--single-file", "--output", "page", "--report-name", await titleOf(out)];
    const { code, stderr, stdout } = await execute(process.execPath, args, { cwd: scratch.path });
    if (code !== 0) throw new CannotRun(`allure failed: ${(stderr || stdout).trim().split("\n")[0]}`);
    const page = join(out, "report.html");
    writeWhole(page, offline(readFileSync(scratch.pathOf("page/index.html"), "utf8")));
    return page;
  } finally {
    scratch.remove();
  }
}

// What .ci/run does once it has installed its tools. With --all, nothing is left to a later turn.
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { grouped } from "../../runner/reports/causes.ts";
import { select } from "../../runner/selection/select.ts";
import { trialsOf, tryAll } from "../faults/trials.ts";
import { changeUnderTest, scenarioTest } from "./change.ts";
import { choose } from "./choice.ts";
import { repeatFailures, succeeds } from "./commands.ts";
import { checkClientGo } from "./libraries.ts";
import { extras, node, type Stage, scenarios } from "./stages.ts";

const isWhole = process.argv.includes("--all");
/** What one run takes on. Only `npm test` and the reworded reference grow with the suite. */
const allowances = { scenarios: 600, faults: 45, extras: 3 };
/** The pace of a client is measured apart, and slow scenarios are left to a run by hand. */
const onUpstream = "not @slow and not @client-requires:throttling";

await loadVocabulary();
const change = await changeUnderTest();
const { turn, files } = change;

function most(kind: keyof typeof allowances): number {
  return isWhole ? Number.POSITIVE_INFINITY : allowances[kind];
}

function upstreamStage(): Stage {
  const runnable = select([], {
    tags: `${onUpstream} and not @requires:nodes and not @requires:two-nodes and not @requires:node-control`,
  });
  const rules = [...grouped(runnable, ({ claims }) => `@${claims[0]}`)];
  const isTouched = scenarioTest(change);
  const chosen = choose(rules, {
    most: most("scenarios"),
    turn,
    weightOf: ([, own]) => own.length,
    isTouched: ([, own]) => own.some(isTouched),
  });
  const tags = `(${chosen.map(([tag]) => tag).join(" or ")}) and ${onUpstream}`;
  return {
    name: `${chosen.length} of ${rules.length} Rules on upstream`,
    run: () => scenarios("upstream", "--target=upstream", `--tags=${tags}`),
  };
}

async function faultStage(): Promise<Stage> {
  const trials = await trialsOf([]);
  const chosen = choose(trials, {
    most: most("faults"),
    turn,
    isTouched: ({ area, fault }) =>
      files.some((file) => file.endsWith(`/areas/${area}.ts`) || file.endsWith(`${fault.file.replace("../", "")}.ts`)),
  });
  return { name: `${chosen.length} of ${trials.length} faults`, run: () => tryAll(chosen) };
}

const stages: Stage[] = [
  { name: "npm test", run: () => succeeds("npm", ["test"]) },
  upstreamStage(),
  { name: "client-go", run: checkClientGo },
  {
    name: "the reworded reference",
    run: () => node("dist/checks/reworded/main.js", ...(isWhole ? [] : ["--no-faults"])),
  },
  await faultStage(),
  ...choose(extras, { most: most("extras"), turn, isTouched: ({ about }) => files.some((file) => about.test(file)) }),
];
const lines: string[] = [];
let failures = 0;
for (const { name, run } of stages) {
  console.log(`\n=== ${name}`);
  const start = Date.now();
  const hasPassed = await run();
  failures += Number(!hasPassed);
  lines.push(
    `${String(Math.round((Date.now() - start) / 1000)).padStart(5)} s  ${hasPassed ? "ok    " : "FAILED"}  ${name}`,
  );
  console.log(lines.at(-1));
}
repeatFailures();
console.log(`\n=== Stage times\n${lines.join("\n")}\nstages: ${stages.length - failures} passed, ${failures} failed`);
process.exitCode = Number(failures > 0);

// Runs a command from the bundle, and keeps the bytecode of what it has needed. Its outcome is for the tests to judge.
import { writeFileSync } from "node:fs";
import { Scratch } from "../../common/files.ts";
import { cacheFileOf, loadBundle, type Purpose } from "../../runner/bundle.ts";

const purpose = process.argv[2] as Purpose;
const bundle = loadBundle(purpose);
const scratch = new Scratch();

function finish(): never {
  writeFileSync(cacheFileOf(purpose), bundle.bytecode());
  scratch.remove();
  process.exit(0);
}

const commands: Record<Purpose, string[]> = {
  run: ["run", "--tags=@quick and @api", "--workers=1", `--out=${scratch.path}`],
  serve: ["serve", `--kubeconfig=${scratch.pathOf("kubeconfig")}`],
};
// `serve` first writes when it is ready.
const stdout = { write: () => purpose === "serve" && finish() };
await bundle.main(commands[purpose], { stdout, stderr: process.stderr });
finish();

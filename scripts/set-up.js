// Installs what is missing, then checks the types and builds. It is plain JavaScript because it runs before both.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function run(program, ...args) {
  const { status, error } = spawnSync(program, args, {
    stdio: "inherit",
    shell: process.platform === "win32" && program === "npm",
  });
  if (error) console.error(`cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(2);
}

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && JSON.parse(readFileSync(path, "utf8")).version === version;
}

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (
  !process.argv.includes("--build-only") &&
  !Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)
) {
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}
// The runner loads every file of dist/steps, so nothing stale may stay there.
rmSync("dist", { recursive: true, force: true });
run(process.execPath, "node_modules/typescript/bin/tsc");
await import("../dist/scripts/bundle/main.js");

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { poll } from "../../common/polling.ts";

/** Everything that a run starts inherits its TMPDIR. */
function processesOf(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`, "utf8").includes(`TMPDIR=${folder}\0`);
    } catch {
      return false;
    }
  });
}

test.each([
  ["Ctrl-C", (pid) => process.kill(-pid, "SIGINT"), 2],
  ["SIGTERM", (pid) => process.kill(pid, "SIGTERM"), 2],
  ["SIGKILL", (pid) => process.kill(pid, "SIGKILL"), null],
])("after %s, no process of an upstream run is left", async (_, interrupt, expectedCode) => {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  const args = [
    packagePath("bin", "kube-tck.js"),
    "run",
    "--target=upstream",
    "--tags=@api",
    `--out=${scratch.pathOf("out")}`,
  ];
  const run = spawn(process.execPath, args, {
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, TMPDIR: scratch.path },
  });
  await new Promise((resolve) => run.stdout.on("data", (chunk) => /^\.+$/.test(chunk) && resolve()));
  expect(processesOf(scratch.path).length).toBeGreaterThan(4);
  interrupt(run.pid);
  expect((await once(run, "exit"))[0]).toBe(expectedCode);
  await poll(20_000, () => expect(processesOf(scratch.path)).toEqual([]));
  if (expectedCode !== null)
    expect(JSON.parse(readFileSync(scratch.pathOf("out/result.json"), "utf8")).complete).toBe(false);
});

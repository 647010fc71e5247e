#!/usr/bin/env node
import { main } from "../dist/runner/cli/main.js";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => {});
let code;
// An adapter or a module of steps may end the process, and that is never a success.
process.on("exit", () => {
  if (code !== undefined) return;
  process.stderr.write("kube-tck: the process was ended before the command had finished\n");
  process.exitCode = 2;
});
code = await main(process.argv.slice(2), process);
// An interrupted run leaves work under way, which must not keep the process.
process.stdout.write("", () => process.exit(code));

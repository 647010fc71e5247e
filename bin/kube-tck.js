#!/usr/bin/env node
const args = process.argv.slice(2);
// The bundle starts faster. But somebody's steps or adapter import our modules, and must get those that the run uses.
const needsModules = process.env.KUBE_TCK_UNBUNDLED || args.some((each) => /^--steps|\.[cm]?js$/.test(each));
const { main } = needsModules
  ? await import("../dist/runner/cli/main.js")
  : (await import("../dist/runner/bundle.js")).loadBundle(args[0] === "serve" ? "serve" : "run");

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => {});
let code;
// An adapter or a module of steps may end the process, and that is never a success.
process.on("exit", () => {
  if (code !== undefined) return;
  process.stderr.write("kube-tck: the process was ended before the command had finished\n");
  process.exitCode = 2;
});
code = await main(args, process);
// An interrupted run leaves work under way, which must not keep the process.
process.stdout.write("", () => process.exit(code));

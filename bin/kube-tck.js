#!/usr/bin/env node
import { main } from "../dist/runner/cli/main.js";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => {});
const code = await main(process.argv.slice(2), process);
// An interrupted run leaves work under way, which must not keep the process.
process.stdout.write("", () => process.exit(code));

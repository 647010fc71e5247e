import { trialsOf, tryAll } from "./trials.ts";

process.exitCode = (await tryAll(await trialsOf(process.argv.slice(2)))) ? 0 : 1;

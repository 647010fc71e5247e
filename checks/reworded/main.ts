// Shows that `core` forgives wording and nothing else: on a reference that rewords every message, no core scenario
// fails, some fail under `all`, and the faults of core Rules are still caught.
import { availableParallelism } from "node:os";
import { select } from "../../runner/selection/select.ts";
import { extended, runMutant } from "../faults/mutant.ts";
import { trialsOf, tryAll } from "../faults/trials.ts";

/** A module may replace a function that it exports, and its importers then call the new one. */
const additions: Record<string, string> = {
  "api-server/http/exchange": `
    import { rewordingHost } from "../../../checks/reworded/rewording.js";
    const plainExchange = exchange;
    exchange = (request, response, host) => plainExchange(request, response, rewordingHost(host));`,
  "core/outbound": `
    import { hear, heardBy } from "../../checks/reworded/rewording.js";
    const plainCallOut = callOut;
    callOut = async (call, clock) => {
      const answer = await plainCallOut(call, clock);
      hear(heardBy(clock), answer);
      return answer;
    };`,
};

/** A Rule that quotes a message. */
const witness = "@ADM-052";

const areas = process.argv.slice(2).filter((argument) => argument !== "--no-faults");
const paths = areas.map((area) => `features/${area}`);
const texts = extended({}, additions);

const strict = (await runMutant(texts, ["--profile=all", `--tags=${witness}`])) ?? [];
const isReworded = strict.some(({ status }) => status === "failed");
if (!isReworded) console.log(`${witness} passes under --profile all, so nothing is reworded`);

// `npm test` reaches the reference within the process, so this is the run that takes the suite through sockets.
const flags = ["--profile=core", "--over-tls", `--workers=${availableParallelism()}`];
const core = (await runMutant(texts, [...paths, ...flags])) ?? [];
const failed = core.filter(({ status }) => status === "failed");
for (const { id, reason } of failed) console.log(`${id}: ${reason}`);
console.log(`${failed.length} of ${core.length} core scenarios fail on the reworded reference`);

const coreRules = new Set(select([], { profile: "core" }).flatMap(({ claims }) => claims));
const trials = (await trialsOf(areas)).filter(({ fault }) => coreRules.has(fault.caughtBy));
const areCaught =
  process.argv.includes("--no-faults") || (await tryAll(trials, { additions, flags: ["--profile=core"] }));
process.exitCode = isReworded && failed.length === 0 && areCaught ? 0 : 1;

import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../../../common/errors.ts";
import { printValue } from "../../../common/json-path.ts";
import { gitVersion } from "../../../common/versions.ts";
import { send } from "../../../reference-impl/client/api.ts";
import { apply, diff } from "../../../reference-impl/client/commands/apply.ts";
import { clusterInfo, version } from "../../../reference-impl/client/commands/cluster.ts";
import { copy } from "../../../reference-impl/client/commands/copy.ts";
import {
  create,
  createConfigMap,
  createDeployment,
  expose,
  replace,
  runPod,
} from "../../../reference-impl/client/commands/create.ts";
import { describe } from "../../../reference-impl/client/commands/describe.ts";
import { drain } from "../../../reference-impl/client/commands/drain.ts";
import { edit } from "../../../reference-impl/client/commands/edit.ts";
import { explain } from "../../../reference-impl/client/commands/explain.ts";
import { Report } from "../../../reference-impl/client/commands/handle.ts";
import {
  get,
  label,
  listOffered,
  patch,
  remove,
  scale,
  viewLastApplied,
} from "../../../reference-impl/client/commands/selected.ts";
import { exec, logs } from "../../../reference-impl/client/commands/streams.ts";
import { currentContext, setEntry, useContext, viewConfig } from "../../../reference-impl/client/kubeconfig-editing.ts";
import { Session } from "../../../reference-impl/client/session.ts";
import type { Surroundings } from "../../../reference-impl/client/surroundings.ts";
import { JumpingClock } from "../../../reference-impl/core/clock.ts";
import {
  type ApiOperation,
  type Client,
  type ClientCapability,
  type ConfigOperation,
  clientCapabilities,
  type Operation,
  type SkippedWait,
} from "../../client.ts";
import { startTask } from "./tasks.ts";

type Handler<Context, Own> = (context: Context, operation: Own, report: Report) => unknown;
type Handlers<All extends Operation, Context> = { [Verb in All["do"]]: Handler<Context, All & { do: Verb }> };

const apiHandlers: Handlers<ApiOperation, Session> = {
  async request(session, { path }, report) {
    report.text = printValue(await send(session.restClient(), { method: "GET", path }));
  },
  get,
  create,
  replace,
  apply,
  diff,
  drain,
  edit,
  explain,
  patch,
  scale,
  label,
  expose,
  describe,
  version,
  logs,
  exec,
  cp: copy,
  "cluster-info": clusterInfo,
  delete: remove,
  run: runPod,
  "create-deployment": createDeployment,
  "create-configmap": createConfigMap,
  "view-last-applied": viewLastApplied,
  "api-resources": (session, _, report) => listOffered(session, "resources", report),
  "api-versions": (session, _, report) => listOffered(session, "versions", report),
};

const configHandlers: Handlers<ConfigOperation, Surroundings> = {
  "current-context": (surroundings, _, report) => Object.assign(report, { text: currentContext(surroundings) }),
  "view-config": (surroundings, options, report) => report.objects.push(viewConfig(surroundings, options)),
  "use-context": (surroundings, { name }) => useContext(surroundings, name),
  "set-context": (surroundings, { name, cluster, user, namespace }) =>
    setEntry(surroundings, "context", name, { cluster, user, namespace }),
  "set-cluster": (surroundings, { name, server }) => setEntry(surroundings, "cluster", name, { server }),
  "set-credentials": (surroundings, { name, token }) => setEntry(surroundings, "user", name, { token }),
};

async function perform(operation: Operation, surroundings: Surroundings, report: Report): Promise<void> {
  if (operation.do in configHandlers)
    return void configHandlers[operation.do as ConfigOperation["do"]](surroundings, operation as never, report);
  const session = new Session(surroundings);
  try {
    await (apiHandlers[operation.do as ApiOperation["do"]] as Handler<Session, Operation>)(session, operation, report);
  } finally {
    session.close();
  }
}

/** A drain waits for the cluster, which needs some real time: this share of each wait. */
const drainPace = 1 / 40;

/** Lets the work run, and whenever it only waits for its clock, jumps that wait. */
async function hurry(clock: JumpingClock, work: Promise<unknown>, pace: number): Promise<SkippedWait[]> {
  const waits: SkippedWait[] = [];
  let isDone = false;
  work.finally(() => {
    isDone = true;
  });
  for (await clock.idle(); !isDone; await clock.idle()) {
    const wait = { at: performance.timeOrigin + performance.now(), milliseconds: clock.skip() };
    waits.push(wait);
    if (pace > 0) await delay(wait.milliseconds * pace);
  }
  return waits;
}

/** The reference's own client, in the worker's process. */
export const client: Client = {
  describe: async () => ({
    name: "reference",
    version: gitVersion(),
    capabilities: Object.keys(clientCapabilities) as ClientCapability[],
  }),
  start: startTask,
  async run(operation, { variables, workingDirectory: directory, overrides: flags }) {
    const clock = new JumpingClock();
    const report = new Report();
    const warnings = new Set<string>();
    const surroundings: Surroundings = { variables, directory, flags, clock, warn: (text) => warnings.add(text) };
    const skippedWaits = await hurry(
      clock,
      perform(operation, surroundings, report).catch((error) => report.errors.push(messageOf(error))),
      operation.do === "drain" ? drainPace : 0,
    );
    const { changes, objects, text, errors } = report;
    return {
      changes,
      objects,
      text,
      warnings: [...warnings],
      skippedWaits,
      error: errors.length > 0 ? errors.join("\n") : undefined,
    };
  },
};

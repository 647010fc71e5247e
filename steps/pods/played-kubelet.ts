// Plays the kubelet, for pods that no scheduler takes.
import { type JsonObject, valueAt } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { parameter } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { objectsOf } from "../objects/collections.ts";
import { Session } from "../objects/session.ts";
import { podPath, readPod } from "./pods.ts";

const indexLabel = "batch.kubernetes.io/job-completion-index";

const statuses: Record<string, JsonObject> = {
  "become ready": { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  "stop being ready": { phase: "Running", conditions: [{ type: "Ready", status: "False" }] },
  succeed: { phase: "Succeeded" },
  fail: { phase: "Failed" },
};

/** A change is one of `statuses`, or an exit of the container `app`. */
function statusAfter(change: string, image: unknown): JsonObject | undefined {
  const [code] = /\d+$/.exec(change) ?? [];
  if (code === undefined) return statuses[change];
  const exitCode = Number(code);
  return {
    phase: exitCode === 0 ? "Succeeded" : "Failed",
    containerStatuses: [{ name: "app", image, state: { terminated: { exitCode } } }],
  };
}

async function report(world: World, pod: string, change: string, image: string): Promise<void> {
  await world.state(Session).must({
    method: "PATCH",
    path: await podPath(world, pod, "status"),
    body: { status: statusAfter(change, image) },
    contentType: "application/merge-patch+json",
  });
}

/** The names of so many pods that have not been reported on yet. */
async function awaitPending(world: World, count: number, isMeant: (pod: JsonObject) => boolean): Promise<string[]> {
  let waiting: JsonObject[] = [];
  await world.state(Session).eventually(async () => {
    // Not by a field selector, and a pod without a phase counts: the scenario is about neither.
    const pods = await objectsOf(world, { kind: "Pod" }, { query: "" });
    const pending = pods.filter((pod) => (valueAt(pod, ["status", "phase"]) ?? "Pending") === "Pending");
    waiting = pending.filter((pod) => isMeant(pod) && !valueAt(pod, ["metadata", "deletionTimestamp"]));
    expectThat(waiting.length >= count, `${count} pending`, waiting.length);
  });
  return waiting.slice(0, count).map(({ name }) => String(name));
}

parameter("podChange", /becomes? ready|stops? being ready|succeeds?|fails?|exits? with \d+/, (change = "") =>
  change.replace(/s\b/, ""),
);

step("{int} Pod(s) of the image {string} {podChange}", async (world, count: number, image: string, change: string) => {
  // A cluster may put its mirror in front of the name.
  const names = await awaitPending(world, count, (pod) => `/${pod.image}`.endsWith(`/${image}`));
  for (const name of names) await report(world, name, change, image);
});

step("Pod {string} {podChange}", async (world, name: string, change: string) => {
  await world.state(Session).eventually(async () => void (await readPod(world, name)));
  await report(world, name, change, world.stage.image);
});

step("the pod of index {int} {podChange}", async (world, index: number, change: string) => {
  const [name = ""] = await awaitPending(
    world,
    1,
    (pod) => valueAt(pod, ["metadata", "labels", indexLabel]) === `${index}`,
  );
  await report(world, name, change, world.stage.image);
});

import type { JsonObject } from "../../common/json.ts";
import { isOpenNode, runsLinux } from "../../common/objects.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { thing } from "../language/nouns.ts";
import { choice } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { ofKind } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { fieldsIn } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { Snapshots } from "../objects/snapshots.ts";
import { startPod } from "./building.ts";

/** `web` or `web/proxy`: a pod, and one of its containers. */
export function containerNamed(text: string): { pod: string; container: string } {
  const [pod = "", container = "app"] = text.split("/");
  return { pod, container };
}

export async function podPath(world: World, name: string, subresource?: string): Promise<string> {
  return (await world.state(Addresses).of({ kind: "Pod", name, subresource })).path;
}

export async function readPod(world: World, name: string): Promise<JsonObject> {
  return world.state(Session).must({ method: "GET", path: await podPath(world, name) });
}

export function awaitReady(world: World, name: string): Promise<void> {
  return world.state(Session).eventually(async () => {
    const pod = await readPod(world, name);
    expectThat(
      String(fieldAt(pod, 'status.conditions[?(@.type=="Ready")].status')) === "True",
      `${name} to be ready`,
      pod.status,
    );
    await world.state(Snapshots).take({ kind: "Pod", name }, pod);
  });
}

async function statusOfContainer(world: World, text: string): Promise<unknown> {
  const { pod, container } = containerNamed(text);
  const status = (await readPod(world, pod)).status as Record<string, JsonObject[] | undefined> | undefined;
  const all = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
  const found = all.find(({ name }) => name === container);
  expectThat(
    found,
    `a status of the container ${container}`,
    all.map(({ name }) => name),
  );
  return found;
}

choice("started", { "started and ready": true, started: false });

step("Pod {string} is {started}( with:)", async (world, name: string, isAwaited: boolean, fields?: string) => {
  await startPod(world, name, fieldsIn(fields));
  if (isAwaited) await awaitReady(world, name);
});

step("Pod {string} is soon ready", awaitReady);

thing("the container {string}", ofKind("v1", "Pod", "status", "containerStatuses"), statusOfContainer);

export async function openNodes(world: World): Promise<JsonObject[]> {
  const path = `/api/v1/nodes?${new URLSearchParams({ labelSelector: runsLinux })}`;
  const { items } = await world.state(Session).must({ method: "GET", path });
  return (items as JsonObject[]).filter(isOpenNode);
}

step("a node $NODE", async (world) =>
  world.define("NODE", String(fieldAt((await openNodes(world))[0], "metadata.name"))),
);

import { compareText, equal } from "../../../common/json.ts";
import { controllerRevisions, daemonSets, nodes } from "../../client/built-in-types.ts";
import type { Lister } from "../../client/machinery/indexer.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { ControllerRevision, DaemonSet, DaemonSetStatus, Node, Pod } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import { queueClaimants } from "../claiming.ts";
import { availableAt, hasEnded, isReady } from "../pod-control.ts";
import { forget, recordHistory, revisionLabel, revisionOf } from "../revisions.ts";
import { withLabels } from "../template-hash.ts";
import { awaitFirst, controlPods, type Pass, writeStatus } from "../workload.ts";
import { nodeOf, pinned, suits } from "./placement.ts";
import { Plan, type Post } from "./plan.ts";

const backoff = { first: 1000, longest: 900_000 };

/** By node: how long the last ended pod delays the removal of the next, and until when. */
type Setbacks = Map<string, { pause: number; until: number }>;

function postsOf({ owner, pods }: Pass<DaemonSet>, all: Lister<Node>): Post[] {
  const { spec } = owner.spec.template;
  const posts = new Map<string, Post>();
  for (const node of all.list()) {
    const { name } = node.metadata;
    const keepsPod = suits(spec, node, ["NoExecute"]);
    posts.set(name, { node: name, pods: [], keepsPod, wantsPod: keepsPod && suits(spec, node, ["NoSchedule"]) });
  }
  const age = ({ metadata }: Pod): string => `${metadata.creationTimestamp} ${metadata.name}`;
  for (const pod of pods.toSorted((a, b) => compareText(age(a), age(b)))) {
    const node = nodeOf(pod);
    if (node === undefined) continue;
    if (!posts.has(node)) posts.set(node, { node, pods: [], keepsPod: false, wantsPod: false });
    if (!hasEnded(pod) || !pod.metadata.deletionTimestamp) posts.get(node)?.pods.push(pod);
  }
  return [...posts.values()];
}

/** A node that turns every pod away must not keep the controller busy. */
function endedPodsToRemove(pass: Pass<DaemonSet>, posts: Post[], setbacks: Setbacks): Pod[] {
  const { now, again } = pass;
  return posts.flatMap(({ node, pods, keepsPod }) => {
    const ended = keepsPod ? pods.filter(hasEnded) : [];
    const { pause = 0, until = 0 } = setbacks.get(node) ?? {};
    if (ended.length > 0 && until > now) again(until - now);
    if (ended.length === 0 || until > now) return [];
    const next = now - until > backoff.longest ? backoff.first : Math.min(2 * pause, backoff.longest);
    setbacks.set(node, { pause: next, until: now + next });
    return ended;
  });
}

/** Each node is judged by its oldest pod. */
function statusOf({ owner, now }: Pass<DaemonSet>, posts: Post[], hash: string): DaemonSetStatus {
  const wanted = posts.filter(({ wantsPod }) => wantsPod);
  const placed = wanted.flatMap(({ pods }) => pods.slice(0, 1));
  const available = placed.filter((pod) => availableAt(pod, owner.spec.minReadySeconds) <= now).length;
  return {
    ...owner.status,
    desiredNumberScheduled: wanted.length,
    currentNumberScheduled: placed.length,
    numberMisscheduled: posts.filter(({ wantsPod, pods }) => !wantsPod && pods.length > 0).length,
    updatedNumberScheduled: placed.filter((pod) => revisionOf(pod) === hash).length,
    numberReady: placed.filter(isReady).length,
    numberAvailable: available,
    numberUnavailable: wanted.length - available,
    observedGeneration: owner.metadata.generation,
  };
}

function hashOf({ metadata }: ControllerRevision): string {
  return metadata.labels?.[revisionLabel] ?? "";
}

async function sync(manager: Manager, pass: Pass<DaemonSet>, setbacks: Setbacks): Promise<void> {
  const { owner, pods, control, now } = pass;
  if (control === undefined) return;
  const { template, minReadySeconds, revisionHistoryLimit = 10 } = owner.spec;
  const { latest, earlier, collisionCount } = await recordHistory(manager, owner, revisionLabel);
  const hash = hashOf(latest);
  const generation = owner.metadata.annotations?.["deprecated.daemonset.template.generation"];
  const labelled = withLabels(template, { [revisionLabel]: hash, "pod-template-generation": generation });
  const posts = postsOf(pass, manager.informer(nodes).lister);
  const { doomed, vacant } = new Plan(owner, posts, hash, now);
  try {
    await control.delete(owner, [...endedPodsToRemove(pass, posts, setbacks), ...doomed]);
    await control.create(
      owner,
      vacant.map((node) => pinned(labelled, node)),
    );
  } finally {
    const status = { ...statusOf(pass, posts, hash), collisionCount: collisionCount || undefined };
    await writeStatus(manager, daemonSets, owner, status);
  }
  awaitFirst(
    pass,
    pods.map((pod) => availableAt(pod, minReadySeconds)),
  );
  const inUse = new Set(pods.map(revisionOf));
  const unused = earlier.filter((revision) => !inUse.has(hashOf(revision)));
  await forget(manager, unused.slice(0, Math.max(0, earlier.length - revisionHistoryLimit)));
}

/** Keeps one pod of each DaemonSet for every node that suits it. The scheduler does the binding. */
export function manageDaemonSets(manager: Manager): void {
  const sets = manager.informer(daemonSets);
  const setbacks = new Map<string, Setbacks>();
  const queue = controlPods(manager, daemonSets, (pass) => {
    const own = setbacks.get(keyOf(pass.owner)) ?? new Map();
    setbacks.set(keyOf(pass.owner), own);
    return sync(manager, pass, own);
  });
  sets.onChange((before, after) => {
    if (before && before.metadata.generation !== after?.metadata.generation) setbacks.delete(keyOf(before));
  });
  manager.informer(controllerRevisions).onChange(queueClaimants(queue, sets.lister));
  const essence = (node: Node | undefined): unknown => node && [node.metadata.labels, node.spec.taints];
  manager.informer(nodes).onChange((before, after) => {
    if (!equal(essence(before), essence(after))) for (const set of sets.lister.list()) queue.add(keyOf(set));
  });
}

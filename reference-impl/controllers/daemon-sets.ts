import { daemonSets, nodes } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { DaemonSet, Node, Pod, PodSpec, PodTemplateSpec, Toleration } from "../core/api.generated.ts";
import { keyOf } from "../core/objects.ts";
import { isAffine, required, tolerates } from "../core/placement.ts";
import { availableAt, hasEnded, isActive, isReady } from "./pod-control.ts";
import { templateHash, withLabels } from "./template-hash.ts";
import { controlPods, type Pass, writeStatus } from "./workload.ts";

const hashLabel = "controller-revision-hash";

/** A daemon stays on its node through the troubles that drive other pods off. */
const daemonTolerations: Toleration[] = [
  "not-ready",
  "unreachable",
  "disk-pressure",
  "memory-pressure",
  "pid-pressure",
  "unschedulable",
].map((name, index) => ({
  key: `node.kubernetes.io/${name}`,
  operator: "Exists",
  effect: index < 2 ? "NoExecute" : "NoSchedule",
}));

/** `effects` are those of the taints that count: a running pod is not bothered by NoSchedule. */
function suits(spec: PodSpec, node: Node, effects: string[]): boolean {
  const tolerations = [...(spec.tolerations ?? []), ...daemonTolerations];
  return (
    isAffine(spec, node) &&
    (node.spec.taints ?? []).every((taint) => !effects.includes(taint.effect) || tolerates(tolerations, taint))
  );
}

function pinned(template: PodTemplateSpec, node: string): PodTemplateSpec {
  const { affinity, tolerations = [] } = template.spec;
  const nodeSelectorTerms = [{ matchFields: [{ key: "metadata.name", operator: "In", values: [node] }] }];
  const nodeAffinity = { ...affinity?.nodeAffinity, [required]: { nodeSelectorTerms } };
  return {
    ...template,
    spec: {
      ...template.spec,
      affinity: { ...affinity, nodeAffinity },
      tolerations: [...tolerations, ...daemonTolerations],
    },
  };
}

function nodeOf({ spec }: Pod): string | undefined {
  return (
    spec.nodeName ?? spec.affinity?.nodeAffinity?.[required]?.nodeSelectorTerms?.[0]?.matchFields?.[0]?.values?.[0]
  );
}

/** The outdated pods that a rolling update may delete now: the broken ones, and others within maxUnavailable. */
function outdated({ spec }: DaemonSet, placed: (Pod | undefined)[], hash: string, now: number): Pod[] {
  const limit = spec.updateStrategy.rollingUpdate?.maxUnavailable;
  if (limit === undefined) return [];
  const isUp = (pod: Pod | undefined): boolean => pod !== undefined && availableAt(pod, spec.minReadySeconds) <= now;
  const allowed = Math.max(
    1,
    typeof limit === "number" ? limit : Math.ceil((Number.parseInt(limit, 10) * placed.length) / 100),
  );
  const old = placed.filter((pod): pod is Pod => pod !== undefined && pod.metadata.labels?.[hashLabel] !== hash);
  return [
    ...old.filter((pod) => !isUp(pod)),
    ...old.filter(isUp).slice(0, Math.max(0, allowed - placed.filter((pod) => !isUp(pod)).length)),
  ];
}

async function sync(manager: Manager, { owner, pods, control, now, again }: Pass<DaemonSet>): Promise<void> {
  const { template, minReadySeconds = 0 } = owner.spec;
  const all = manager.informer(nodes).lister;
  const hash = templateHash(template);
  const wanted = all
    .list()
    .filter((node) => suits(template.spec, node, ["NoSchedule", "NoExecute"]))
    .map(({ metadata }) => metadata.name);
  const keepers = new Map<string, Pod>();
  for (const pod of pods.filter(isActive)) {
    const node = all.get(nodeOf(pod) ?? "");
    if (node && suits(template.spec, node, ["NoExecute"]) && !keepers.has(node.metadata.name))
      keepers.set(node.metadata.name, pod);
  }
  const occupied = new Set(pods.filter((pod) => !hasEnded(pod)).map(nodeOf));
  const strays = pods.filter((pod) => !pod.metadata.deletionTimestamp && keepers.get(nodeOf(pod) ?? "") !== pod);
  await control?.delete(owner, [
    ...strays,
    ...outdated(
      owner,
      wanted.map((name) => keepers.get(name)),
      hash,
      now,
    ),
  ]);
  await control?.create(
    owner,
    wanted
      .filter((name) => !occupied.has(name))
      .map((name) => pinned(withLabels(template, { [hashLabel]: hash }), name)),
  );
  const placed = wanted.flatMap((name) => keepers.get(name) ?? []);
  const ready = placed.filter(isReady).length;
  const available = placed.filter((pod) => availableAt(pod, minReadySeconds) <= now).length;
  if (available < ready) again(1000 * Math.max(1, minReadySeconds));
  await writeStatus(manager, daemonSets, owner, {
    desiredNumberScheduled: wanted.length,
    currentNumberScheduled: placed.length,
    numberMisscheduled: keepers.size - placed.length,
    updatedNumberScheduled: placed.filter(({ metadata }) => metadata.labels?.[hashLabel] === hash).length,
    numberReady: ready,
    numberAvailable: available,
    numberUnavailable: wanted.length - available,
    observedGeneration: owner.metadata.generation,
  });
}

/** Keeps one pod of each DaemonSet for every node that suits it. The scheduler does the binding. */
export function manageDaemonSets(manager: Manager): void {
  const queue = controlPods(manager, daemonSets, (pass) => sync(manager, pass));
  manager.informer(nodes).onChange(() => {
    for (const set of manager.informer(daemonSets).lister.list()) queue.add(keyOf(set));
  });
}

import { isObject, type JsonObject } from "../../../../common/json.ts";
import { jsonPath, printValue } from "../../../../common/json-path.ts";
import type { Assumption } from "../../../assumptions.ts";
import { Refused } from "../../../connection.ts";
import { policyIn, wordsOf } from "../../../policies.ts";
import { answerTo, type Probe } from "./probe.ts";

interface Change {
  /** Says what the cluster does, and is followed by what the path finds. */
  says: string;
  paths: string[];
  /** Whether a value that a path finds is one that any cluster gives the trial pod. */
  isUsual?(value: unknown, image: string): boolean;
}

const own = '.spec.containers[?(@.name=="app")]';
const tokenVolume = /^kube-api-access-/;
const lostNode = /^node\.kubernetes\.io\/(not-ready|unreachable)$/;

/** Where admission's work shows in a pod that asks for nothing. */
const changes: Partial<Record<Assumption, Change>> = {
  "no-sidecars": {
    says: "adds containers to pods",
    paths: [".spec.containers[*].name", ".spec.initContainers[*].name"],
    isUsual: (name) => name === "app",
  },
  "own-resources": { says: "gives pods resources", paths: [`${own}.resources`, ".spec.overhead", ".spec.resources"] },
  "own-images": { says: "rewrites images", paths: [`${own}.image`], isUsual: (found, image) => found === image },
  "own-placement": {
    says: "steers pods",
    paths: [
      ".spec.nodeSelector",
      ".spec.affinity",
      ".spec.topologySpreadConstraints",
      ".spec.runtimeClassName",
      ".spec.schedulingGates",
      ".spec.schedulerName",
      ".spec.tolerations[*]",
    ],
    isUsual: (value) => value === "default-scheduler" || lostNode.test(String((value as JsonObject).key)),
  },
  "own-mounts": {
    says: "changes what pods are given",
    paths: [
      ".spec.volumes[*].name",
      `${own}.env[*].name`,
      `${own}.envFrom`,
      ".spec.imagePullSecrets",
      ".spec.automountServiceAccountToken",
    ],
    isUsual: (name) => tokenVolume.test(String(name)),
  },
  "own-security-context": {
    says: "gives pods a security context",
    paths: [".spec.securityContext", `${own}.securityContext`],
  },
  "usual-pull-policy": {
    says: "sets the pull policy",
    paths: [`${own}.imagePullPolicy`],
    isUsual: (policy, image) => policy !== "Always" || !/:(?!latest$)[^/]+$/.test(image),
  },
  "usual-toleration-times": {
    says: "lets pods tolerate a lost node for other seconds",
    paths: [".spec.tolerations[*].tolerationSeconds"],
    isUsual: (seconds) => seconds === 300,
  },
  "no-default-priority": { says: "gives pods a PriorityClass", paths: [".spec.priorityClassName"] },
};

function isEmpty(value: unknown): boolean {
  return !value && value !== false ? true : typeof value === "object" && Object.keys(value).length === 0;
}

/** What most policies ask of a pod. One that is refused without it shows its changes only with it. */
const modest = {
  resources: { requests: { cpu: "10m", memory: "16Mi" }, limits: { cpu: "10m", memory: "16Mi" } },
  securityContext: {
    allowPrivilegeEscalation: false,
    runAsNonRoot: true,
    capabilities: { drop: ["ALL"] },
    seccompProfile: { type: "RuntimeDefault" },
  },
};

function tryPod({ wire, image }: Probe, namespace: string, container: JsonObject): Promise<JsonObject | Refused> {
  const spec = { containers: [{ name: "app", image, ...container }] };
  const pod = { apiVersion: "v1", kind: "Pod", metadata: { generateName: "kube-tck-preflight-" }, spec };
  return answerTo(wire.json(`/api/v1/namespaces/${namespace}/pods?dryRun=All`, "POST", pod));
}

/** Shows the cluster a pod in a dry run, and notes how its admission refuses or changes it. */
export async function probePods(probe: Probe, namespace: string): Promise<void> {
  const { findings, deviations, image = "" } = probe;
  const plain = await tryPod(probe, namespace, {});
  const isRefused = plain instanceof Refused;
  if (isRefused && policyIn(plain.words))
    findings.push(
      `A policy refuses a plain pod, so scenarios whose pods it refuses are skipped. It says: ${wordsOf(plain.words)}`,
    );
  const pod = isRefused ? await tryPod(probe, namespace, modest) : plain;
  if (pod instanceof Refused || !isObject(pod)) return;
  for (const [name, { says, paths, isUsual }] of Object.entries(changes)) {
    const found = paths
      .filter((path) => !isRefused || !Object.keys(modest).some((given) => path === `${own}.${given}`))
      .flatMap((path) => jsonPath(pod, path))
      .filter((value) => !isEmpty(value) && !isUsual?.(value, image));
    if (found.length > 0)
      deviations[name as Assumption] =
        `the cluster ${says}: ${[...new Set(found.map(printValue))].join(", ").slice(0, 200)}`;
  }
}

import { namespaceOf } from "../../adapters/namespaces.ts";
import { type NamespaceSettings, runLabel } from "../../adapters/target.ts";
import type { JsonObject } from "../../common/json.ts";

/** A run whose shards are the pods of a Job. */
export interface Launch {
  id: string;
  shards: number;
  /** It has kube-tck as its entry point. */
  image: string;
  clusterRole: string;
  namespaces: NamespaceSettings;
  /** The flags of `run` that every shard gets. */
  flags: string[];
}

export interface Manifest {
  collection: string;
  object: JsonObject;
}

export const jobName = "shards";
export const indexLabel = "batch.kubernetes.io/job-completion-index";
/** How often a shard is run again after its pod has been lost, or its run could not end. */
const retries = 2;

/** The name of the launch's namespace and of its role binding. */
export function nameOf(id: string): string {
  return `kube-tck-${id}`;
}

function podSpec({ id, shards, image, flags }: Launch): JsonObject {
  // The kubelet would expand $(NAME) in what the user gave.
  const args = ["job-shard", `--launch=${id}`, `--shards=${shards}`, ...flags].map((each) =>
    each.split("$").join("$$"),
  );
  return {
    serviceAccountName: "runner",
    restartPolicy: "Never",
    nodeSelector: { "kubernetes.io/os": "linux" },
    // A shard cleans up when it is told to end.
    terminationGracePeriodSeconds: 60,
    securityContext: { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: "RuntimeDefault" } },
    containers: [
      {
        name: "shard",
        image,
        args: [...args, "--out=/tmp/results"],
        resources: { requests: { cpu: "50m", memory: "256Mi" } },
        securityContext: {
          allowPrivilegeEscalation: false,
          readOnlyRootFilesystem: true,
          capabilities: { drop: ["ALL"] },
        },
        terminationMessagePolicy: "FallbackToLogsOnError",
        volumeMounts: [{ name: "scratch", mountPath: "/tmp" }],
      },
    ],
    volumes: [{ name: "scratch", emptyDir: {} }],
  };
}

/** In the order in which they are to be created. */
export function manifestsOf(launch: Launch): Manifest[] {
  const { id, shards, clusterRole, namespaces } = launch;
  const namespace = nameOf(id);
  const labels = { [runLabel]: id };
  return [
    { collection: "/api/v1/namespaces", object: namespaceOf(namespace, id, namespaces) },
    {
      collection: `/api/v1/namespaces/${namespace}/serviceaccounts`,
      object: { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "runner", namespace } },
    },
    {
      collection: "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings",
      object: {
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind: "ClusterRoleBinding",
        metadata: { name: namespace, labels },
        roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: clusterRole },
        subjects: [{ kind: "ServiceAccount", name: "runner", namespace }],
      },
    },
    {
      collection: `/apis/batch/v1/namespaces/${namespace}/jobs`,
      object: {
        apiVersion: "batch/v1",
        kind: "Job",
        metadata: { name: jobName, namespace },
        spec: {
          completionMode: "Indexed",
          completions: shards,
          parallelism: shards,
          backoffLimitPerIndex: retries,
          // Two pods of one shard would each clean up after the other.
          podReplacementPolicy: "Failed",
          template: { spec: podSpec(launch) },
        },
      },
    },
  ];
}

import assert from "node:assert/strict";
import type { Wire } from "../../adapters/connection.ts";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { poll } from "../../common/polling.ts";
import { parseYaml } from "../../common/yaml.ts";

interface Plugin {
  spec: { env: { name: string; value: string }[]; volumeMounts: { name: string; mountPath: string }[] };
}

const home = "/api/v1/namespaces/sonobuoy";

/** Runs the plugin's container as Sonobuoy does: beside a worker that waits for the file `done` and takes what it names. */
export async function checkPlugin(wire: Wire): Promise<void> {
  const { spec } = parseYaml(readText(packagePath("examples", "sonobuoy", "kube-tck.yaml"))) as Plugin;
  const { volumeMounts } = spec;
  const folder = volumeMounts[0]?.mountPath;
  const env = [
    ...spec.env.filter(({ name }) => name !== "TAGS"),
    { name: "TAGS", value: "@API-013" },
    { name: "SONOBUOY_RESULTS_DIR", value: folder },
  ];
  const fetch = `until test -s ${folder}/done; do sleep 1; done; tar -xzOf "$(cat ${folder}/done)" ./junit.xml`;
  await wire.json("/api/v1/namespaces", "POST", { metadata: { name: "sonobuoy" } });
  await wire.json(`${home}/serviceaccounts`, "POST", { metadata: { name: "plugin" } });
  await wire.json("/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", "POST", {
    metadata: { name: "sonobuoy" },
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ kind: "ServiceAccount", name: "plugin", namespace: "sonobuoy" }],
  });
  await wire.json(`${home}/pods`, "POST", {
    metadata: { name: "plugin" },
    spec: {
      serviceAccountName: "plugin",
      restartPolicy: "Never",
      containers: [
        { ...spec, env },
        { name: "worker", image: "busybox:1.35", command: ["sh", "-c", fetch], volumeMounts },
      ],
      volumes: [{ name: "results", emptyDir: {} }],
    },
  });
  await poll(180_000, async () => {
    const { status } = await wire.json<{ status: { phase: string } }>(`${home}/pods/plugin`);
    assert.match(status.phase, /Succeeded|Failed/);
  });
  const junit = await wire.json<string>(`${home}/pods/plugin/log?container=worker`);
  assert.match(junit, /<testcase [^>]*API-013/);
  assert.doesNotMatch(junit, /<(failure|error|skipped)/);
  console.log("The Sonobuoy plugin has handed in its JUnit results.");
}

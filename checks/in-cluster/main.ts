// Runs `kube-tck job` and the Sonobuoy plugin on two real nodes. The arguments are flags for the first.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { kubeconfigOf, Wire } from "../../adapters/connection.ts";
import { listInPages } from "../../adapters/listing.ts";
import { runLabel } from "../../adapters/target.ts";
import { target as upstream } from "../../adapters/targets/upstream/index.ts";
import { isPrivate, privateNetwork } from "../../adapters/targets/upstream/network.ts";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { poll } from "../../common/polling.ts";
import { interrupted, runEnclosed } from "../../runner/cli/enclosure.ts";
import { indexLabel } from "../../runner/in-cluster/manifests.ts";
import type { Report } from "../../runner/in-cluster/report.ts";
import { node } from "../ci/stages.ts";
import { assembleImage, imageName } from "./image.ts";
import { checkPlugin } from "./sonobuoy.ts";

const archive = packagePath(".cache", "in-cluster", "image.tar");

/** Once the first shard has passed a scenario, so that it has something to leave behind. Resolves with the pod's name. */
async function killFirstShard(wire: Wire): Promise<string> {
  await poll(300_000, async () => {
    const { items } = await wire.json<{ items: Report[] }>("/api/v1/configmaps?fieldSelector=metadata.name=shard-1");
    assert(Number(items[0]?.data?.passed) > 0, "the first shard has passed nothing");
  });
  const pods = await listInPages(wire, "/api/v1/pods", { labelSelector: `${indexLabel}=0` });
  const { namespace, name } = pods.find(({ metadata }) => metadata.name.startsWith("shards-"))?.metadata ?? {};
  await wire.json(`/api/v1/namespaces/${namespace}/pods/${name}`, "DELETE", { gracePeriodSeconds: 0 });
  return name ?? "";
}

async function checkJob(wire: Wire, scratch: Scratch, flags: string[]): Promise<void> {
  const places = [`--kubeconfig=${scratch.pathOf("kubeconfig")}`, `--out=${packagePath("reports", "latest", "job")}`];
  const launched = node("bin/kube-tck.js", "job", `--runner-image=${imageName}`, ...flags, ...places);
  const [killed] = await Promise.all([
    killFirstShard(wire),
    launched.then((hasPassed) => assert(hasPassed, "the Job's run did not pass")),
  ]);
  assert(JSON.parse(readFileSync(packagePath("reports", "latest", "job", "result.json"), "utf8")).complete);
  console.log(`The pod ${killed} was killed, and the run was whole all the same.`);
  for (const path of ["/api/v1/namespaces", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings"]) {
    const left = (await listInPages(wire, path, { labelSelector: runLabel })).map(({ metadata }) => metadata);
    assert.deepEqual(
      left.filter(({ deletionTimestamp }) => !deletionTimestamp),
      [],
    );
  }
}

async function main(flags: string[]): Promise<number> {
  const scratch = new Scratch();
  try {
    const { connection } = (await upstream.start({ nodes: 2, loadImage: [archive] })).shared;
    scratch.write({ kubeconfig: kubeconfigOf(connection, "real") });
    const wire = new Wire(connection);
    const checks = checkJob(wire, scratch, flags.length > 0 ? flags : ["--profile=quick"]).then(() =>
      checkPlugin(wire),
    );
    return await Promise.race([checks.then(() => 0), interrupted().then(() => 2)]);
  } finally {
    await upstream.stop();
    scratch.remove();
  }
}

// The package's dependencies cannot be installed from inside the private network.
if (!isPrivate()) {
  mkdirSync(dirname(archive), { recursive: true });
  await assembleImage(archive);
}
process.exit((await runEnclosed(privateNetwork)) ?? (await main(process.argv.slice(2))));

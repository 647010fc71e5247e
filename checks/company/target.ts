// The reference, set up as a company would set a cluster up. No core scenario may fail on it: one that an administrator's
// setting breaks must say so with `@assumes`. BREAK names the assumptions to break, where that is not all of them.
import { Wire } from "../../adapters/connection.ts";
import type { Cluster, ScenarioNeeds, Target, TargetInfo } from "../../adapters/target.ts";
import { preflight } from "../../adapters/targets/cluster/preflight/index.ts";
import { target as reference } from "../../adapters/targets/reference/index.ts";
import type { JsonObject } from "../../common/json.ts";
import { startInjector } from "./injector.ts";

type Shared = { nodes: number };

let injector: Promise<JsonObject> | undefined;

function isWanted(name: string): boolean {
  return process.env.BREAK?.split(",").includes(name) ?? true;
}

async function open(info: TargetInfo<Shared>, needs: ScenarioNeeds): Promise<Cluster> {
  injector ??= startInjector(isWanted);
  const cluster = await reference.open(info, needs);
  const wire = new Wire(cluster.connection);
  await wire.json("/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations", "POST", await injector);
  if (isWanted("no-default-priority"))
    await wire.json("/apis/scheduling.k8s.io/v1/priorityclasses", "POST", {
      metadata: { name: "normal" },
      value: 1000,
      globalDefault: true,
    });
  if (isWanted("no-default-storage-class"))
    await wire.json("/apis/storage.k8s.io/v1/storageclasses", "POST", {
      metadata: { name: "local", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
      provisioner: "company.example/local",
    });
  return cluster;
}

export const target: Target<Shared> = {
  async start(options) {
    const info = await reference.start(options);
    const { connection, close } = await open(info, { seed: 0 });
    const ledger = { created() {}, cleared() {} };
    const { deviations } = await preflight({ ...options, needs: [], wire: new Wire(connection), connection, ledger });
    await close();
    return {
      ...info,
      name: "company",
      capabilities: ["callbacks", "dns", "nodes", "two-nodes"],
      hasTenants: true,
      deviations,
    };
  },
  open,
  stop: () => reference.stop(),
};

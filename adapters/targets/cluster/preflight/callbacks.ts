import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { poll } from "../../../../common/polling.ts";
import { isLoopback } from "../../../../common/route.ts";
import { runLabel } from "../../../target.ts";
import type { Probe } from "./probe.ts";

const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

function probeDefinition(group: string, url: string, runId: string): unknown {
  const schema = { openAPIV3Schema: { type: "object" } };
  return {
    metadata: { name: `probes.${group}`, labels: { [runLabel]: runId } },
    spec: {
      group,
      scope: "Cluster",
      names: { kind: "Probe", plural: "probes" },
      versions: ["v1", "v2"].map((name) => ({ name, served: true, storage: name === "v1", schema })),
      conversion: { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig: { url } } },
    },
  };
}

/** Whether the API server can reach our loopback. One in a container may be on loopback itself and still not. */
export async function callsBack({ wire, connection, runId = "" }: Probe): Promise<boolean> {
  if (!isLoopback(new URL(connection.server)) || connection.proxy) return false;
  let wasCalled = false;
  const listener = createServer((socket) => {
    wasCalled = true;
    socket.destroy();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const group = `probe-${randomBytes(4).toString("hex")}.kube-tck.example`;
  try {
    await wire.json(
      definitions,
      "POST",
      probeDefinition(group, `https://127.0.0.1:${(listener.address() as AddressInfo).port}`, runId),
    );
    await poll(5000, () => wire.json(`/apis/${group}/v2/probes`));
    await wire.json(`/apis/${group}/v2/probes?dryRun=All`, "POST", {
      apiVersion: `${group}/v2`,
      kind: "Probe",
      metadata: { name: "probe" },
    });
  } catch {
    // The create fails either way, as the listener hangs up.
  }
  listener.close();
  await wire.json(`${definitions}/probes.${group}`, "DELETE").catch(() => {});
  return wasCalled;
}

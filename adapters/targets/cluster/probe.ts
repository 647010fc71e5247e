import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { valueAt } from "../../../common/json.ts";
import { isOpenNode } from "../../../common/objects.ts";
import { poll } from "../../../common/polling.ts";
import type { Wire } from "../../connection.ts";
import { runLabel } from "../../target.ts";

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
export async function callsBack(wire: Wire, server: string, runId: string): Promise<boolean> {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server).hostname)) return false;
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

export async function countOpenNodes(wire: Wire): Promise<number> {
  const { items } = await wire.json<{ items: unknown[] }>("/api/v1/nodes").catch(() => ({ items: [] }));
  return items.filter(isOpenNode).length;
}

/** The user's name, if the server says that they may not do everything. */
export async function restrictedUser(wire: Wire): Promise<string | undefined> {
  const review = (path: string, spec?: object): Promise<unknown> =>
    wire.json(`/apis/${path}`, "POST", { spec }).catch(() => undefined);
  const access = await review("authorization.k8s.io/v1/selfsubjectaccessreviews", {
    resourceAttributes: { verb: "*", group: "*", resource: "*" },
  });
  if (valueAt(access, ["status", "allowed"]) !== false) return undefined;
  return valueAt(await review("authentication.k8s.io/v1/selfsubjectreviews"), ["status", "userInfo", "username"]) as
    | string
    | undefined;
}

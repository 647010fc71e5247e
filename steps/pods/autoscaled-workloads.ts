// An autoscaler looks only every so often, so a scenario saves time by setting many up side by side.
import type { JsonObject } from "../../common/json.ts";
import { step } from "../language/define.ts";
import { columns, filled, free, type Row, type Table, wholeNumber } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { createAll, fieldsIn, manifestOf } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { podPath, readPod } from "./pods.ts";

const longAgo = "2020-01-01T00:00:00Z";
const statefulSets = { apiVersion: "apps/v1", kind: "StatefulSet" };

function mapOf(cell = ""): JsonObject {
  return fieldsIn(`{${cell}}`);
}

function workloadOf(world: World, { name, replicas, pod }: Row): JsonObject {
  const labels = { app: name };
  const resources = { requests: { cpu: "100m", memory: "100M" } };
  const spec = { containers: [{ name: "app", image: world.stage.image, resources }], ...mapOf(pod) };
  return manifestOf(world, statefulSets, name, {
    spec: {
      replicas: Number(replicas),
      podManagementPolicy: "Parallel",
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec },
    },
  });
}

function autoscalerOf({ name, metric, autoscaler }: Row): JsonObject {
  const metrics = metric ? [mapOf(metric)] : undefined;
  const spec = { scaleTargetRef: { ...statefulSets, name }, maxReplicas: 10, metrics, ...mapOf(autoscaler) };
  return { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", metadata: { name }, spec };
}

async function reportLongReady(world: World, name: string): Promise<void> {
  const session = world.state(Session);
  const conditions = [{ type: "Ready", status: "True", lastTransitionTime: longAgo }];
  await session.eventually(async () => void (await readPod(world, name)));
  await session.must({
    method: "PATCH",
    path: await podPath(world, name, "status"),
    body: { status: { phase: "Running", startTime: longAgo, conditions } },
    contentType: "application/merge-patch+json",
  });
}

step(
  "these autoscaled StatefulSets:",
  columns({ name: filled, replicas: wholeNumber, "metric?": free, "autoscaler?": free, "pod?": free }),
  async (world, table: Table) => {
    const rows = table.hashes();
    await createAll(
      world,
      rows.map((row) => workloadOf(world, row)),
    );
    for (const { name, replicas } of rows)
      for (let ordinal = 0; ordinal < Number(replicas); ordinal++) await reportLongReady(world, `${name}-${ordinal}`);
    await createAll(world, rows.map(autoscalerOf));
  },
);

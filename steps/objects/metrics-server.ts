import type { JsonObject } from "../../common/json.ts";
import { step } from "../language/define.ts";
import { columns, filled, type Row, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { authorityBundle, serveBehindService } from "./backends.ts";
import { createAll } from "./manifests.ts";
import { Session } from "./session.ts";

const apiVersions = ["metrics.k8s.io/v1beta1", "custom.metrics.k8s.io/v1beta2", "external.metrics.k8s.io/v1beta1"];

/** What a metrics server and its adapters would have measured. */
class Measurements {
  rows: Row[] | undefined;

  /** `asked` is what follows the namespace in the path. */
  listFor(group: string, asked: string[]): JsonObject {
    const timestamp = new Date().toISOString();
    const rows = (this.rows ?? []).map(({ of = "", metric = "", value }) => ({ of: of.split(/[ /]/), metric, value }));
    if (group === "metrics.k8s.io") {
      const containers = rows.filter(({ of }) => of[0] === "container");
      const items = [...new Set(containers.map(({ of }) => of[1]))].map((name) => ({
        metadata: { name },
        timestamp,
        window: "15s",
        containers: containers
          .filter(({ of }) => of[1] === name)
          .map(({ of, metric, value }) => ({ name: of[2], usage: { [metric]: value } })),
      }));
      return { kind: "PodMetricsList", items };
    }
    const named = rows.filter(({ metric }) => metric === asked.at(-1));
    if (group === "external.metrics.k8s.io") {
      const outside = named.filter(({ of }) => of[0] === "outside");
      const items = outside.map(({ metric, value }) => ({ metricName: metric, timestamp, value }));
      return { kind: "ExternalMetricValueList", items };
    }
    const items = named
      .filter(({ of }) => of[0] === asked[0] && [of[1], "*"].includes(asked[1]))
      .map(({ of, metric, value }) => ({
        describedObject: { name: of[1] },
        metric: { name: metric },
        timestamp,
        value,
      }));
    return { kind: "MetricValueList", items };
  }

  answer(path: string): JsonObject | undefined {
    const [, , group = "", version, scope, , ...asked] = path.split("/").map(decodeURIComponent);
    const apiVersion = `${group}/${version}`;
    if (!apiVersions.includes(apiVersion)) return undefined;
    if (scope !== undefined) return { apiVersion, metadata: {}, ...this.listFor(group, asked) };
    const resources = [{ name: "pods", singularName: "", kind: "PodMetrics", namespaced: true, verbs: ["get"] }];
    return { apiVersion: "v1", kind: "APIResourceList", groupVersion: apiVersion, resources };
  }
}

async function register(world: World, measurements: Measurements): Promise<void> {
  const port = await serveBehindService(world, "metrics", async (request, response) => {
    const body = measurements.answer(new URL(request.url ?? "", "https://metrics").pathname);
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(body ?? {}));
  });
  const service = { namespace: world.expand("$NAMESPACE"), name: "metrics", port };
  const common = { service, caBundle: authorityBundle(), groupPriorityMinimum: 100, versionPriority: 100 };
  const session = world.state(Session);
  for (const apiVersion of apiVersions) {
    const [group, version] = apiVersion.split("/");
    const metadata = { name: `${version}.${group}` };
    await createAll(world, [{ kind: "APIService", metadata, spec: { ...common, group, version } }]);
    await session.eventually(async () => void (await session.must({ method: "GET", path: `/apis/${apiVersion}` })));
  }
}

const source: [RegExp, string] = [
  /^(container \S+\/\S+|\S+\/\S+|outside)$/,
  '"container POD/NAME", an object such as "pods/a", or "outside"',
];

// Plays the metrics server. A later table replaces the earlier one.
step(
  "the metrics APIs report:",
  columns({ of: source, metric: filled, value: filled }),
  async (world, table: Table) => {
    const measurements = world.state(Measurements);
    const isFirst = measurements.rows === undefined;
    measurements.rows = table.hashes();
    if (isFirst) await register(world, measurements);
  },
);

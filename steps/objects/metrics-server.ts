// Plays the metrics server and its adapters, for the scenario's namespace alone.
import { type JsonObject, valueAt } from "../../common/json.ts";
import { step } from "../language/define.ts";
import { columns, filled, free, type Row, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { authorityBundle, serveBehindService } from "./backends.ts";
import { objectsOf } from "./collections.ts";
import { createAll } from "./manifests.ts";
import { Session } from "./session.ts";

const apis = {
  resource: "metrics.k8s.io/v1beta1",
  custom: "custom.metrics.k8s.io/v1beta2",
  external: "external.metrics.k8s.io/v1beta1",
};

/** One row of the table. `of` is split into its words, such as `container`, a pod's name and a container's. */
interface Sample {
  of: string[];
  metric: string;
  value: string | undefined;
  labels: string[];
}

function sampleOf({ of = "", metric = "", value, labels = "" }: Row): Sample {
  return { of: of.split(/[ /]/), metric, value, labels: labels.split(",") };
}

function apiOf({ of: [sort] }: Sample): string {
  return sort === "container" ? apis.resource : sort === "outside" ? apis.external : apis.custom;
}

/** Only selectors of the form `a=b,c=d` are understood. */
function labelled(samples: Sample[], selector: string | null): Sample[] {
  return samples.filter(({ labels }) => !selector || selector.split(",").every((pair) => labels.includes(pair)));
}

function podMetrics(samples: Sample[], timestamp: string): JsonObject[] {
  return [...new Set(samples.map(({ of }) => of[1]))].map((name) => ({
    metadata: { name },
    timestamp,
    window: "15s",
    containers: samples
      .filter(({ of }) => of[1] === name)
      .map(({ of, metric, value }) => ({ name: of[2], usage: { [metric]: value } })),
  }));
}

/** What would have been measured. */
class Measurements {
  samples: Sample[] = [];
  port: number | undefined;
  readonly registered = new Set<string>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  async answer({ pathname, searchParams }: URL): Promise<JsonObject | undefined> {
    const [, , group, version, scope, namespace, ...asked] = pathname.split("/").map(decodeURIComponent);
    const apiVersion = `${group}/${version}`;
    if (!Object.values(apis).includes(apiVersion)) return undefined;
    if (scope === undefined) {
      const resources = [{ name: "pods", singularName: "", kind: "PodMetrics", namespaced: true, verbs: ["get"] }];
      return { apiVersion: "v1", kind: "APIResourceList", groupVersion: apiVersion, resources };
    }
    // Other people's autoscalers must learn nothing from here.
    if (namespace !== this.#world.expand("$NAMESPACE")) return undefined;
    return { apiVersion, metadata: {}, ...(await this.#list(apiVersion, asked, searchParams)) };
  }

  /** `asked` is what follows the namespace in the path. */
  async #list(api: string, asked: string[], query: URLSearchParams): Promise<JsonObject> {
    const timestamp = new Date().toISOString();
    const own = this.samples.filter((sample) => apiOf(sample) === api);
    if (api === apis.resource)
      return { kind: "PodMetricsList", items: podMetrics(await this.#ofSelectedPods(own, query), timestamp) };
    const named = own.filter(({ metric }) => metric === asked.at(-1));
    if (api === apis.external) {
      const series = labelled(named, query.get("labelSelector"));
      const items = series.map(({ metric, value }) => ({ metricName: metric, timestamp, value }));
      return { kind: "ExternalMetricValueList", items };
    }
    const series = labelled(named, query.get("metricLabelSelector")).filter(({ of }) => of[0] === asked[0]);
    const chosen =
      asked[1] === "*" ? await this.#ofSelectedPods(series, query) : series.filter(({ of }) => of[1] === asked[1]);
    const items = chosen.map(({ of, metric, value }) => ({
      describedObject: { name: of[1] },
      metric: { name: metric },
      timestamp,
      value,
    }));
    return { kind: "MetricValueList", items };
  }

  async #ofSelectedPods(samples: Sample[], query: URLSearchParams): Promise<Sample[]> {
    const pods = await objectsOf(
      this.#world,
      { kind: "Pod" },
      { query: `labelSelector=${query.get("labelSelector") ?? ""}` },
    );
    return samples.filter(({ of }) => pods.some(({ name }) => name === of[1]));
  }
}

/** A cluster has one server for each of these APIs, and one that is there is never replaced. */
async function register(world: World, measurements: Measurements, apiVersion: string): Promise<void> {
  const [group, version] = apiVersion.split("/");
  const present = await objectsOf(world, { kind: "APIService" }, { query: "" });
  if (present.some((each) => valueAt(each, ["spec", "group"]) === group))
    world.skip("metrics", `it serves ${group} itself, and the cluster already has a server for that`);
  measurements.port ??= await serveBehindService(world, "metrics", async (request, response) => {
    // A call may still come while the scenario is being cleaned up.
    const body = await measurements.answer(new URL(request.url ?? "", "https://metrics")).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(body ?? {}));
  });
  const service = { namespace: world.expand("$NAMESPACE"), name: "metrics", port: measurements.port };
  const spec = {
    group,
    version,
    service,
    caBundle: authorityBundle(),
    groupPriorityMinimum: 100,
    versionPriority: 100,
  };
  await createAll(world, [{ kind: "APIService", metadata: { name: `${version}.${group}` }, spec }]);
  measurements.registered.add(apiVersion);
  const session = world.state(Session);
  await session.eventually(async () => void (await session.must({ method: "GET", path: `/apis/${apiVersion}` })));
}

const source: [RegExp, string] = [
  /^(container \S+\/\S+|\S+\/\S+|outside)$/,
  '"container POD/NAME", an object such as "pods/a", or "outside"',
];

// A later table replaces the earlier one.
step(
  "the metrics APIs report:",
  columns({ of: source, metric: filled, value: filled, "labels?": free }),
  async (world, table: Table) => {
    const measurements = world.state(Measurements);
    measurements.samples = table.hashes().map(sampleOf);
    for (const api of measurements.samples.map(apiOf))
      if (!measurements.registered.has(api)) await register(world, measurements, api);
  },
);

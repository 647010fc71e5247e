import { messageOf } from "../../common/errors.ts";
import { clone, equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { apiServices, definitions, endpointSlices, services } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { APIService, CustomResourceDefinition, EndpointSlice, Service } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { type Condition, hasCondition, setCondition } from "../core/conditions.ts";
import { quote } from "../core/go-text.ts";
import { callOut } from "../core/outbound.ts";
import { aggregatorHeaders, destinationOf, keyOfService } from "../core/service-routing.ts";

type Verdict = Omit<Condition, "type">;

const recheckPeriod = 30_000;
const probePatience = 5;
const managedLabel = "kube-aggregator.kubernetes.io/automanaged";
const serviceLabel = "kubernetes.io/service-name";

function unavailable(reason: string, message: string): Verdict {
  return { status: "False", reason, message };
}

/** What can be told without a call. */
function backendProblem(
  { spec }: APIService,
  service: Service | undefined,
  slices: EndpointSlice[],
): Verdict | undefined {
  const { name, namespace = "", port = 443 } = spec.service ?? {};
  const named = `service/${name} in ${quote(namespace)}`;
  if (service === undefined) return unavailable("ServiceNotFound", `${named} is not present`);
  if (service.spec.type !== "ClusterIP") return undefined;
  const servicePort = service.spec.ports?.find((each) => each.port === port);
  if (servicePort === undefined) return unavailable("ServicePortError", `${named} is not listening on port ${port}`);
  const own = slices.filter(({ metadata }) => metadata.labels?.[serviceLabel] === name);
  if (own.length === 0) return unavailable("EndpointsNotFound", `cannot find endpointslices for ${named}`);
  const portName = servicePort.name ?? "";
  const serves = ({ ports, endpoints }: EndpointSlice): unknown =>
    ports?.some((each) => (each.name ?? "") === portName) &&
    endpoints?.some(({ conditions }) => conditions?.ready !== false);
  const message = `endpointslices for ${named} have no addresses with port name ${quote(portName)}`;
  return own.some(serves) ? undefined : unavailable("MissingEndpoints", message);
}

async function probe({ clock }: Manager, remote: APIService, service: Service | undefined): Promise<Verdict> {
  try {
    const to = destinationOf(remote, service, `/apis/${remote.spec.group}/${remote.spec.version}`);
    // The question is whether somebody answers. Who it is, each request checks for itself.
    await callOut({ ...to, rejectUnauthorized: false, headers: aggregatorHeaders, seconds: probePatience }, clock);
    return { status: "True", reason: "Passed", message: "all checks passed" };
  } catch (error) {
    return unavailable("FailedDiscoveryCheck", `failing or missing response: ${messageOf(error)}`);
  }
}

export function needsCheck({ spec, status }: APIService): boolean {
  return spec.service !== undefined || !hasCondition(status, "Available");
}

/** One of the API server's own loops: says of each APIService whether its server answers, unless all are taken to. */
export function checkAvailability(manager: Manager, isLenient: boolean): void {
  const registered = manager.informer(apiServices);
  const backends = manager.informer(services);
  const slices = manager.informer(endpointSlices);
  const verdictOn = async (apiService: APIService): Promise<Verdict> => {
    const place = apiService.spec.service;
    if (!place) return { status: "True", reason: "Local", message: "Local APIServices are always available" };
    if (isLenient) return { status: "True", reason: "Passed", message: "the preset for charts makes no checks" };
    queue.addAfter(apiService.metadata.name, recheckPeriod);
    const service = backends.lister.get(keyOfService(place));
    return (
      backendProblem(apiService, service, slices.lister.list(place.namespace)) ?? probe(manager, apiService, service)
    );
  };
  const queue = manager.control(async (name) => {
    const cached = registered.lister.get(name);
    if (cached === undefined) return;
    const apiService = clone(cached);
    setCondition(
      apiService.status,
      { type: "Available", ...(await verdictOn(cached)) },
      timestamp(manager.clock.now()),
    );
    return equal(apiService, cached) || manager.api(apiServices).update(apiService, "status");
  });
  const recheckUsersOf = (namespace: string | undefined, name: string | undefined): void => {
    for (const { metadata, spec } of registered.lister.list())
      if (spec.service && keyOfService(spec.service) === keyOfService({ namespace, name })) queue.add(metadata.name);
  };
  registered.onChange((_, after) => after && queue.add(after.metadata.name));
  backends.onChange((_before, _after, { object: { metadata } }) => recheckUsersOf(metadata.namespace, metadata.name));
  slices.onChange((_before, _after, { object: { metadata } }) =>
    recheckUsersOf(metadata.namespace, metadata.labels?.[serviceLabel]),
  );
}

function servedNames({ spec }: CustomResourceDefinition): string[] {
  return (spec.versions ?? []).filter(({ served }) => served).map(({ name }) => `${name}.${spec.group}`);
}

/** Another: keeps a local APIService for each version that a definition serves. */
export function registerDefinitions(manager: Manager): void {
  const all = manager.informer(definitions);
  const api = manager.api(apiServices);
  const queue = manager.control(async (name) => {
    const isServed = all.lister.list().some((definition) => servedNames(definition).includes(name));
    const existing = await tolerating([404], api.get({ name }));
    if (existing !== undefined)
      return !isServed && existing.metadata.labels?.[managedLabel] === "true" && api.delete({ name });
    const [version, group] = name.split(/\.(.*)/);
    const spec = { group, version, groupPriorityMinimum: 1000, versionPriority: 100 };
    return isServed && api.create({ metadata: { name, labels: { [managedLabel]: "true" } }, spec });
  }, 1);
  all.onChange((before, after) => {
    for (const name of [before, after].flatMap((each) => (each ? servedNames(each) : []))) queue.add(name);
  });
}

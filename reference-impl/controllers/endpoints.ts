import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { endpointSlices, endpoints, nodes, pods, services } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { EndpointSlice, Endpoints, Pod, Service } from "../core/api.generated.ts";
import { type KubeObject, keyOf } from "../core/objects.ts";
import { matchesSelector } from "../core/selectors.ts";
import { hasEnded, isReady } from "./pod-control.ts";

type Content = Pick<EndpointSlice, "ports" | "endpoints">;
type Hints = NonNullable<Content["endpoints"]>[number]["hints"];
type Subset = NonNullable<Endpoints["subsets"]>[number];

const labels = {
  service: "kubernetes.io/service-name",
  manager: "endpointslice.kubernetes.io/managed-by",
  headless: "service.kubernetes.io/headless",
};
const managers = {
  selecting: "endpointslice-controller.k8s.io",
  mirroring: "endpointslicemirroring-controller.k8s.io",
};
const sliceSize = 100;

function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A named targetPort is looked up in each pod, and left out where the pod has none of that name. */
function portsOn({ spec }: Service, pod: Pod): EndpointSlice["ports"] {
  const declared = pod.spec.containers.flatMap(({ ports = [] }) => ports);
  return (spec.ports ?? []).flatMap(({ name = "", protocol, appProtocol, targetPort }) => {
    const port =
      typeof targetPort === "string"
        ? declared.find((each) => each.name === targetPort && each.protocol === protocol)?.containerPort
        : targetPort;
    return port ? { name, protocol, port, appProtocol } : [];
  });
}

/** Tells kube-proxy whom a ready endpoint should serve first. */
function hintsFor({ spec }: Service, zone: string | undefined, node: string | undefined): Hints {
  const forZones = spec.trafficDistribution && zone ? [{ name: zone }] : undefined;
  const forNodes = spec.trafficDistribution === "PreferSameNode" && node ? [{ name: node }] : undefined;
  return forZones || forNodes ? { forZones, forNodes } : undefined;
}

/** One content for each set of port numbers. */
function selected(service: Service, candidates: Pod[], zoneOf: (pod: Pod) => string | undefined): Content[] {
  const groups = new Map<string, Content>();
  for (const pod of candidates) {
    const {
      metadata: { name, namespace, uid, labels: own, deletionTimestamp },
      spec,
      status,
    } = pod;
    if (!status.podIP || hasEnded(pod) || !matchesSelector({ matchLabels: service.spec.selector }, own)) continue;
    const ports = portsOn(service, pod);
    const serving = isReady(pod);
    const terminating = Boolean(deletionTimestamp);
    const group = groups.get(JSON.stringify(ports)) ?? { ports, endpoints: [] };
    groups.set(JSON.stringify(ports), group);
    const ready = Boolean(service.spec.publishNotReadyAddresses) || (serving && !terminating);
    group.endpoints?.push({
      addresses: [status.podIP],
      conditions: { ready, serving, terminating },
      hints: ready ? hintsFor(service, zoneOf(pod), spec.nodeName) : undefined,
      targetRef: { kind: "Pod", namespace, name, uid },
      hostname: spec.subdomain === service.metadata.name ? spec.hostname : undefined,
      nodeName: spec.nodeName,
      zone: zoneOf(pod),
    });
  }
  return [...groups.values()];
}

function mirrored({ ports = [], addresses = [], notReadyAddresses = [] }: Subset): Content {
  return {
    ports: ports.map((port) => ({ name: "", ...port })),
    endpoints: [...addresses, ...notReadyAddresses].map(({ ip, ...rest }, index) => ({
      addresses: [ip],
      conditions: { ready: index < addresses.length },
      ...rest,
    })),
  };
}

function subsetOf({ ports, endpoints: all }: Content): Subset {
  const those = (ready: boolean): Subset["addresses"] => {
    const chosen = (all ?? []).filter(
      ({ conditions }) => conditions.ready === ready && (ready || !conditions.terminating),
    );
    return chosen.length > 0
      ? chosen.map(({ addresses, hostname, nodeName, targetRef }) => ({
          ip: addresses?.[0] ?? "",
          hostname,
          nodeName,
          targetRef,
        }))
      : undefined;
  };
  return {
    addresses: those(true),
    notReadyAddresses: those(false),
    ports: ports?.length
      ? ports.map((port) => ({ ...port, name: port.name || undefined, port: port.port ?? 0 }))
      : undefined,
  };
}

function chunked({ ports, endpoints: all }: Content): Content[] {
  return Array.from({ length: Math.ceil((all?.length ?? 0) / sliceSize) }, (_, index) => ({
    ports: ports?.length ? ports : null,
    endpoints: all?.slice(index * sliceSize, (index + 1) * sliceSize) ?? null,
  }));
}

/** Publishes the pods behind each Service as EndpointSlices and Endpoints, and mirrors Endpoints that people write. */
export function publishEndpoints(manager: Manager): void {
  const allServices = manager.informer(services);
  const allPods = manager.informer(pods);
  const allNodes = manager.informer(nodes);
  const allSlices = manager.informer(endpointSlices);
  const allEndpoints = manager.informer(endpoints);
  const api = manager.api(endpointSlices);

  const writeSlices = async (
    by: string,
    { metadata: { name, namespace }, spec }: Service,
    owner: KubeObject | undefined,
    contents: Content[],
  ): Promise<void> => {
    const own = {
      ...owner?.metadata.labels,
      [labels.service]: name,
      [labels.manager]: by,
      ...(spec.clusterIP === "None" && { [labels.headless]: "" }),
    };
    const existing = allSlices.lister
      .list(namespace)
      .filter(({ metadata }) => metadata.labels?.[labels.service] === name && metadata.labels[labels.manager] === by);
    const ownerReferences = [
      {
        apiVersion: "v1",
        kind: owner?.kind,
        name,
        uid: owner?.metadata.uid,
        controller: true,
        blockOwnerDeletion: true,
      },
    ];
    for (const { metadata } of existing.slice(contents.length)) await tolerating([404], api.delete(metadata));
    for (const [index, content] of plain(contents).entries()) {
      const old = existing[index];
      if (!old)
        await tolerating(
          [403],
          api.create({
            metadata: { generateName: `${name}-`, namespace, labels: own, ownerReferences },
            addressType: "IPv4",
            ...content,
          }),
        );
      else if (!equal([old.ports, old.endpoints, old.metadata.labels], [content.ports, content.endpoints, own]))
        await api.update({ ...old, ...content, metadata: { ...old.metadata, labels: own } });
    }
  };

  const writeEndpoints = async (
    { metadata: { name, namespace, labels: own }, spec }: Service,
    old: Endpoints | undefined,
    contents: Content[],
  ): Promise<void> => {
    // A slice also lists a pod that has none of the Service's ports.
    const offered = contents.filter(({ ports }) => ports?.length || !spec.ports?.length);
    const subsets = plain(offered.map(subsetOf).filter((subset) => subset.addresses ?? subset.notReadyAddresses));
    const metadata = {
      ...old?.metadata,
      name,
      namespace,
      labels: { ...own, "endpoints.kubernetes.io/managed-by": "endpoint-controller" },
    };
    if (!old) await tolerating([403], manager.api(endpoints).create({ metadata, subsets }));
    else if (!equal(subsets, old.subsets ?? [])) await manager.api(endpoints).update({ ...old, subsets });
  };

  const queue = manager.control(async (key) => {
    const service = allServices.lister.get(key);
    const written = allEndpoints.lister.get(key);
    if (!service || service.spec.type === "ExternalName" || key === "default/kubernetes") return;
    const { selector } = service.spec;
    await writeSlices(
      managers.mirroring,
      service,
      written,
      selector ? [] : (written?.subsets ?? []).map(mirrored).flatMap(chunked),
    );
    if (!selector) return;
    const contents = selected(
      service,
      allPods.lister.list(service.metadata.namespace),
      ({ spec }) => allNodes.lister.get(spec.nodeName ?? "")?.metadata.labels?.["topology.kubernetes.io/zone"],
    );
    await writeSlices(
      managers.selecting,
      service,
      service,
      contents.length > 0 ? contents.flatMap(chunked) : [{ ports: null, endpoints: null }],
    );
    await writeEndpoints(service, written, contents);
  }, 1);
  for (const informer of [allServices, allEndpoints])
    informer.onChange((_before, _after, { object }) => queue.add(keyOf(object)));
  allSlices.onChange((_before, _after, { object: { metadata } }) =>
    queue.add(`${metadata.namespace}/${metadata.labels?.[labels.service]}`),
  );
  allPods.onChange((before, after, { object }) => {
    for (const service of before?.status.podIP || after?.status.podIP
      ? allServices.lister.list(object.metadata.namespace)
      : [])
      if (
        [before, after].some(
          (pod) =>
            pod &&
            service.spec.selector &&
            matchesSelector({ matchLabels: service.spec.selector }, pod.metadata.labels),
        )
      )
        queue.add(keyOf(service));
  });
}

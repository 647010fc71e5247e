import { equal } from "../../../common/json.ts";
import { tolerating } from "../../client/api.ts";
import { endpointSlices, endpoints, nodes, pods, services } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { Endpoints, Node, Pod, Service } from "../../core/api.generated.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { byNode } from "../pod-control.ts";
import { type Content, chunked, mirrored, type SliceBody, selected, subsetOf } from "./contents.ts";

const labels = {
  service: "kubernetes.io/service-name",
  manager: "endpointslice.kubernetes.io/managed-by",
  headless: "service.kubernetes.io/headless",
  skipMirror: "endpointslice.kubernetes.io/skip-mirror",
};
const managers = {
  selecting: "endpointslice-controller.k8s.io",
  mirroring: "endpointslicemirroring-controller.k8s.io",
};

function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function headlessLabel({ spec }: Service): Record<string, string> {
  return spec.clusterIP === "None" ? { [labels.headless]: "" } : {};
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
    service: Service,
    owner: KubeObject | undefined,
    contents: SliceBody[],
  ): Promise<void> => {
    const { name, namespace } = service.metadata;
    const own = {
      ...owner?.metadata.labels,
      [labels.service]: name,
      [labels.manager]: by,
      ...headlessLabel(service),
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
    const unused = new Set(existing);
    for (const content of plain(contents)) {
      // A slice cannot change its family.
      const old = [...unused].find(({ addressType }) => addressType === content.addressType);
      if (old) unused.delete(old);
      if (!old)
        await tolerating(
          [403],
          api.create({
            metadata: { generateName: `${name}-`, namespace, labels: own, ownerReferences },
            ...content,
          }),
        );
      else if (!equal([old.ports, old.endpoints, old.metadata.labels], [content.ports, content.endpoints, own]))
        await api.update({ ...old, ...content, metadata: { ...old.metadata, labels: own } });
    }
    for (const { metadata } of unused) await tolerating([404], api.delete(metadata));
  };

  const writeEndpoints = async (service: Service, old: Endpoints | undefined, contents: Content[]): Promise<void> => {
    const {
      metadata: { name, namespace, labels: own },
      spec,
    } = service;
    // A slice also lists a pod that has none of the Service's ports.
    const offered = contents.filter(({ ports }) => ports?.length || !spec.ports?.length);
    const subsets = plain(offered.map(subsetOf).filter((subset) => subset.addresses ?? subset.notReadyAddresses));
    const metadata = {
      name,
      namespace,
      labels: { ...own, ...headlessLabel(service), "endpoints.kubernetes.io/managed-by": "endpoint-controller" },
    };
    if (!old) await tolerating([403], manager.api(endpoints).create({ metadata, subsets }));
    else if (!equal([subsets, metadata.labels], [old.subsets ?? [], old.metadata.labels]))
      await manager.api(endpoints).update({ ...old, metadata: { ...old.metadata, ...metadata }, subsets });
  };

  const queue = manager.control(async (key) => {
    const service = allServices.lister.get(key);
    const written = allEndpoints.lister.get(key);
    if (!service || service.spec.type === "ExternalName" || key === "default/kubernetes") return;
    const { selector } = service.spec;
    const isMirrored = !selector && written?.metadata.labels?.[labels.skipMirror] !== "true";
    await writeSlices(
      managers.mirroring,
      service,
      written,
      isMirrored ? (written?.subsets ?? []).flatMap(mirrored).flatMap(chunked) : [],
    );
    if (!selector) return;
    const nodeOf = ({ spec }: Pod): Node | undefined => allNodes.lister.get(spec.nodeName ?? "");
    const zoneOf = (pod: Pod): string | undefined => nodeOf(pod)?.metadata.labels?.["topology.kubernetes.io/zone"];
    const candidates = allPods.lister.list(service.metadata.namespace);
    // Slices leave out a pod whose node is unknown, and Endpoints do not.
    const placed = service.spec.publishNotReadyAddresses ? candidates : candidates.filter(nodeOf);
    const contents = selected(service, placed, zoneOf);
    await writeSlices(
      managers.selecting,
      service,
      service,
      contents.length > 0 ? contents.flatMap(chunked) : [{ addressType: "IPv4", ports: null, endpoints: null }],
    );
    const isAnyLeftOut = candidates.some((pod) => pod.status.podIP && !nodeOf(pod));
    await writeEndpoints(service, written, isAnyLeftOut ? selected(service, candidates, zoneOf) : contents);
  }, 1);
  for (const informer of [allServices, allEndpoints])
    informer.onChange((_before, _after, { object }) => queue.add(keyOf(object)));
  allSlices.onChange((_before, _after, { object: { metadata } }) =>
    queue.add(`${metadata.namespace}/${metadata.labels?.[labels.service]}`),
  );
  allNodes.onChange((before, after) => {
    for (const pod of after && !before ? allPods.lister.find(byNode, after.metadata.name) : [])
      for (const service of allServices.lister.list(pod.metadata.namespace)) queue.add(keyOf(service));
  });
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

import type {
  Endpoints,
  Event,
  Namespace,
  Node,
  Pod,
  PodSpec,
  ReplicationController,
  Service,
} from "../../core/api.generated.ts";
import { Api, tolerating } from "../api.ts";
import { endpoints, pods } from "../built-in-types.ts";
import type { Session } from "../session.ts";
import type { Manifest, Report } from "./handle.ts";
import { forEachSelected, type Selection } from "./selected.ts";

/** Headings, each with a value or with more headings. */
interface Section {
  [heading: string]: Section | string | number | boolean | undefined;
}

function printed(section: Section, indent = ""): string {
  const width = Math.max(...Object.keys(section).map(({ length }) => length)) + 3;
  const lineOf = ([heading, value]: [string, Section[string]]): string =>
    typeof value === "object"
      ? `${indent}${heading}:\n${printed(value, `${indent}  `)}`
      : `${indent}${`${heading}:`.padEnd(width)}${value === "" ? "<none>" : value}\n`;
  return Object.entries(section)
    .filter(([, value]) => value !== undefined)
    .map(lineOf)
    .join("");
}

function pairs(map: Record<string, string> = {}): string {
  return Object.entries(map)
    .map((pair) => pair.join("="))
    .join();
}

function containersOf({ containers }: PodSpec, statuses: Pod["status"]["containerStatuses"] = []): Section {
  const sections = containers.map(({ name, image }) => {
    const { state = {}, ready, restartCount } = statuses.find((status) => status.name === name) ?? {};
    const State = Object.keys(state)[0]?.replace(/^./, (letter) => letter.toUpperCase());
    return [name, { Image: image, State, Ready: ready, "Restart Count": restartCount }];
  });
  return Object.fromEntries(sections);
}

function pod({ spec, status }: Pod): Section {
  return {
    Node: spec.nodeName ? `${spec.nodeName}/${status.hostIP ?? ""}` : "",
    Status: status.phase,
    IP: status.podIP ?? "",
    Containers: containersOf(spec, status.containerStatuses),
    "QoS Class": status.qosClass,
  };
}

async function controller({ metadata, spec, status }: ReplicationController, session: Session): Promise<Section> {
  const { items } = await new Api<Pod>(session.restClient(), pods).list(metadata.namespace, {
    labelSelector: pairs(spec.selector),
  });
  const own = items.filter((each) => each.metadata.ownerReferences?.some(({ uid }) => uid === metadata.uid));
  const counts = ["Running", "Pending", "Succeeded", "Failed"].map(
    (phase) => `${own.filter((each) => each.status.phase === phase).length} ${phase.replace("Pending", "Waiting")}`,
  );
  return {
    Selector: pairs(spec.selector),
    Replicas: `${status.replicas} current / ${spec.replicas} desired`,
    "Pods Status": counts.join(" / "),
    "Pod Template": {
      Labels: pairs(spec.template?.metadata?.labels),
      Containers: containersOf(spec.template?.spec as PodSpec),
    },
  };
}

async function service({ metadata, spec }: Service, session: Session): Promise<Section> {
  const found = await tolerating([404], new Api<Endpoints>(session.restClient(), endpoints).get(metadata));
  const places = found?.subsets?.flatMap(({ addresses = [], ports = [] }) =>
    addresses.flatMap(({ ip }) => ports.map(({ port }) => `${ip}:${port}`)),
  );
  return {
    Selector: pairs(spec.selector),
    Type: spec.type,
    IP: spec.clusterIP ?? "",
    Port: spec.ports?.map(({ name = "<unset>", port, protocol }) => `${name}  ${port}/${protocol}`).join(", "),
    Endpoints: places?.join() ?? "",
    "Session Affinity": spec.sessionAffinity,
  };
}

async function node({ metadata, status }: Node, session: Session): Promise<Section> {
  const fieldSelector = `spec.nodeName=${metadata.name},status.phase!=Succeeded,status.phase!=Failed`;
  const running = await tolerating([403], new Api<Pod>(session.restClient(), pods).list(undefined, { fieldSelector }));
  const { kernelVersion, osImage, containerRuntimeVersion, kubeletVersion } = status.nodeInfo;
  return {
    CreationTimestamp: metadata.creationTimestamp ?? undefined,
    Conditions: Object.fromEntries((status.conditions ?? []).map((each) => [each.type, each.status])),
    Addresses: Object.fromEntries((status.addresses ?? []).map(({ type, address }) => [type, address])),
    Capacity: status.capacity,
    "System Info": {
      "Kernel Version": kernelVersion,
      "OS Image": osImage,
      "Container Runtime Version": containerRuntimeVersion,
      "Kubelet Version": kubeletVersion,
    },
    "Non-terminated Pods": running && `(${running.items.length} in total)`,
  };
}

const describers: Record<string, (object: never, session: Session) => Promise<Section> | Section> = {
  Pod: pod,
  ReplicationController: controller,
  Service: service,
  Node: node,
  Namespace: ({ status }: Namespace) => ({ Status: status.phase }),
};

async function sectionOf(session: Session, object: Manifest): Promise<Section> {
  const { name, namespace, uid, labels, annotations, ownerReferences } = object.metadata;
  const owner = ownerReferences?.find((each) => each.controller);
  const events = new Api<Event>(session.restClient(), { apiVersion: "v1", plural: "events" });
  const told = await tolerating([403], events.list(namespace, { fieldSelector: `involvedObject.uid=${uid}` }));
  return {
    ...{ Name: name, Namespace: namespace, Labels: pairs(labels), Annotations: pairs(annotations) },
    "Controlled By": owner && `${owner.kind}/${owner.name}`,
    ...(await describers[object.kind ?? ""]?.(object as never, session)),
    Events: told?.items.map(({ reason }) => reason).join(", "),
  };
}

/** Of other kinds than those above it shows only the metadata and the events. */
export async function describe(session: Session, selection: Selection, report: Report): Promise<void> {
  const texts: string[] = [];
  await forEachSelected(session, selection, report, async (_, object) => {
    texts.push(printed(await sectionOf(session, object)));
  });
  report.text = texts.join("\n");
}

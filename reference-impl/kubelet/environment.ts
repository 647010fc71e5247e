import { valueAt } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { configMaps, secrets, services } from "../client/built-in-types.ts";
import type {
  Container,
  EnvVarSource,
  ObjectFieldSelector,
  Pod,
  ResourceFieldSelector,
  Service,
  ServicePort,
} from "../core/api.generated.ts";
import { quote } from "../core/go-text.ts";
import { Quantity } from "../core/quantity.ts";
import { Hindrance, type NodeContext } from "./context.ts";

export interface Source {
  kind: "configmap" | "secret";
  name?: string;
  optional?: boolean;
}

/** Stands for a Secret that an image would have written. It has any key that is asked for. */
class Blanks extends Map<string, Buffer> {
  override get(): Buffer {
    return Buffer.alloc(0);
  }
}

/** The entries of a ConfigMap or a Secret, read with the node's own rights. Only files get a ConfigMap's binary data. */
export async function entriesOf(
  { manager, settings, record }: NodeContext,
  pod: Pod,
  { kind, name = "", optional }: Source,
  isForFiles = false,
): Promise<Map<string, Buffer>> {
  const object = await tolerating(
    [404],
    manager
      .api(kind === "secret" ? (secrets as unknown as typeof configMaps) : configMaps)
      .get({ ...pod.metadata, name }),
  );
  if (settings.standIns.isLenient && kind === "secret" && !optional && !object?.data) {
    const message = `secret ${quote(name)} is missing or empty, and kube-tck starts the pod without what it would hold`;
    record(pod, "Warning", "MissingSecret", message);
    return new Blanks();
  }
  if (!object && !optional) throw new Hindrance("CreateContainerConfigError", `${kind} ${quote(name)} not found`);
  const decoded = (data: Record<string, string> = {}, encoding?: "base64"): [string, Buffer][] =>
    Object.entries(data).map(([key, value]) => [key, Buffer.from(value, encoding)]);
  return new Map([
    ...decoded(object?.data, kind === "secret" ? "base64" : undefined),
    ...decoded(isForFiles ? object?.binaryData : {}, "base64"),
  ]);
}

/** The downward API. */
export function ownValue(
  { settings }: NodeContext,
  pod: Pod,
  source: { fieldRef?: ObjectFieldSelector; resourceFieldRef?: ResourceFieldSelector },
  own?: Container,
): string {
  if (source.resourceFieldRef) {
    const { resource, containerName, divisor } = source.resourceFieldRef;
    const [side = "", name = ""] = resource.split(".");
    const { initContainers = [], containers, resources: whole } = pod.spec;
    const { resources } = [...containers, ...initContainers].find((each) => each.name === containerName) ?? own ?? {};
    const most = whole?.limits?.[name] ?? settings.allocatable[name];
    const amount = valueAt(resources, [side, name]) ?? (side === "limits" ? most : undefined) ?? "0";
    return String(Math.ceil(Quantity.parse(String(amount)).milli / (Quantity.parse(divisor ?? "1").milli || 1000)));
  }
  const [, path = "", key] = /^([^[]*)(?:\['(.*)'\])?$/.exec(source.fieldRef?.fieldPath ?? "") ?? [];
  const value = valueAt(pod, [...path.replace(/IPs$/, "IP").split("."), ...(key ? [key] : [])]) ?? "";
  return typeof value === "string"
    ? value
    : Object.entries(value)
        .map(([name, text]) => `${name}=${quote(text)}`)
        .sort()
        .join("\n");
}

async function valueFrom(
  node: NodeContext,
  pod: Pod,
  container: Container,
  source: EnvVarSource,
): Promise<string | undefined> {
  const selector = source.secretKeyRef ?? source.configMapKeyRef;
  if (selector === undefined) return ownValue(node, pod, source, container);
  const value = (await entriesOf(node, pod, { ...selector, kind: source.secretKeyRef ? "secret" : "configmap" })).get(
    selector.key,
  );
  if (value || selector.optional) return value?.toString();
  throw new Hindrance(
    "CreateContainerConfigError",
    `couldn't find key ${selector.key} in ${source.secretKeyRef ? "Secret" : "ConfigMap"} ${pod.metadata.namespace}/${selector.name}`,
  );
}

/** The variables of Docker's links, and those that Kubernetes added to them. */
function linksTo({ metadata, spec: { clusterIP: host = "None", ports = [] } }: Service): string[][] {
  if (host === "None") return [];
  const urlOf = ({ protocol = "TCP", port }: ServicePort): string => `${protocol.toLowerCase()}://${host}:${port}`;
  const variables = [
    ["SERVICE_HOST", host],
    ...ports.slice(0, 1).flatMap((first) => [
      ["SERVICE_PORT", first.port],
      ["PORT", urlOf(first)],
    ]),
    ...ports.flatMap((each) => {
      const { name, port, protocol = "TCP" } = each;
      const link = `PORT_${port}_${protocol}`;
      return [
        ...(name ? [[`SERVICE_PORT_${name}`, port]] : []),
        [link, urlOf(each)],
        [`${link}_PROTO`, protocol.toLowerCase()],
        [`${link}_PORT`, port],
        [`${link}_ADDR`, host],
      ];
    }),
  ];
  return variables.map(([name, value]) => [
    `${metadata.name}_${name}`.toUpperCase().replaceAll("-", "_"),
    String(value),
  ]);
}

function serviceLinks({ manager }: NodeContext, { metadata, spec }: Pod): Record<string, string> {
  const { lister } = manager.informer(services);
  const linked = [
    lister.get("default/kubernetes") ?? [],
    spec.enableServiceLinks ? lister.list(metadata.namespace) : [],
  ].flat();
  return Object.fromEntries(linked.flatMap(linksTo));
}

/** Fills in `$(NAME)`. `$$` stands for `$`, and an unknown name stays as it is. */
export function expanded(text: string, environment: Record<string, string>): string {
  return text.replace(/\$\$|\$\(([^)]*)\)/g, (whole, name) =>
    name === undefined ? "$" : Object.hasOwn(environment, name) ? (environment[name] ?? "") : whole,
  );
}

export async function environmentOf(
  node: NodeContext,
  pod: Pod,
  container: Container,
): Promise<Record<string, string>> {
  const environment = serviceLinks(node, pod);
  for (const { prefix = "", secretRef, configMapRef } of container.envFrom ?? [])
    for (const [key, value] of await entriesOf(node, pod, {
      ...configMapRef,
      ...secretRef,
      kind: secretRef ? "secret" : "configmap",
    }))
      environment[prefix + key] = value.toString();
  for (const variable of container.env ?? []) {
    const value = variable.valueFrom
      ? await valueFrom(node, pod, container, variable.valueFrom)
      : expanded(variable.value ?? "", environment);
    if (value !== undefined) environment[variable.name] = value;
  }
  return environment;
}

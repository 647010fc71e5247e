// Where the proxy subresource of a pod or a Service leads.
import type { Endpoints, Pod, Service } from "../../../core/api.generated.ts";
import { quote } from "../../../core/go-text.ts";
import { type Call, storedObject } from "../../context.ts";
import { badRequest, missing } from "../../refusals.ts";
import { existingPod } from "../pod-actions.ts";
import { unavailable } from "./kubelets.ts";

/** What a request has in the place of a name: `[SCHEME:]NAME[:PORT]`. */
export interface ProxyName {
  scheme: string;
  name: string;
  port: string;
}

export interface Place {
  address: string;
  port: number;
}

export function proxyNameOf({ request, resource }: Call): ProxyName {
  const parts = request.name.split(":");
  const [scheme = "", name = "", port = ""] = parts.length === 3 ? parts : ["", ...parts];
  if (parts.length > 3 || name === "" || !/^(https?)?$/.test(scheme))
    throw badRequest(`invalid ${resource.kind.toLowerCase()} request ${quote(request.name)}`);
  return { scheme, name, port };
}

/** Without a port, the first that a container declares. */
export function placeOfPod(call: Call, { scheme, name, port }: ProxyName): Place {
  const { spec, status } = existingPod(call, name);
  const declared = spec.containers.flatMap(({ ports = [] }) => ports)[0]?.containerPort;
  if (!status.podIP) throw badRequest("address not allowed");
  return { address: status.podIP, port: Number(port || (declared ?? (scheme === "https" ? 443 : 80))) };
}

function portName(call: Call, { name, port }: ProxyName): string {
  if (!/^\d+$/.test(port)) return port;
  const service = storedObject(call, name) as Service | undefined;
  if (service === undefined) throw missing(call.resource, name);
  const found = service.spec.ports?.find((each) => each.port === Number(port));
  if (found === undefined) throw unavailable(`no service port ${port} found for service ${quote(name)}`);
  return found.name ?? "";
}

/** One of the ready endpoints. An address counts only if the pod that it names has it, or anybody could aim the server. */
export function placeOfService(call: Call, wanted: ProxyName): Place {
  const { server, namespace, request } = call;
  const name = portName(call, wanted);
  const endpoints = server.store.table("endpoints").get(`${namespace}/${wanted.name}`) as Endpoints | undefined;
  if (endpoints === undefined) throw missing({ group: "", plural: "endpoints" }, wanted.name);
  const addressOfPod = (pod = ""): string | undefined =>
    (server.store.table("pods").get(`${namespace}/${pod}`) as Pod | undefined)?.status.podIP;
  const places = (endpoints.subsets ?? []).flatMap(({ addresses = [], ports = [] }) => {
    const port = ports.find((each) => (each.name ?? "") === name)?.port;
    const genuine = addresses.filter(({ ip, targetRef }) => ip === addressOfPod(targetRef?.name));
    return port === undefined ? [] : genuine.map(({ ip }) => ({ address: ip, port }));
  });
  const shown = endpoints.subsets ? request.name : wanted.name;
  if (places.length === 0) throw unavailable(`no endpoints available for service ${quote(shown)}`);
  return places[server.random.below(places.length)] as Place;
}

// Finds the generated method that a program would name, such as CoreV1Api's readNamespacedConfigMap.
import * as k8s from "@kubernetes/client-node";
import { ObjectSerializer } from "@kubernetes/client-node/dist/serializer.js";
import type { JsonObject } from "../../../common/json.ts";
import type { LibraryCall, ResourceType } from "../../client.ts";

type Method = (parameters: object, options?: unknown) => Promise<JsonObject>;

const apis: Record<string, k8s.ApiConstructor<k8s.ApiType>> = {
  v1: k8s.CoreV1Api,
  "apps/v1": k8s.AppsV1Api,
  "coordination.k8s.io/v1": k8s.CoordinationV1Api,
  "networking.k8s.io/v1": k8s.NetworkingV1Api,
  "rbac.authorization.k8s.io/v1": k8s.RbacAuthorizationV1Api,
};

function isBuiltIn({ resource }: LibraryCall): boolean {
  return Object.hasOwn(apis, resource?.apiVersion ?? "");
}

export function modelOf(call: LibraryCall, data: unknown): unknown {
  return isBuiltIn(call) ? ObjectSerializer.deserialize(data, `V1${call.resource?.kind}`) : data;
}

export function dataOf(call: LibraryCall, model: unknown): JsonObject {
  const data = isBuiltIn(call) ? ObjectSerializer.serialize(model, `V1${call.resource?.kind}`) : model;
  return JSON.parse(JSON.stringify(data));
}

/** `verb` is the start of the method's name, and `part` its end. */
export function methodOf(config: k8s.KubeConfig, call: LibraryCall, verb: string, part = ""): Method {
  const { apiVersion, kind, plural } = call.resource as ResourceType;
  const { name, namespace } = call;
  const [group, version] = apiVersion.split("/");
  const api = config.makeApiClient(apis[apiVersion] ?? k8s.CustomObjectsApi) as Record<string, Method>;
  const [action, noun] = isBuiltIn(call) ? [verb, kind] : [verb.replace("read", "get"), "CustomObject"];
  const method = namespace
    ? api[`${action}Namespaced${noun}${part}`]
    : (api[`${action}${noun}ForAllNamespaces`] ?? api[`${action}${noun}${part}`]);
  return (parameters, options) =>
    (method as Method).call(api, { group, version, plural, name, namespace, ...parameters }, options);
}

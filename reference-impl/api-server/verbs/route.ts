import { quote } from "../../core/go-text.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Status } from "../../core/status.ts";
import { actionFor } from "../actions/index.ts";
import { type Call, type ServerContext, storedObject } from "../context.ts";
import { type Format, negotiate } from "../negotiation.ts";
import { badRequest, detailsOf, methodNotAllowed, missing, noSuchPath } from "../refusals.ts";
import type { ApiRequest, Reply } from "../request.ts";
import { type Resource, readStored } from "../resource.ts";
import { create } from "./create.ts";
import { deleteEach, deleteObject, readDeleteOptions } from "./delete.ts";
import { list } from "./list.ts";
import { patch } from "./patch.ts";
import { Presenter } from "./presentation.ts";
import { awaitRevision, requestedRevision } from "./revisions.ts";
import { patchScale, scaleColumns, scaleOf, updateScale } from "./scale.ts";
import { update } from "./update.ts";
import { watch } from "./watch.ts";

async function get(call: Call): Promise<KubeObject> {
  await awaitRevision(call, requestedRevision(call));
  const stored = storedObject(call, call.request.name);
  if (stored === undefined) throw missing(call.resource, call.request.name);
  return readStored(call.resource, stored);
}

async function serveScale(call: Call, format: Format): Promise<Reply> {
  const { verb } = call.request;
  const scale =
    verb === "get" ? scaleOf(call, await get(call)) : await (verb === "patch" ? patchScale(call) : updateScale(call));
  const resource: Resource = {
    ...call.resource,
    rules: { resource: "", columns: scaleColumns },
    toServed: (object) => object,
  };
  return { status: 200, object: new Presenter({ ...call, resource }, format).one(scale) };
}

async function serveDelete(call: Call, show: (served: KubeObject) => unknown): Promise<Reply> {
  const { request, resource } = call;
  const options = readDeleteOptions(request);
  const { object, isGone } = await deleteObject(call, request.name, options);
  if (!isGone || resource.rules.returnsDeleted) {
    return { status: !isGone && options.orphanDependents === false ? 202 : 200, object: show(object) };
  }
  const details = { ...detailsOf(resource, request.name), uid: object.metadata.uid };
  const status: Status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", details };
  return { status: 200, object: status };
}

async function serveVerb(call: Call, presenter: Presenter): Promise<Reply> {
  const { request, resource } = call;
  const show = (served: KubeObject): unknown => presenter.one(resource.toRules(served));
  switch (request.verb) {
    case "get":
      return { status: 200, object: presenter.one(await get(call)) };
    case "list":
      return { status: 200, object: presenter.page(await list(call)) };
    case "watch":
      return { status: 200, events: await watch(call, (object) => presenter.one(object)) };
    case "create":
      return { status: 201, object: show(await create(call)) };
    case "delete":
      return serveDelete(call, show);
    case "deletecollection": {
      const options = readDeleteOptions(request);
      const page = await list(call);
      await deleteEach(call, page.items, options);
      return { status: 200, object: presenter.page(page) };
    }
    default: {
      const { object, created } = await (request.verb === "patch" ? patch(call) : update(call));
      return { status: created ? 201 : 200, object: show(object) };
    }
  }
}

function checkRoute(request: ApiRequest, resource: Resource): void {
  const { verb, name, namespace, subresource, segments } = request;
  const entry = subresource === "" ? resource.entry : resource.subresources.get(subresource);
  const inNamespace = namespace !== "" && resource.table !== "namespaces";
  const tail = subresource !== "" && subresource !== "proxy" && segments.at(-1) !== subresource;
  if (entry === undefined || tail || (resource.namespaced ? !inNamespace && name !== "" : inNamespace)) {
    throw resource.definition && entry === undefined ? missing(resource, name) : noSuchPath();
  }
  // A proxy takes any method, also one that stands for no verb.
  if (subresource === "proxy") return;
  const wantsName = verb === "create" ? subresource !== "" : ["update", "patch"].includes(verb) ? true : name !== "";
  const acrossNamespaces = resource.namespaced && !inNamespace && verb !== "list" && verb !== "watch";
  if (!entry.verbs.includes(verb) || wantsName !== (name !== "") || acrossNamespaces) throw methodNotAllowed();
  const problems = pathSegmentProblems(name);
  if (problems.length > 0) throw badRequest(`Name parameter invalid: ${quote(name)}: ${problems.join(";")}`);
}

const tunnels: ReadonlySet<string> = new Set(["proxy", "exec", "attach", "portforward"]);

/** Serves a request for a resource that exists. */
export async function serveResource(server: ServerContext, request: ApiRequest, resource: Resource): Promise<Reply> {
  checkRoute(request, resource);
  const call: Call = { server, request, resource, namespace: resource.namespaced ? request.namespace : "" };
  if (resource.deprecation) request.warnings.add(resource.deprecation);
  const format = negotiate(request.subresource === "proxy" ? undefined : request.headers.accept, {
    isBuiltIn: resource.definition === undefined && !tunnels.has(request.subresource),
    hasProtobuf: resource.definition === undefined || request.subresource === "scale",
    hasTable: resource.entry.verbs.includes("list") && resource.rules.parts?.[request.subresource]?.hasTable !== false,
  });
  const presenter = new Presenter(call, format);
  const action = request.subresource === "scale" ? () => serveScale(call, format) : actionFor(call);
  const reply = await (action ? action(call) : serveVerb(call, presenter));
  reply.mediaType ??= format.mediaType;
  return reply;
}

import { ClientError } from "../../../common/errors.ts";
import { type JsonObject, valueAt } from "../../../common/json.ts";
import { encodeProtobuf } from "../../api-server/codec/protobuf.ts";
import type { Session } from "../session.ts";
import { lastApplied, withRecord } from "./client-side-apply.ts";
import { Handle, type Manifest, type Report, type WriteOptions, writeQuery } from "./handle.ts";
import { forEachManifest, type ManifestOptions, requireName } from "./manifests.ts";
import { forEachSelected, type Selection } from "./selected.ts";

export function create(
  session: Session,
  given: ManifestOptions & { saveConfig?: boolean },
  report: Report,
): Promise<void> {
  const options = { ...given, validate: given.validate ?? "strict" };
  return forEachManifest(session, options, "create", report, async (handle, manifest) => {
    const body = options.saveConfig || lastApplied(manifest) ? withRecord(manifest) : manifest;
    report.add(
      handle,
      options.dryRun === "client"
        ? body
        : await handle.send("POST", { body, query: writeQuery(options, "kubectl-create") }),
      "created",
      options,
    );
  });
}

export function replace(session: Session, given: ManifestOptions, report: Report): Promise<void> {
  const options = { ...given, validate: given.validate ?? "strict" };
  return forEachManifest(session, options, "replace", report, async (handle, manifest) => {
    requireName(manifest);
    const resourceVersion = manifest.metadata.resourceVersion || (await handle.send("GET")).metadata.resourceVersion;
    const body = { ...manifest, metadata: { ...manifest.metadata, resourceVersion } };
    report.add(
      handle,
      options.dryRun === "client"
        ? body
        : await handle.send("PUT", { body, query: writeQuery(options, "kubectl-replace") }),
      "replaced",
      options,
    );
  });
}

/** Creates an object that a command has made up. A client that knows the type at build time sends protobuf. */
async function createGenerated(
  session: Session,
  object: JsonObject,
  options: WriteOptions,
  report: Report,
  isTyped: boolean,
): Promise<void> {
  const manifest = object as Manifest;
  const resource = await session.mapper.byKind(manifest.apiVersion ?? "", manifest.kind ?? "");
  const handle = new Handle(session.restClient(), resource, session.endpoint.namespace, manifest.metadata.name);
  const call = isTyped
    ? {
        body: encodeProtobuf(manifest),
        headers: { "content-type": "application/vnd.kubernetes.protobuf" },
        query: writeQuery({ validate: "strict", ...options }, "kubectl-create"),
      }
    : { body: manifest, query: writeQuery(options, "kubectl-run") };
  report.add(handle, options.dryRun === "client" ? manifest : await handle.send("POST", call), "created", options);
}

interface Runnable extends WriteOptions {
  name: string;
  image: string;
}

export function runPod(
  session: Session,
  { name, image, restart = "Always", ...options }: Runnable & { restart?: string },
  report: Report,
): Promise<void> {
  const spec = { containers: [{ name, image }], restartPolicy: restart, dnsPolicy: "ClusterFirst" };
  return createGenerated(
    session,
    { apiVersion: "v1", kind: "Pod", metadata: { name, labels: { run: name } }, spec },
    options,
    report,
    false,
  );
}

export function createDeployment(
  session: Session,
  { name, image, ...options }: Runnable,
  report: Report,
): Promise<void> {
  const labels = { app: name };
  const containers = [{ name: image.split("/").at(-1)?.split(/[:@]/)[0]?.replace(/[_.]/g, "-"), image }];
  const spec = {
    replicas: 1,
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers } },
  };
  return createGenerated(
    session,
    { apiVersion: "apps/v1", kind: "Deployment", metadata: { name, labels }, spec },
    options,
    report,
    true,
  );
}

export function createConfigMap(
  session: Session,
  { name, data, ...options }: WriteOptions & { name: string; data: JsonObject },
  report: Report,
): Promise<void> {
  return createGenerated(
    session,
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data },
    options,
    report,
    true,
  );
}

/** A pod is selected by its labels, and anything else passes its own selector on. */
function selectorOf(object: Manifest): unknown {
  const own = object.kind === "Pod" ? object.metadata.labels : valueAt(object, ["spec", "selector"]);
  if (!own || valueAt(own, ["matchExpressions"]))
    throw new ClientError(`couldn't retrieve selectors from the ${object.kind} ${object.metadata.name}`);
  return valueAt(own, ["matchLabels"]) ?? own;
}

export function expose(
  session: Session,
  { name, port, targetPort = port, ...selection }: Selection & { name?: string; port: number; targetPort?: number },
  report: Report,
): Promise<void> {
  return forEachSelected(session, selection, report, async ({ transport, namespace = "" }, object) => {
    const metadata = { name: name ?? object.metadata.name, labels: object.metadata.labels };
    const spec = { selector: selectorOf(object), ports: [{ protocol: "TCP", port, targetPort }] };
    const handle = new Handle(transport, await session.mapper.byKind("v1", "Service"), namespace, metadata.name);
    const body = { apiVersion: "v1", kind: "Service", metadata, spec };
    report.add(handle, await handle.send("POST", { body, query: writeQuery({}, "kubectl-expose") }), "exposed", {});
  });
}

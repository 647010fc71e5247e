import { createTwoFilesPatch } from "diff";
import { ClientError } from "../../../common/errors.ts";
import { formatYaml } from "../../../common/yaml.ts";
import { lastAppliedAnnotation } from "../../core/objects.ts";
import { parseLabelSelector } from "../../core/selector-syntax.ts";
import { matchesRequirements } from "../../core/selectors.ts";
import { Api, tolerating } from "../api.ts";
import type { Session } from "../session.ts";
import { applyClientSide, type ClientSideOptions, lastApplied } from "./client-side-apply.ts";
import { Handle, type Manifest, type Report } from "./handle.ts";
import { forEachManifest, type ManifestOptions, requireName } from "./manifests.ts";
import { applyServerSide } from "./server-side-apply.ts";

export interface ApplyOptions extends ManifestOptions, ClientSideOptions {
  serverSide?: boolean;
  forceConflicts?: boolean;
  prune?: boolean;
  subresource?: string;
  labelSelector?: string;
}

/** The namespaced kinds in which pruning looks. */
const prunable: Record<string, string[]> = {
  v1: ["ConfigMap", "Endpoints", "PersistentVolumeClaim", "Pod", "ReplicationController", "Secret", "Service"],
  "batch/v1": ["Job", "CronJob"],
  "networking.k8s.io/v1": ["Ingress"],
  "apps/v1": ["DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"],
};

function checkOptions({
  serverSide,
  forceConflicts,
  force,
  dryRun,
  prune: prunes,
  labelSelector,
  subresource,
}: ApplyOptions): void {
  const refusals: [unknown, string][] = [
    [forceConflicts && !serverSide, "--force-conflicts only works with --server-side"],
    [
      serverSide && dryRun === "client",
      "--dry-run=client doesn't work with --server-side (did you mean --dry-run=server instead?)",
    ],
    [subresource && !serverSide, "--subresource can only be specified for --server-side"],
    [serverSide && force, "--force cannot be used with --server-side"],
    [prunes && !labelSelector, "all resources selected for prune without explicitly passing --all"],
  ];
  for (const [applies, message] of refusals) if (applies) throw new ClientError(message);
}

/** Deletes what an earlier apply made, the selector matches, and this apply did not list. */
async function prune(session: Session, options: ApplyOptions, report: Report): Promise<void> {
  const applied = report.objects as Manifest[];
  const kept = new Set(applied.map(({ metadata }) => metadata.uid));
  for (const namespace of new Set(applied.flatMap(({ metadata }) => metadata.namespace ?? []))) {
    for (const [apiVersion, kind] of Object.entries(prunable).flatMap(([version, kinds]) =>
      kinds.map((each) => [version, each] as const),
    )) {
      const resource = await session.mapper.byKind(apiVersion, kind);
      const transport = session.restClient();
      const { items } = await new Api<Manifest>(transport, resource).list(namespace, {
        labelSelector: options.labelSelector ?? "",
      });
      for (const item of items.filter((each) => !kept.has(each.metadata.uid) && lastApplied(each))) {
        const handle = new Handle(transport, resource, namespace, item.metadata.name);
        if (options.dryRun !== "client")
          await handle.send("DELETE", { body: { propagationPolicy: "Background", dryRun: options.dryRun && ["All"] } });
        report.add(handle, item, "pruned", options);
      }
    }
  }
}

export async function apply(session: Session, given: ApplyOptions, report: Report): Promise<void> {
  const options: ApplyOptions = { ...given, validate: given.validate ?? "strict" };
  checkOptions(options);
  const selector = parseLabelSelector(options.labelSelector ?? "");
  await forEachManifest(session, options, "apply", report, async (handle, manifest) => {
    const { name, generateName, labels } = manifest.metadata;
    if (!matchesRequirements(selector, labels)) return;
    if (!name && generateName) throw new ClientError(`from ${generateName}: cannot use generate name with apply`);
    requireName(manifest);
    const { object, action } = options.serverSide
      ? { object: await applyServerSide(handle, manifest, options), action: "serverside-applied" }
      : await applyClientSide(session, handle, manifest, options);
    report.add(handle, object, action, options);
  });
  if (options.prune && report.errors.length === 0) await prune(session, options, report);
}

function comparable(object: Manifest | undefined): string {
  if (object === undefined) return "";
  const {
    managedFields: _,
    annotations: { [lastAppliedAnnotation]: _record, ...annotations } = {},
    ...metadata
  } = object.metadata;
  return formatYaml({
    ...object,
    metadata: { ...metadata, ...(Object.keys(annotations).length > 0 && { annotations }) },
  });
}

/** What an apply would change, learned from a dry run on the server. */
export async function diff(
  session: Session,
  given: ManifestOptions & { serverSide?: boolean },
  report: Report,
): Promise<void> {
  const options = { ...given, dryRun: "server" } as const;
  report.text = "";
  await forEachManifest(session, options, "diff", report, async (handle, manifest) => {
    const { live, object } = options.serverSide
      ? { live: await tolerating([404], handle.send("GET")), object: await applyServerSide(handle, manifest, options) }
      : await applyClientSide(session, handle, manifest, options);
    const before = comparable(live);
    const after = comparable(object);
    if (before !== after)
      report.text += createTwoFilesPatch(`live/${handle.name}`, `merged/${handle.name}`, before, after);
  });
}

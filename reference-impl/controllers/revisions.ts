import { compareText, equal, sortKeys } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { controllerRevisions } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, controllerReference } from "../client/machinery/ownership.ts";
import type { ControllerRevision, DaemonSet, Pod, PodTemplateSpec, StatefulSet } from "../core/api.generated.ts";
import { claim } from "./claiming.ts";
import { templateHash } from "./template-hash.ts";

/** On a pod: the revision that it was made from. */
export const revisionLabel = "controller-revision-hash";

type Revised = DaemonSet | StatefulSet;

export interface History {
  /** The revision of the owner's template, which has the highest number. */
  latest: ControllerRevision;
  /** The oldest comes first. */
  earlier: ControllerRevision[];
  collisionCount: number;
}

export function revisionOf({ metadata }: Pod): string | undefined {
  return metadata.labels?.[revisionLabel];
}

/** The patch that `kubectl rollout undo` sends. kubectl compares it as text with one of its own, whose keys are sorted. */
function patchOf(template: PodTemplateSpec): unknown {
  return sortKeys({ spec: { template: { $patch: "replace", ...template } } });
}

export function templateIn({ data }: ControllerRevision): PodTemplateSpec {
  const { $patch: _, ...template } = (data as { spec: { template: PodTemplateSpec & { $patch: string } } }).spec
    .template;
  return template;
}

async function create(
  manager: Manager,
  owner: Revised,
  hashLabel: string,
  revision: number,
): Promise<Omit<History, "earlier">> {
  const { name, namespace, annotations, uid } = owner.metadata;
  const { template } = owner.spec;
  const api = manager.api(controllerRevisions);
  const data = patchOf(template);
  for (let collisionCount = owner.status.collisionCount ?? 0; ; collisionCount++) {
    const hash = templateHash(template, collisionCount);
    const metadata = {
      name: `${name.slice(0, 223)}-${hash}`,
      namespace,
      labels: { ...template.metadata.labels, [hashLabel]: hash },
      annotations,
      ownerReferences: [controllerReference(owner)],
    };
    const latest = (await tolerating([409], api.create({ metadata, data, revision }))) ?? (await api.get(metadata));
    if (!equal(latest.data, data)) continue;
    const controller = controllerOf(latest);
    // That of a deleted namesake is about to be collected or orphaned.
    if (controller && controller.uid !== uid && controller.kind === owner.kind)
      throw new Error(`the revision ${metadata.name} still has its former owner`);
    if (controller === undefined || controller.uid === uid) return { latest, collisionCount };
  }
}

/** The owner's revisions, after its template has been given one. A template that comes back gets its old one, renumbered. */
export async function recordHistory(manager: Manager, owner: Revised, hashLabel: string): Promise<History> {
  const all = (await claim(manager, owner, controllerRevisions)).sort(
    (a, b) => a.revision - b.revision || compareText(a.metadata.name, b.metadata.name),
  );
  const data = patchOf(owner.spec.template);
  const known = all.findLast((each) => equal(each.data, data));
  const earlier = all.filter((each) => each !== known);
  const revision = (all.at(-1)?.revision ?? 0) + 1;
  if (known === undefined) return { ...(await create(manager, owner, hashLabel, revision)), earlier };
  const latest = known === all.at(-1) ? known : await manager.api(controllerRevisions).update({ ...known, revision });
  return { latest, earlier, collisionCount: owner.status.collisionCount ?? 0 };
}

export async function forget(manager: Manager, revisions: readonly ControllerRevision[]): Promise<void> {
  for (const { metadata } of revisions) await tolerating([404], manager.api(controllerRevisions).delete(metadata));
}

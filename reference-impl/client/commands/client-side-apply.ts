import { ClientError } from "../../../common/errors.ts";
import { equal, isObject, type JsonObject, sortKeys, valueAt } from "../../../common/json.ts";
import { sleep } from "../../core/clock.ts";
import { goJson } from "../../core/go-text.ts";
import { lastAppliedAnnotation } from "../../core/objects.ts";
import { threeWayPatch } from "../../core/patch/three-way.ts";
import { Shape } from "../../core/shape.ts";
import { hasCode } from "../../core/status.ts";
import { tolerating } from "../api.ts";
import type { Session } from "../session.ts";
import { type Handle, type Manifest, type WriteOptions, writeQuery } from "./handle.ts";

const clientSideManager = "kubectl-client-side-apply";
const conflictRetries = 5;

export interface ClientSideOptions extends WriteOptions {
  /** Delete and create again an object that cannot be patched. */
  force?: boolean;
  overwrite?: boolean;
}

export interface Applied {
  live: Manifest | undefined;
  object: Manifest;
  action: string;
}

/** The manifest with a copy of itself in the annotation. */
export function withRecord(manifest: Manifest): Manifest {
  const { [lastAppliedAnnotation]: _, ...annotations } = manifest.metadata.annotations ?? {};
  const record = `${goJson(sortKeys({ ...manifest, metadata: { ...manifest.metadata, annotations } }))}\n`;
  return {
    ...manifest,
    metadata: { ...manifest.metadata, annotations: { ...annotations, [lastAppliedAnnotation]: record } },
  };
}

export function lastApplied({ metadata }: Manifest): JsonObject | undefined {
  const record = metadata.annotations?.[lastAppliedAnnotation];
  return record === undefined ? undefined : JSON.parse(record);
}

/** Whether the patch touches something that is no longer as it was last applied. As in kubectl, the record itself counts. */
function undoesOthers(patch: JsonObject, last: unknown, live: unknown): boolean {
  return Object.entries(patch).some(([key, value]) => {
    const before = valueAt(last, [key]);
    const now = valueAt(live, [key]);
    if (key.startsWith("$")) return false;
    if (isObject(value)) return undoesOthers(value, before, now);
    return before === undefined
      ? now !== undefined
      : Object.keys(threeWayPatch({}, { value: before }, { value: now }, Shape.free)).length > 0 &&
          !equal(value ?? undefined, now);
  });
}

async function patchOnce(
  session: Session,
  handle: Handle,
  wanted: Manifest,
  live: Manifest,
  options: ClientSideOptions,
): Promise<Manifest | undefined> {
  const shape = await session.schemas.strategicShape(handle.resource.apiVersion, handle.resource.kind);
  const patch = threeWayPatch(lastApplied(live), JSON.parse(JSON.stringify(wanted)), live, shape ?? Shape.free);
  if (Object.keys(patch).length === 0) return undefined;
  if (options.overwrite === false && undoesOthers(patch, lastApplied(live), live)) {
    throw new ClientError(`patch:\n${goJson(patch)}\nconflicts with changes made from original to current`);
  }
  return handle.patch(
    shape ? "strategic-merge-patch+json" : "merge-patch+json",
    sortKeys(patch),
    writeQuery(options, clientSideManager),
  );
}

/** `undefined` where there was nothing to change. */
async function patchLive(
  session: Session,
  handle: Handle,
  wanted: Manifest,
  first: Manifest,
  options: ClientSideOptions,
): Promise<Manifest | undefined> {
  for (let [live, retries] = [first, 0]; ; retries++) {
    try {
      return await patchOnce(session, handle, wanted, live, options);
    } catch (error) {
      if (!hasCode(error, 409) || retries === conflictRetries) throw error;
    }
    if (retries > 0) await sleep(session.surroundings.clock, 1000);
    live = await handle.send("GET");
  }
}

export async function applyClientSide(
  session: Session,
  handle: Handle,
  manifest: Manifest,
  options: ClientSideOptions,
): Promise<Applied> {
  const { clock, warn } = session.surroundings;
  const wanted = withRecord(manifest);
  const create = (): Promise<Manifest> =>
    handle.send("POST", { body: wanted, query: writeQuery(options, clientSideManager) });
  const live = await tolerating([404], handle.send("GET"));
  if (live === undefined) {
    await tolerating([403, 404], handle.checkNamespace());
    return { live, object: options.dryRun === "client" ? wanted : await create(), action: "created" };
  }
  if (options.dryRun === "client") return { live, object: live, action: "configured" };
  if (lastApplied(live) === undefined) {
    warn(
      `resource ${handle.resource.plural}/${handle.name} is missing the ${lastAppliedAnnotation} annotation, which apply needs. It will be added.`,
    );
  }
  try {
    const object = await patchLive(session, handle, wanted, live, options);
    return { live, object: object ?? live, action: object ? "configured" : "unchanged" };
  } catch (error) {
    if (!options.force || options.dryRun || !hasCode(error, 409, 422)) throw error;
  }
  await handle.send("DELETE", { body: { propagationPolicy: "Background" } });
  while (await tolerating([404], handle.send("GET"))) await sleep(clock, 1000);
  return { live, object: await create(), action: "configured" };
}

import { LeftBehind, messageOf } from "../../../common/errors.ts";
import { releasingPatch } from "../../../common/objects.ts";
import { inParallel } from "../../../common/parallel.ts";
import { Refused, type Wire } from "../../connection.ts";
import { findMetadata, type Item, listInPages, type Metadata } from "../../listing.ts";
import { runLabel } from "../../target.ts";
import { discover, mayBeAggregated, type Resource } from "./discovery.ts";
import type { Entry } from "./ledger.ts";

export interface SweepOptions {
  /** Of any run, if it is left out. */
  runId?: string;
  /** Where to look for what a user may not list across the cluster. */
  namespace?: string;
  /** What the run knows that it has created. Without it, the label is all there is to go by. */
  ledger?: Entry[];
}

type Found = Metadata & { path: string };

const namespaces = "/api/v1/namespaces";
const requestsAtOnce = 8;
const mostShown = 20;

function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof Refused && statuses.includes(error.status);
}

function isNamespace(path: string): boolean {
  return /^\/api\/v1\/namespaces\/[^/]+$/.test(path);
}

function collectionOf({ root, name, namespaced }: Resource, namespace?: string): string {
  return `${root}${namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${name}`;
}

function foundIn(resource: Resource, { metadata }: Item): Found {
  return { ...metadata, path: `${collectionOf(resource, metadata.namespace)}/${encodeURIComponent(metadata.name)}` };
}

/** Removes what runs have left. It believes no selector: it deletes what it has seen to carry the label, or was told of. */
export class Sweep {
  /** The paths of what it has deleted. It does not wait for namespaces to go. */
  readonly deleted: string[] = [];
  readonly #problems: string[] = [];
  readonly #wire: Wire;
  readonly #options: SweepOptions;

  constructor(wire: Wire, options: SweepOptions) {
    this.#wire = wire;
    this.#options = options;
  }

  /** Goes on after a failure, and in the end throws `LeftBehind` with all of them. */
  async run(): Promise<void> {
    const served = await this.#attempt("whatever has the run's label", () => discover(this.#wire));
    for (const apiVersion of served?.broken.filter((each) => !mayBeAggregated(each)) ?? [])
      this.#problems.push(`whatever of ${apiVersion} has the run's label: its discovery fails`);
    const resources = (served?.resources ?? []).filter(
      ({ verbs }) => verbs?.includes("list") && verbs.includes("delete"),
    );
    const found = await this.#find(resources);
    const left = found.filter(({ deletionTimestamp, finalizers }) => !deletionTimestamp || releasingPatch(finalizers));
    // Webhooks go first, since one whose server has gone may refuse the rest.
    const isAdmission = ({ path }: Found): boolean => path.startsWith("/apis/admissionregistration.k8s.io/");
    for (const stage of [left.filter(isAdmission), left.filter((each) => !isAdmission(each))])
      await inParallel(stage, requestsAtOnce, async (object) => {
        if (await this.#remove(object)) this.deleted.push(object.path);
      });
    const cleared = new Set(this.#options.ledger?.filter(({ isCleared }) => isCleared).map(({ path }) => path));
    for (const { name } of found.filter(({ path }) => isNamespace(path) && !cleared.has(path)))
      await this.#unblock(name, resources);
    if (this.#problems.length > 0) throw new LeftBehind(this.#report());
  }

  async #find(resources: Resource[]): Promise<Found[]> {
    const found = new Map<string, Found>();
    await inParallel(resources, requestsAtOnce, async (resource) => {
      const labelled = await this.#attempt(`any ${resource.name} with the run's label`, () => this.#labelled(resource));
      for (const object of labelled ?? []) found.set(object.path, object);
    });
    const unlisted = (this.#options.ledger ?? []).filter(
      ({ path, isCleared }) => !found.has(path) && (!isCleared || isNamespace(path)),
    );
    await inParallel(unlisted, requestsAtOnce, async ({ path, uid }) => {
      const metadata = await this.#attempt(path, () => findMetadata(this.#wire, path));
      // Another uid is somebody else's object of the same name.
      if (metadata && metadata.uid === uid) found.set(path, { ...metadata, path });
    });
    return [...found.values()];
  }

  async #labelled(resource: Resource): Promise<Found[]> {
    const { runId, namespace, ledger } = this.#options;
    const list = (collection: string): Promise<Item[]> =>
      listInPages(this.#wire, collection, { labelSelector: runId ? `${runLabel}=${runId}` : runLabel });
    const items = await list(collectionOf(resource))
      .catch((error) =>
        hasStatus(error, 403) && namespace && resource.namespaced
          ? list(collectionOf(resource, namespace))
          : Promise.reject(error),
      )
      .catch((error) => {
        // A user who may not list a kind has hardly created one. One who may not list namespaces can find nothing.
        const isBlind = collectionOf(resource) === namespaces && !namespace && !ledger;
        return hasStatus(error, 404, 405, 501) || (hasStatus(error, 403) && !isBlind) ? [] : Promise.reject(error);
      });
    return items
      .filter(({ metadata: { labels } }) => (runId ? labels?.[runLabel] === runId : labels?.[runLabel] !== undefined))
      .map((item) => foundIn(resource, item))
      .filter(({ path }) => path !== `${namespaces}/${namespace}`);
  }

  /** A namespace would wait for ever on a scenario's finalizer, or on a pod of a made-up node. */
  async #unblock(namespace: string, resources: Resource[]): Promise<void> {
    const inside = resources.filter(({ namespaced }) => namespaced);
    await inParallel(inside, requestsAtOnce, async (resource) => {
      const items = await listInPages(this.#wire, collectionOf(resource, namespace)).catch(() => []);
      for (const item of items.filter(({ metadata }) => metadata.namespace === namespace))
        if (resource.name === "pods" || releasingPatch(item.metadata.finalizers))
          await this.#remove(foundIn(resource, item));
    });
  }

  #remove({ path, uid, finalizers }: Found): Promise<boolean | undefined> {
    return this.#attempt(path, async () => {
      const patch = releasingPatch(finalizers);
      const options = { gracePeriodSeconds: 0, propagationPolicy: "Background", preconditions: uid && { uid } };
      try {
        if (patch) await this.#wire.json(path, "PATCH", patch);
        const answer = await this.#wire.json<Partial<Item>>(path, "DELETE", options);
        if (answer.metadata?.deletionTimestamp) return true;
      } catch (error) {
        if (!hasStatus(error, 404, 409)) throw error;
      }
      const after = await findMetadata(this.#wire, path);
      if (after && after.uid === uid && !after.deletionTimestamp)
        throw new Error("it is still there after its deletion");
      return true;
    });
  }

  async #attempt<T>(what: string, task: () => Promise<T>): Promise<T | undefined> {
    return task().catch((error) => void this.#problems.push(`${what}: ${messageOf(error).replace(/^\w+ \/\S* /, "")}`));
  }

  #report(): string {
    const more = this.#problems.length - mostShown;
    const lines = [...this.#problems.slice(0, mostShown), ...(more > 0 ? [`and ${more} more`] : [])];
    return `the clean-up failed, and this is left in the cluster:\n  ${lines.join("\n  ")}`;
  }
}

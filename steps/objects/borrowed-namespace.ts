import { Refused } from "../../adapters/connection.ts";
import { type Item, listInPages, readMetadata } from "../../adapters/listing.ts";
import { furniture } from "../../adapters/namespaces.ts";
import { runLabel } from "../../adapters/target.ts";
import { valueAt } from "../../common/json.ts";
import { poll } from "../../common/polling.ts";
import type { World } from "../language/world.ts";
import { Creations } from "./creations.ts";
import { inNamespace, type Place } from "./places.ts";
import { type Request, Session } from "./session.ts";

/** Where controllers put what they make for a scenario's objects, owners before what they own. */
const offspring = [
  "/apis/apps/v1/deployments",
  "/apis/apps/v1/replicasets",
  "/apis/batch/v1/jobs",
  "/apis/apps/v1/controllerrevisions",
  "/apis/discovery.k8s.io/v1/endpointslices",
  "/api/v1/pods",
];
/** Their selectors or limits reach every pod of a namespace, or a pod's labels could draw others' traffic to it. */
const actingOnPods =
  /^(pods|services|endpoints|endpointslices|deployments|replicasets|replicationcontrollers|statefulsets|daemonsets|jobs|cronjobs|poddisruptionbudgets|horizontalpodautoscalers|networkpolicies|rolebindings)$/;
/** These would hold for whatever others create meanwhile. */
const governing = /^(resourcequotas|limitranges)$/;
const patience = 60_000;

/**
 * The namespace of `--namespace`, which may hold other people's objects. A scenario is skipped before it would touch, see
 * or affect one, and leaves nothing that the next would see.
 */
export class BorrowedNamespace {
  readonly #world: World;
  readonly #creations: Creations;
  readonly #session: Session;
  readonly #name: string;
  /** The paths of what controllers have made, by uid. */
  readonly #made = new Map<string, string>();
  /** The collections that are known to hold nothing of others'. */
  readonly #vacant = new Set<string>();
  /** The collections in which the scenario has written. */
  readonly #used = new Set<string>();

  constructor(world: World) {
    this.#world = world;
    this.#name = world.stage.namespaces.borrowed ?? "";
    this.#session = world.state(Session);
    this.#creations = world.state(Creations);
    this.#session.whenConnected(() => world.defer(() => this.#vacate()));
  }

  async guard({ method, body }: Request, { plural, name, collection, object, isDryRun }: Place): Promise<void> {
    if (method === "DELETE" && name === undefined) this.#skip(`it deletes ${plural} by the collection`);
    if (method !== "GET" && !isDryRun) {
      if (governing.test(plural)) this.#skip(`its ${plural} would hold for all`);
      if (actingOnPods.test(plural))
        for (const others of ["/api/v1/pods", "/api/v1/services", "/apis/apps/v1/replicasets"])
          await this.#requireVacant(this.#collection(others));
      this.#used.add(collection);
      // A write may orphan them, after which nothing would tell whose they are.
      if (object) await this.#findOffspring();
    }
    const wanted = method === "POST" && !object ? valueAt(body, ["metadata", "name"]) : undefined;
    if (object && !(method === "GET" && furniture.includes(`${plural}/${name}`)))
      await this.#requireOwn(object, plural);
    else if (typeof wanted === "string" && wanted && !plural.endsWith("reviews"))
      await this.#requireOwn(`${collection}/${encodeURIComponent(wanted)}`, plural);
    else if (method === "GET" && !object) await this.#requireVacant(collection);
  }

  /** Those of the items that the scenario or a controller on its behalf has made, and the events about them. */
  async ownAmong(items: Item[], collection: string): Promise<Item[]> {
    const isOwn = (item: Item): boolean => {
      const { uid, name, labels, ownerReferences = [] } = item.metadata;
      const subject = valueAt(item, ["involvedObject", "uid"]) ?? valueAt(item, ["regarding", "uid"]);
      return (
        labels?.[runLabel] === this.#world.stage.runId ||
        [uid, subject, ...ownerReferences.map((owner) => owner.uid)].some((each) => this.#isKnown(each)) ||
        // Endpoints have no owner, and bear their Service's name.
        (collection.endsWith("/endpoints") && this.#creations.has(`${this.#collection("/api/v1/services")}/${name}`))
      );
    };
    if (!items.every(isOwn)) await this.#findOffspring();
    return items.filter(isOwn);
  }

  #skip(why: string): never {
    this.#world.skip("namespace", `${why}, and the namespace ${this.#name} is not the run's own`);
  }

  #collection(path: string): string {
    return inNamespace(path, this.#name);
  }

  #isKnown(uid: unknown): boolean {
    return typeof uid === "string" && (this.#creations.uids.has(uid) || this.#made.has(uid));
  }

  /** What the server does not serve holds nothing. */
  async #list(collection: string): Promise<Item[]> {
    const { channel } = await this.#session.connect();
    return listInPages(channel.wire, collection, { isWhole: collection.endsWith("/events") }).catch((error) => {
      if (error instanceof Refused && error.status === 403)
        this.#skip(`the user may not list ${collection.split("/").at(-1)}`);
      return error instanceof Refused && error.status < 500 ? [] : Promise.reject(error);
    });
  }

  async #requireVacant(collection: string): Promise<void> {
    if (this.#vacant.has(collection)) return;
    const plural = collection.split("/").at(-1);
    const items = (await this.#list(collection)).filter(
      ({ metadata }) => !furniture.includes(`${plural}/${metadata.name}`),
    );
    if ((await this.ownAmong(items, collection)).length < items.length)
      this.#skip(`it would meet other people's ${plural}`);
    this.#vacant.add(collection);
  }

  async #requireOwn(path: string, plural: string): Promise<void> {
    if (this.#creations.has(path)) return;
    const { channel } = await this.#session.connect();
    const item = await readMetadata(channel.wire, path).catch((error) => {
      if (error instanceof Refused && error.status === 403) this.#skip(`the user may not read ${plural}`);
      return error instanceof Refused && error.status < 500 ? undefined : Promise.reject(error);
    });
    if (item && (await this.ownAmong([item], path.replace(/\/[^/]+$/, ""))).length === 0)
      this.#skip(`a name that it uses is taken by other people's ${plural}`);
  }

  async #findOffspring(): Promise<void> {
    if (
      ![...this.#used].some(
        (collection) =>
          actingOnPods.test(collection.split("/").at(-1) ?? "") || collection.includes(this.#world.stage.id),
      )
    )
      return;
    const { channel } = await this.#session.connect();
    for (const collection of offspring.map((path) => this.#collection(path)))
      for (const { metadata } of await listInPages(channel.wire, collection).catch(() => []))
        if (metadata.uid && metadata.ownerReferences?.some(({ uid }) => this.#isKnown(uid)))
          this.#made.set(metadata.uid, `${collection}/${encodeURIComponent(metadata.name)}`);
  }

  /** The next scenario uses the same names, so this waits until all is gone. What stays makes that one skip. */
  async #vacate(): Promise<void> {
    if (this.#world.isKept || this.#used.size === 0) return;
    const { channel } = await this.#session.connect();
    await this.#findOffspring();
    const others = [...offspring, "/api/v1/endpoints", "/api/v1/events"].map((path) => this.#collection(path));
    const collections = new Set([...this.#used, ...others]);
    await poll(patience, async () => {
      let left = 0;
      for (const collection of collections) {
        const items = await listInPages(channel.wire, collection, { isWhole: collection.endsWith("/events") }).catch(
          () => [],
        );
        for (const { metadata } of await this.ownAmong(items, collection)) {
          await this.#creations.remove(`${collection}/${encodeURIComponent(metadata.name)}`).then(
            () => left++,
            () => {},
          );
        }
      }
      if (left > 0) throw new Error(`${left} objects are not gone yet`);
    }).catch(() => {});
  }
}

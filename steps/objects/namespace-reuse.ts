import { listInPages } from "../../adapters/listing.ts";
import { valueAt } from "../../common/json.ts";
import type { World } from "../language/world.ts";
import { type Place, placeIn } from "./places.ts";
import { type Request, type Response, Session } from "./session.ts";

type Exchange = [Request, Response];

interface Spare {
  name: string;
  /** How it and its service account were made. */
  making: Exchange[];
  leftAt: number;
}

/** No controller acts on these, and no admission plugin remembers them. */
const inertKinds = /^(configmaps|secrets|leases|podtemplates|roles|rolebindings|serviceaccounts)$/;
/** Every namespace has these. */
const furniture = ["configmaps/kube-root-ca.crt", "serviceaccounts/default"];
/** In milliseconds. A server's caches may still hold what the last scenario has deleted. */
const rest = 3000;

/** Of this process, the longest unused first. */
const spares: Spare[] = [];

function isStoredOnly(pod: unknown): boolean {
  const scheduler = valueAt(pod, ["spec", "schedulerName"]) ?? "default-scheduler";
  return scheduler !== "default-scheduler" && !valueAt(pod, ["spec", "nodeName"]);
}

/**
 * Hands a scenario's namespace on to a later one, if it is sure to be as new. To delete a namespace costs a cluster over
 * a hundred requests, and about half of the scenarios leave nothing in theirs.
 */
export class NamespaceReuse {
  readonly #world: World;
  readonly #session: Session;
  readonly #inherited: Spare | undefined;
  readonly #making: Exchange[] = [];
  /** Dry runs and refused writes count too, since a wrong server may have stored them. */
  readonly #written = new Set<string>();
  #isAsNew: boolean;
  #hasPassed = false;

  /** Make it before `Creations`, so that it looks at the namespace after the clean-up. */
  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    this.#isAsNew = Boolean(world.stage.reusesNamespaces);
    if (!this.#isAsNew) return;
    this.#inherited = spares[0] && Date.now() - spares[0].leftAt >= rest ? spares.shift() : undefined;
    if (this.#inherited) world.define("NAMESPACE", this.#inherited.name);
    world.define("OTHER_NAMESPACE", `${this.#name}-other`);
    this.#session.observe((request, response) => this.#note(request, response));
    this.#session.whenConnected(() => world.defer(() => this.#inspect()));
    world.addLastCheck(() => (this.#hasPassed = true));
    world.defer(() => this.#handOn());
  }

  get #name(): string {
    return this.#world.expand("$NAMESPACE");
  }

  /** Whether the namespace is there already. It then counts as made by this scenario, also in a failure's script. */
  adopt(name: string): boolean {
    if (name !== this.#inherited?.name) return false;
    for (const exchange of this.#inherited.making) this.#session.recall(...exchange);
    return true;
  }

  #note(request: Request, response: Response): void {
    const place = placeIn(request.path);
    if (request.method === "GET" || place?.plural.endsWith("reviews")) return;
    if (place && this.#isMaking(request, place)) this.#making.push([request, response]);
    else if (!place || this.#leavesTraces(request, place, response)) this.#isAsNew = false;
    else if (place.namespace === this.#name) this.#written.add(place.collection);
  }

  #leavesTraces(request: Request, place: Place, response: Response): boolean {
    const name = place.name ?? valueAt(request.body, ["metadata", "name"]);
    const meetsFurniture = name
      ? furniture.includes(`${place.plural}/${name}`)
      : request.method === "DELETE" && furniture.some((each) => each.startsWith(place.plural));
    const isStored = !place.isDryRun && (response.status < 400 || response.status >= 500);
    return meetsFurniture || place.plural === "namespaces" || (isStored && !this.#isInert(place, response));
  }

  /** The namespace comes first, and its service account next. */
  #isMaking({ method, body }: Request, { plural, namespace = "" }: Place): boolean {
    const order = [`/namespaces/${this.#name}`, `${this.#name}/serviceaccounts/default`];
    const made = `${namespace}/${plural}/${valueAt(body, ["metadata", "name"])}`;
    return method === "POST" && made === order[this.#making.length];
  }

  #isInert({ namespace, plural, subresource, collection }: Place, { status, data }: Response): boolean {
    if (plural === "customresourcedefinitions" || collection.includes(this.#world.expand("$GROUP"))) return true;
    if (namespace !== this.#name) return false;
    if (plural !== "pods") return inertKinds.test(plural);
    return subresource ? subresource !== "binding" : status !== 201 || isStoredOnly(data);
  }

  async #inspect(): Promise<void> {
    const { wire } = (await this.#session.connect()).channel;
    // Custom objects have gone with their definitions.
    for (const collection of [...this.#written].filter((each) => !each.includes(this.#world.expand("$GROUP")))) {
      if (!this.#isAsNew || !this.#hasPassed) return;
      const items = await listInPages(wire, collection).catch(() => undefined);
      const plural = collection.split("/").at(-1);
      this.#isAsNew = items?.every(({ metadata }) => furniture.includes(`${plural}/${metadata.name}`)) ?? false;
    }
  }

  #handOn(): void {
    if (!this.#isAsNew) return;
    const isUsed = this.#making.length > 0;
    if (isUsed && this.#hasPassed) spares.push({ name: this.#name, making: this.#making, leftAt: Date.now() });
    else if (!isUsed && this.#inherited && (this.#hasPassed || this.#world.lack)) spares.unshift(this.#inherited);
  }
}

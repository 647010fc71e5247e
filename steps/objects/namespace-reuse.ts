import { furniture } from "../../adapters/namespaces.ts";
import { member, valueAt } from "../../common/json.ts";
import type { World } from "../language/world.ts";
import { inNamespace, type Place, placeIn } from "./places.ts";
import { type Request, type Response, Session } from "./session.ts";
import { type Exchange, type Spare, SpareNamespaces } from "./spare-namespaces.ts";

const events = "/api/v1/events";
const ofPods = ["/api/v1/pods", "/api/v1/persistentvolumeclaims", events];
const ofRevisions = ["/apis/apps/v1/controllerrevisions", ...ofPods];
const ofEndpoints = ["/apis/discovery.k8s.io/v1/endpointslices", events];

/**
 * The kinds after which a namespace can be used again, each with what controllers add for it, owners first. Quotas, limit
 * ranges and autoscalers are not among them, because admission plugins and controllers remember those for a while.
 */
const offspring: Record<string, string[]> = {
  configmaps: [],
  controllerrevisions: [],
  cronjobs: ["/apis/batch/v1/jobs", ...ofPods],
  csistoragecapacities: [],
  daemonsets: ofRevisions,
  deployments: ["/apis/apps/v1/replicasets", ...ofPods],
  endpoints: ofEndpoints,
  endpointslices: [],
  events: [],
  ingresses: [events],
  jobs: ofPods,
  leases: [],
  networkpolicies: [],
  persistentvolumeclaims: ["/api/v1/persistentvolumeclaims", events],
  poddisruptionbudgets: [events],
  pods: ofPods,
  podtemplates: [],
  replicasets: ofPods,
  replicationcontrollers: ofPods,
  resourceclaims: [],
  rolebindings: [],
  roles: [],
  secrets: [],
  serviceaccounts: [],
  services: ["/api/v1/endpoints", ...ofEndpoints],
  statefulsets: ofRevisions,
};

/** Of this process. */
const spares = new SpareNamespaces();

/**
 * Hands a scenario's namespace on to a later one, if it can be made as good as new. To delete a namespace costs a cluster
 * over a hundred requests.
 */
export class NamespaceReuse {
  readonly #world: World;
  readonly #session: Session;
  readonly #inherited: Spare | undefined;
  readonly #making: Exchange[] = [];
  /** Dry runs and refused writes count too, since a wrong server may have stored them. */
  readonly #written = new Set<string>();
  readonly #filled = new Set<string>();
  readonly #outside = new Set<string>();
  #isSpoilt = false;
  #hasPassed = false;

  /** Make it before `Creations`, so that it hands the namespace on after the clean-up. */
  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    if (!world.stage.reusesNamespaces) return;
    this.#inherited = world.stage.seesEarlierUse ? undefined : spares.take();
    if (this.#inherited) world.define("NAMESPACE", this.#inherited.name);
    world.define("OTHER_NAMESPACE", `${this.#name}-other`);
    this.#session.observe((request, response) => this.#note(request, response));
    this.#session.whenConnected(() =>
      world.defer(async () => spares.tend((await this.#session.connect()).channel.wire)),
    );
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
    else if (!place || this.#changesNamespace(request, place)) this.#isSpoilt = true;
    else if (!this.#isCustom(place)) this.#trace(place, response);
  }

  /** The namespace comes first, and its service account next. */
  #isMaking({ method, body }: Request, { plural, namespace = "" }: Place): boolean {
    const order = [`/namespaces/${this.#name}`, `${this.#name}/serviceaccounts/default`];
    const made = `${namespace}/${plural}/${valueAt(body, ["metadata", "name"])}`;
    return method === "POST" && made === order[this.#making.length];
  }

  #changesNamespace({ method, body }: Request, { plural, name: named }: Place): boolean {
    const name = named ?? valueAt(body, ["metadata", "name"]);
    const meetsFurniture = name
      ? furniture.includes(`${plural}/${name}`)
      : method === "DELETE" && furniture.some((each) => each.startsWith(plural));
    return meetsFurniture || plural === "namespaces";
  }

  /** The scenario's own group is in no later one's way. */
  #isCustom({ plural, collection }: Place): boolean {
    return plural === "customresourcedefinitions" || collection.includes(this.#world.expand("$GROUP"));
  }

  #trace({ namespace, plural, collection, subresource, isDryRun }: Place, { status, data }: Response): void {
    const isStored = !isDryRun && (status < 400 || status >= 500);
    if (namespace !== this.#name) {
      if (isStored && status === 201 && !subresource)
        this.#outside.add(`${collection}/${encodeURIComponent(String(valueAt(data, ["metadata", "name"])))}`);
      return;
    }
    this.#written.add(collection);
    if (!isStored) return;
    const added = member(offspring, plural);
    if (added === undefined) this.#isSpoilt = true;
    for (const path of added ?? []) this.#filled.add(inNamespace(path, this.#name));
  }

  #handOn(): void {
    if (this.#isSpoilt) return;
    const isUsed = this.#making.length > 0;
    const traces = { written: [...this.#written], filled: [...this.#filled], outside: [...this.#outside] };
    if (isUsed && this.#hasPassed) spares.leave({ name: this.#name, making: this.#making }, traces);
    else if (!isUsed && this.#inherited && (this.#hasPassed || this.#world.lack)) spares.putBack(this.#inherited);
  }
}

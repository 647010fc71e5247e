import { findMetadata } from "../../adapters/listing.ts";
import { defaultAccount, namespaceOf } from "../../adapters/namespaces.ts";
import { runLabel } from "../../adapters/target.ts";
import { isObject, valueAt } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { textsOf } from "../language/script.ts";
import type { World } from "../language/world.ts";
import { BorrowedNamespace } from "./borrowed-namespace.ts";
import { Creations } from "./creations.ts";
import { NamespaceReuse } from "./namespace-reuse.ts";
import { type Place, placeIn } from "./places.ts";
import { type Request, Session } from "./session.ts";

const consent = "pass --allow-disruptive to run it";

/** Gives a scenario namespaces of its own, and on a shared cluster keeps it from writing anywhere else. */
export class Isolation {
  readonly #world: World;
  readonly #session: Session;
  readonly #creations: Creations;
  readonly #borrowed: BorrowedNamespace | undefined;
  readonly #namespaces = new Map<string, Promise<void>>();

  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    this.#creations = world.state(Creations);
    this.#borrowed = world.stage.namespaces.borrowed === undefined ? undefined : world.state(BorrowedNamespace);
    this.#session.intercept(async (request) => {
      const place = placeIn(request.path);
      if (place && world.stage.target.hasTenants) await this.#guard(request, place);
      return place ? this.#labelled(this.#spelledOut(request, place), place) : request;
    });
  }

  /** The scenario's namespaces that exist. */
  get namespaces(): string[] {
    return [...this.#namespaces.keys()];
  }

  /** Creates those of the scenario's own namespaces that the text mentions. */
  async prepare(text: string): Promise<void> {
    await this.#session.connect();
    const own = [this.#world.expand("$NAMESPACE"), this.#world.expand("$OTHER_NAMESPACE")];
    for (const name of own.filter((each) => text.split(/[^\w-]/).includes(each))) {
      if (!this.#namespaces.has(name)) this.#namespaces.set(name, this.#createNamespace(name));
      await this.#namespaces.get(name);
    }
  }

  /** Skips the scenario before a write that a wrong server could let reach somebody else's object, even as a dry run. */
  async #guard(request: Request, place: Place): Promise<void> {
    const { namespaces, runId, allowsDisruption } = this.#world.stage;
    if (this.#borrowed && place.namespace === namespaces.borrowed) return this.#borrowed.guard(request, place);
    if (request.method === "GET" || (place.object && this.#creations.has(place.object))) return;
    if (place.plural === "nodes" && !place.isDryRun && !allowsDisruption)
      this.#world.skip("disruption", `it makes or changes a Node: ${consent}`);
    if ((place.object ?? place.collection).includes(runId)) return;
    if (place.object === undefined) {
      if (request.method === "DELETE")
        this.#world.skip("disruption", `it deletes ${place.plural} by the collection, where others have theirs`);
      return;
    }
    const isBorrowed = place.object === `/api/v1/namespaces/${namespaces.borrowed}`;
    if (isBorrowed) this.#world.skip("namespace", "it changes its namespace, which --namespace only lends");
    if (place.plural === "namespaces" && request.method === "DELETE" && (await this.#mayExist(place.object)))
      this.#world.skip("disruption", "it asks to delete a namespace that the run did not create");
    if (!allowsDisruption && (await this.#mayExist(place.object)))
      this.#world.skip("disruption", `it writes to ${place.plural} that the run did not create: ${consent}`);
  }

  async #mayExist(path: string): Promise<boolean> {
    const { channel } = await this.#session.connect();
    return findMetadata(channel.wire, path).then(Boolean, () => true);
  }

  /** A partial server may not take an object's namespace from the path, which matters only to a scenario that asks. */
  #spelledOut(request: Request, { namespace }: Place): Request {
    const { method, body } = request;
    const { stage, script } = this.#world;
    if (!stage.target.isPartial || !namespace || (method !== "POST" && method !== "PUT")) return request;
    const isAsked = script.later.some((sentence) => textsOf(sentence).includes("metadata.namespace"));
    if (isAsked || !isObject(valueAt(body, ["metadata"])) || valueAt(body, ["metadata", "namespace"])) return request;
    return { ...request, body: mergePatch(body, { metadata: { namespace } }) };
  }

  /** What is in the run's namespaces goes with them. All else gets the run's label, by which `clean` finds it. */
  #labelled(request: Request, { namespace, plural, name }: Place): Request {
    const { method, body } = request;
    const { runId, namespaces } = this.#world.stage;
    const isCreation = method === "POST" && name === undefined && !plural.endsWith("reviews");
    if (!isCreation || namespace?.includes(runId) || !isObject(valueAt(body, ["metadata"]))) return request;
    const usual = plural === "namespaces" ? namespaceOf(undefined, runId, namespaces) : {};
    return { ...request, body: mergePatch(mergePatch(usual, body), { metadata: { labels: { [runLabel]: runId } } }) };
  }

  async #createNamespace(name: string): Promise<void> {
    if (name === this.#world.stage.namespaces.borrowed || this.#world.state(NamespaceReuse).adopt(name)) return;
    const body = { apiVersion: "v1", kind: "Namespace", metadata: { name } };
    // A partial server may have no notion of namespaces. One that needs this one will say so.
    const send = this.#world.stage.target.isPartial ? "send" : "must";
    await this.#session[send]({ method: "POST", path: "/api/v1/namespaces", body });
    await this.#session.send({
      method: "POST",
      path: `/api/v1/namespaces/${name}/serviceaccounts`,
      body: defaultAccount,
    });
  }
}

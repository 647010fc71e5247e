import type { Ledger } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import { valueAt } from "../../common/json.ts";
import { releasingPatch } from "../../common/objects.ts";
import { poll } from "../../common/polling.ts";
import type { World } from "../language/world.ts";
import { placeIn } from "./places.ts";
import { describe, type Request, type Response, Session } from "./session.ts";

/** A wrong server may answer with another object, which must not be taken for the scenario's. */
function isAskedFor(name: string, body: unknown): boolean {
  const wanted = valueAt(body, ["metadata", "name"]);
  const prefix = valueAt(body, ["metadata", "generateName"]);
  if (!/[^.]/.test(name)) return false;
  return wanted ? name === wanted : !prefix || name.startsWith(String(prefix).slice(0, 58));
}

/** What a scenario has created. It is removed when the scenario ends, and nothing waits for a namespace to go. */
export class Creations {
  /** Of all that the scenario has created, whether or not it still exists. */
  readonly uids = new Set<string>();
  readonly #world: World;
  readonly #session: Session;
  /** Oldest first. */
  readonly #paths = new Set<string>();
  #ledger: Ledger | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    if (world.stage.target.freshClusters) return;
    this.#session.observe((request, response) => this.#note(request, response));
    this.#session.whenConnected(({ ledger }) => {
      this.#ledger = ledger;
      world.defer(() => this.#removeAll());
    });
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  /** Deletes an object at once, and takes the scenario's finalizers off. Throws if the server does not let it. */
  async remove(path: string): Promise<void> {
    const body = { gracePeriodSeconds: 0, propagationPolicy: "Background" };
    const response = await this.#send({ method: "DELETE", path, body });
    const patch = releasingPatch(valueAt(response.data, ["metadata", "finalizers"]) as string[] | undefined);
    if (patch)
      await this.#send({
        method: "PATCH",
        path,
        body: patch,
        contentType: "application/merge-patch+json",
      });
    // A custom object whose webhook is gone cannot be read, and goes with its definition.
    if (response.status === 401 || response.status === 403) throw new Error(describe(response));
    if (this.#isOutside(path) && (response.status < 300 || response.status === 404)) this.#ledger?.cleared(path);
  }

  /** A server goes on calling a webhook for a moment after its configuration is deleted. */
  #send(request: Request): Promise<Response> {
    const send = (): Promise<Response> => this.#session.sendUnobserved(request);
    const isHeldUp = ({ data }: Response): boolean => String(data?.message).includes("failed calling webhook");
    const sendUnhindered = async (): Promise<Response> => {
      const response = await send();
      if (isHeldUp(response)) throw new Error(describe(response));
      return response;
    };
    return send().then((first) => (isHeldUp(first) ? poll(2000, sendUnhindered).catch(() => first) : first));
  }

  /** The paths of the scenario's namespaces, if the target ends them itself. */
  get #leftToTarget(): string[] {
    const { isDisposable, sweepsNamespaces } = this.#world.stage.target;
    const names = isDisposable || sweepsNamespaces ? ["$NAMESPACE", "$OTHER_NAMESPACE"] : [];
    return names.map((name) => this.#world.expand(`/api/v1/namespaces/${name}`));
  }

  /** What is in a namespace of the run goes with it. */
  #isOutside(path: string): boolean {
    return !placeIn(path)?.namespace?.includes(this.#world.stage.runId);
  }

  #note({ method, path, body }: Request, { status, data }: Pick<Response, "status" | "data">): void {
    const place = placeIn(path);
    const { name, uid, resourceVersion, finalizers } = (data?.metadata ?? {}) as Record<string, string | undefined>;
    if (place === undefined || place.isDryRun || place.subresource || method === "GET") return;
    // A scenario's finalizer on an object that a controller made would hold the namespace up.
    if (place.object && !this.#isOutside(path) && Array.isArray(finalizers) && releasingPatch(finalizers))
      this.#paths.add(place.object);
    if (status !== 201 || !resourceVersion || !(place.object || isAskedFor(name ?? "", body))) return;
    const own = place.object ?? `${place.collection}/${encodeURIComponent(name ?? "")}`;
    // A controller would only make it again.
    if (!finalizers && this.#leftToTarget.some((namespace) => own === `${namespace}/serviceaccounts/default`)) return;
    this.#paths.add(own);
    if (uid) this.uids.add(uid);
    if (this.#isOutside(own)) this.#ledger?.created(own, uid);
  }

  async #removeAll(): Promise<void> {
    if (this.#world.isKept) return;
    const isLeftToTarget = (path: string): boolean => this.#leftToTarget.includes(path);
    // A webhook whose program has ended would refuse the removal of the rest.
    const isWebhook = (path: string): number => Number(path.includes("webhookconfigurations/"));
    const paths = [...this.#paths].reverse().sort((a, b) => isWebhook(b) - isWebhook(a));
    const problems: string[] = [];
    for (const path of paths.filter((each) => !isLeftToTarget(each)))
      await this.remove(path).catch((error) => problems.push(`${path}: ${messageOf(error)}`));
    if (problems.length === 0) for (const path of paths.filter(isLeftToTarget)) this.#ledger?.cleared(path);
    // With a ledger the target tries again when the run ends, and says what is left.
    else if (this.#ledger === undefined) throw new Error(`could not clean up ${problems.join("; ")}`);
  }
}

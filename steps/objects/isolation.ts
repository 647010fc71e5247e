import { runLabel } from "../../adapters/target.ts";
import { isObject, valueAt } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { releasingPatch } from "../../common/objects.ts";
import type { World } from "../language/world.ts";
import { describe, type Request, type Response, Session } from "./session.ts";

/** Gives a scenario namespaces of its own, and removes what it created. Nothing waits for a namespace to go. */
export class Isolation {
  readonly #world: World;
  readonly #session: Session;
  readonly #namespaces = new Map<string, Promise<void>>();
  /** The paths of the objects that the scenario created, oldest first. */
  readonly #created: string[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    this.#session.observe((request, response) => this.note(request, response));
    this.#session.amend = (request) => this.#labelled(request);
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

  note({ method, path }: Request, { status, data }: Pick<Response, "status" | "data">): void {
    const [bare = "", query = ""] = path.split("?");
    const name = valueAt(data, ["metadata", "name"]);
    const isStored = status === 201 && !query.includes("dryRun") && valueAt(data, ["metadata", "resourceVersion"]);
    const { freshClusters, isDisposable, sweepsNamespaces } = this.#world.stage.target;
    if (!isStored || freshClusters) return;
    if ((isDisposable || sweepsNamespaces) && this.#namespaces.has(String(name)) && bare === "/api/v1/namespaces")
      return;
    if (this.#created.length === 0) this.#world.defer(() => this.#removeAll());
    this.#created.push(method === "POST" ? `${bare}/${encodeURIComponent(String(name))}` : bare);
  }

  /** What is in the scenario's namespaces goes with them. All else gets the run's label, by which `clean` finds it. */
  #labelled(request: Request): Request {
    const { method, path, body } = request;
    const isInside = path.includes(`/namespaces/${this.#world.expand("$NAMESPACE")}`);
    if (method !== "POST" || isInside || /reviews$|dryRun/.test(path) || !isObject(valueAt(body, ["metadata"])))
      return request;
    return { ...request, body: mergePatch(body, { metadata: { labels: { [runLabel]: this.#world.stage.runId } } }) };
  }

  async #createNamespace(name: string): Promise<void> {
    await this.#session.must({
      method: "POST",
      path: "/api/v1/namespaces",
      body: { apiVersion: "v1", kind: "Namespace", metadata: { name } },
    });
    // Pods need this account. A controller may be slow to make it, and a bare API server has none to do so.
    const body = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } };
    await this.#session.send({ method: "POST", path: `/api/v1/namespaces/${name}/serviceaccounts`, body });
  }

  async #remove(path: string): Promise<string | undefined> {
    const body = { gracePeriodSeconds: 0, propagationPolicy: "Background" };
    const response = await this.#session.send({ method: "DELETE", path, body });
    const patch = releasingPatch(valueAt(response.data, ["metadata", "finalizers"]) as string[] | undefined);
    if (patch)
      await this.#session.send({ method: "PATCH", path, body: patch, contentType: "application/merge-patch+json" });
    // A custom object whose webhook is gone cannot be read, and goes with its definition.
    return response.status === 401 || response.status === 403 ? `${path}: ${describe(response)}` : undefined;
  }

  async #removeAll(): Promise<void> {
    const left: string[] = [];
    for (const path of this.#world.isKept ? [] : this.#created.toReversed())
      left.push((await this.#remove(path)) ?? "");
    if (left.some(Boolean)) throw new Error(`could not clean up ${left.filter(Boolean).join("; ")}`);
  }
}

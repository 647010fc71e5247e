import { policyIn, wordsOf } from "../../adapters/policies.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import type { World } from "../language/world.ts";
import { placeIn } from "./places.ts";
import { describe, type Request, type Response, Session } from "./session.ts";

const discoveryPath = /^\/(api(\/v1)?|apis(\/[^/?]+){0,2})\/?$/;

/** Turns a refusal into a skip where it comes from the user's rights, an administrator's policy or a partial server. */
export class Limits {
  readonly #world: World;
  readonly #session: Session;
  /** The policies that the scenario itself has set up, as `KIND/NAME`. Their refusals are what it is about. */
  readonly #ownPolicies = new Set<string>();
  /** A dry run for the pods of each workload that the scenario has written since they were last tried. */
  readonly #trials: Request[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#session = world.state(Session);
    this.#session.observe((request, response) =>
      response.status >= 400 ? this.#judge(request, response) : this.#note(request, response),
    );
    // A policy that refuses a controller's pods tells the controller, and the scenario would only find none.
    this.#session.whenWaitIsLong(() => this.#tryTemplates());
    this.#session.intercept(async (request) => {
      const { target, runId } = world.stage;
      if (target.lacksDiscovery && discoveryPath.test(request.path) && !request.path.includes(runId))
        world.skip("api", "the server has no discovery");
      if (this.#trials.length > 0 && placeIn(request.path)?.plural === "pods") await this.#tryTemplates();
      return request;
    });
  }

  #judge({ method, path }: Request, response: Response): void {
    const { restrictedUser, isPartial, hasTenants } = this.#world.stage.target;
    const message = String(response.data?.message ?? "");
    if (isPartial && response.status === 501) this.#world.skip("api", message || describe(response));
    if (restrictedUser && response.status === 403) this.#judgeRights(restrictedUser, message);
    // Only a user who may bind any role may bind one that does not exist. The others are told that it is not found.
    if (
      restrictedUser &&
      response.status === 404 &&
      method === "POST" &&
      placeIn(path)?.plural.endsWith("rolebindings")
    )
      this.#world.skip("rights", `the user ${restrictedUser} cannot bind a role that does not exist`);
    const policy = hasTenants ? policyIn(message) : undefined;
    if (policy && !this.#ownPolicies.has(`${policy.kind}/${policy.name}`))
      this.#world.skip("policy", `the cluster's policy forbids it: ${wordsOf(message)}`);
  }

  /** A Status names the refused user only in its message. A refusal of somebody whom the scenario plays is no skip. */
  #judgeRights(user: string, message: string): void {
    const [, refused] = message.split(`User "${user}" cannot `);
    if (refused) this.#world.skip("rights", `the user ${user} cannot ${refused.split(/ in the namespace|:/)[0]}`);
    if (message.includes(`user "${user}" (groups=`))
      this.#world.skip("rights", `the user ${user} cannot grant such rights`);
  }

  #note({ method, path, body }: Request, { data = {} }: Response): void {
    if (method === "GET" || !this.#world.stage.target.hasTenants) return;
    const place = placeIn(path);
    const webhooks = (Array.isArray(data.webhooks) ? data.webhooks : []) as JsonObject[];
    for (const { name } of webhooks) this.#ownPolicies.add(`Webhook/${name}`);
    this.#ownPolicies.add(`${data.kind}/${valueAt(data, ["metadata", "name"])}`).add(`${data.kind}/`);
    if (place?.plural === "namespaces" && JSON.stringify(body ?? "").includes("pod-security.kubernetes.io/"))
      this.#ownPolicies.add("PodSecurity/");
    const template = (valueAt(data, ["spec", "template"]) ??
      valueAt(data, ["spec", "jobTemplate", "spec", "template"])) as JsonObject | undefined;
    if (!place?.namespace || place.isDryRun || !valueAt(template, ["spec", "containers"])) return;
    const metadata = { ...(template?.metadata as JsonObject), generateName: "trial-" };
    const pods = `/api/v1/namespaces/${place.namespace}/pods?dryRun=All`;
    this.#trials.push({ method: "POST", path: pods, body: { ...template, metadata } });
  }

  async #tryTemplates(): Promise<void> {
    for (const trial of this.#trials.splice(0)) {
      const response = await this.#session.sendUnobserved(trial);
      // The controller has rights of its own, so only a policy's refusal counts.
      if (policyIn(String(response.data?.message))) this.#judge(trial, response);
    }
  }
}

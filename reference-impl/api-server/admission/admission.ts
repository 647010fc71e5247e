import { clone, equal } from "../../../common/json.ts";
import type { DeleteOptions } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Call } from "../context.ts";
import { flag } from "../request.ts";
import type { BodyType } from "../resource.ts";
import { isDryRun } from "../verbs/options.ts";

/** A write that asks to be admitted. Objects are in the version of the request. */
export interface Attempt<T extends KubeObject | undefined = KubeObject | undefined> {
  call: Call;
  operation: "CREATE" | "UPDATE" | "DELETE" | "CONNECT";
  name: string;
  object: T;
  old?: KubeObject;
  dryRun: boolean;
  options?: DeleteOptions;
  /** Where the object is not of the resource's own kind, as a Scale is not. */
  type?: BodyType;
}

/** A change by a webhook or a policy brings a second round of mutation, and never a third. */
class Rounds {
  isSecond = false;
  hasChanged = false;
  /** What each of those who asked to be called again left behind. */
  readonly #left = new Map<string, unknown>();

  /** Runs a webhook or a policy if its turn has come. `change` returns the new object, if there is one. */
  async invoke(
    id: string,
    policy: string | undefined,
    attempt: Attempt,
    change: () => Promise<KubeObject | undefined>,
  ): Promise<void> {
    if (this.isSecond && (!this.#left.has(id) || equal(this.#left.get(id), attempt.object))) return;
    const changed = await change();
    if (changed !== undefined && !equal(changed, attempt.object)) {
      this.hasChanged = true;
      attempt.object = changed;
    }
    if (policy === "IfNeeded") this.#left.set(id, clone(attempt.object));
  }
}

export interface Plugin {
  name: string;
  handles(attempt: Attempt): boolean;
  /** Changes or replaces `attempt.object`, or throws to refuse. */
  mutate?(attempt: Attempt, rounds: Rounds): Promise<void> | void;
  validate?(attempt: Attempt): Promise<void> | void;
}

/** The chain of admission plugins: every one mutates, in order, before any validates. */
export class Admission {
  readonly #mutating: readonly Plugin[];
  readonly #validating: readonly Plugin[];

  constructor(plugins: readonly Plugin[]) {
    this.#mutating = plugins.filter((plugin) => plugin.mutate);
    this.#validating = plugins.filter((plugin) => plugin.validate);
  }

  async mutate<T extends KubeObject | undefined>(attempt: Attempt<T>): Promise<T> {
    const plugins = this.#mutating.filter((plugin) => plugin.handles(attempt));
    if (plugins.length === 0) return attempt.object;
    const own = { ...attempt, object: clone(attempt.object) };
    const rounds = new Rounds();
    for (const plugin of plugins) await plugin.mutate?.(own, rounds);
    rounds.isSecond = true;
    for (const plugin of rounds.hasChanged ? plugins : []) await plugin.mutate?.(own, rounds);
    if (own.object !== undefined) (attempt.type ?? attempt.call.resource).setDefaults(own.object);
    return own.object;
  }

  async validate(attempt: Attempt): Promise<void> {
    for (const plugin of this.#validating) if (plugin.handles(attempt)) await plugin.validate?.(attempt);
  }
}

export function creates(table: string): (attempt: Attempt) => boolean {
  return ({ call, operation }) =>
    operation === "CREATE" && call.resource.table === table && call.request.subresource === "";
}

/** The name for a refusal, also where the server has yet to generate it. */
export function nameOf({ name, object }: Attempt): string {
  return name || (object?.metadata.generateName ?? "");
}

/** Admits what is sent to an endpoint that stores nothing itself, such as a Binding. */
export async function admitSent<T extends KubeObject>(
  call: Call,
  type: BodyType,
  sent: T,
  operation: Attempt["operation"] = "CREATE",
): Promise<T> {
  const { server, request } = call;
  const attempt = { call, operation, name: request.name || sent.metadata.name, dryRun: isDryRun(request), type };
  const object = await server.admission.mutate({ ...attempt, object: sent });
  await server.admission.validate({ ...attempt, object });
  return object;
}

/** Admits an exec, an attach, a port-forward or a proxied request. Its object is made of the query, and of a proxy's path. */
export async function admitConnection(call: Call, path?: string): Promise<void> {
  const { request, resource } = call;
  const kind = resource.subresources.get(request.subresource)?.kind ?? "";
  // A proxy's query is meant for whoever is behind it.
  const query = request.subresource === "proxy" ? new URLSearchParams() : request.query;
  const switches = ["stdin", "stdout", "stderr", "tty"].filter((name) => flag(query, name));
  const options = {
    kind,
    apiVersion: "v1",
    path,
    ...Object.fromEntries(switches.map((name) => [name, true])),
    container: query.get("container") ?? undefined,
    command: query.has("command") ? query.getAll("command") : request.subresource === "exec" ? null : undefined,
    ports: query.has("ports") ? query.getAll("ports").join().split(",").map(Number) : undefined,
  };
  await admitSent(call, { ...resource, kind, setDefaults() {} }, options as unknown as KubeObject, "CONNECT");
}

import { clone } from "../../../common/json.ts";
import type { DeleteOptions } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Call } from "../context.ts";
import type { BodyType } from "../resource.ts";

/** A write that asks to be admitted. Objects are in the version of the request. */
export interface Attempt<T extends KubeObject | undefined = KubeObject | undefined> {
  call: Call;
  operation: "CREATE" | "UPDATE" | "DELETE";
  name: string;
  object: T;
  old?: KubeObject;
  dryRun: boolean;
  options?: DeleteOptions;
  /** Where the object is not of the resource's own kind, as a Scale is not. */
  type?: BodyType;
}

export interface Plugin {
  name: string;
  handles(attempt: Attempt): boolean;
  /** Changes `attempt.object` in place, or throws to refuse. */
  mutate?(attempt: Attempt): Promise<void> | void;
  validate?(attempt: Attempt): Promise<void> | void;
}

/** The chain of admission plugins: every one mutates, in order, before any validates. */
export class Admission {
  readonly #plugins: readonly Plugin[];

  constructor(plugins: readonly Plugin[]) {
    this.#plugins = plugins;
  }

  async mutate<T extends KubeObject | undefined>(attempt: Attempt<T>): Promise<T> {
    const plugins = this.#plugins.filter((plugin) => plugin.mutate && plugin.handles(attempt));
    if (plugins.length === 0) return attempt.object;
    const own = { ...attempt, object: clone(attempt.object) };
    for (const plugin of plugins) await plugin.mutate?.(own);
    if (own.object !== undefined) (attempt.type ?? attempt.call.resource).setDefaults(own.object);
    return own.object;
  }

  async validate(attempt: Attempt): Promise<void> {
    for (const plugin of this.#plugins) {
      if (plugin.validate && plugin.handles(attempt)) await plugin.validate(attempt);
    }
  }
}

export function creates(table: string): (attempt: Attempt) => boolean {
  return ({ call, operation }) =>
    operation === "CREATE" && call.resource.table === table && call.request.subresource === "";
}

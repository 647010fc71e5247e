import type { KubeObject } from "../../core/objects.ts";
import type { ResourceName } from "../api.ts";

/** A resource, and the TypeScript type of its objects. */
export interface Typed<T extends KubeObject = KubeObject> extends ResourceName {
  kind: string;
  /** Never set. It only carries the type. */
  sample?: T;
}

/** The kinds that a program knows. */
export class Scheme {
  readonly #kinds = new Set<string>();

  /** Registers each kind and its list kind. */
  add(...types: Typed[]): this {
    for (const { apiVersion, kind } of types) this.#kinds.add(`${apiVersion} ${kind}`).add(`${apiVersion} ${kind}List`);
    return this;
  }

  knows({ apiVersion, kind }: Pick<KubeObject, "apiVersion" | "kind">): boolean {
    return this.#kinds.has(`${apiVersion} ${kind}`);
  }
}

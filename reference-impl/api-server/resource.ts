import type { JsonObject } from "../../common/json.ts";
import type { KubeObject } from "../core/objects.ts";
import type { Shape } from "../core/shape.ts";
import type { ResourceEntry } from "./description.ts";
import type { Kind } from "./kinds/kind.ts";

/** How the body of a request becomes an object. */
export interface BodyType {
  apiVersion: string;
  kind: string;
  /** The OpenAPI name of a built-in type. Only those have a protobuf form. */
  typeName: string | undefined;
  shape: Shape;
  /** A private copy without unknown fields, and their paths. Throws `DecodeError`. */
  decode(data: JsonObject): { object: KubeObject; unknown: string[] };
  setDefaults(object: KubeObject): void;
}

/**
 * One version of a resource. Its objects have three forms: as served, as `rules` see them, and as stored. For a built-in
 * kind the last two are the same, and for a custom one the first two.
 */
export interface Resource extends BodyType {
  group: string;
  version: string;
  plural: string;
  listKind: string;
  namespaced: boolean;
  entry: ResourceEntry;
  subresources: ReadonlyMap<string, ResourceEntry>;
  /** The store's table. */
  table: string;
  rules: Kind;
  /** The selectable fields of this version. */
  fields: Record<string, (object: KubeObject) => string>;
  /** Sent as a warning with every response. */
  deprecation?: string;
  /** Present for a custom resource. */
  definition?: KubeObject;
  /** From the served form to that of the rules, and back. Neither changes its argument. */
  toRules(object: KubeObject): KubeObject;
  toServed(object: KubeObject): KubeObject;
  /** From the form of the rules to a private copy in the stored form. */
  toStorage(object: KubeObject): Promise<KubeObject>;
  fromStorage(objects: KubeObject[]): Promise<KubeObject[]>;
}

export async function readStored(resource: Resource, stored: KubeObject): Promise<KubeObject> {
  return (await resource.fromStorage([stored]))[0] as KubeObject;
}

export async function serveStored(resource: Resource, stored: KubeObject): Promise<KubeObject> {
  return resource.toServed(await readStored(resource, stored));
}

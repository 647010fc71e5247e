import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { minorOf, releases } from "../../common/versions.ts";
import { anyOf, anything, record, type Shape, type ShapeOfKind } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { rootOf } from "./addresses.ts";
import { OpenApi, type Schema } from "./openapi.ts";
import { Session } from "./session.ts";
import { listShape, unpublishedKinds } from "./unpublished-kinds.ts";

/** An entry of discovery. A subresource's kind may be of another group. */
interface Resource {
  name: string;
  kind: string;
  group?: string;
  version?: string;
}

interface Definition {
  spec: { versions: { name: string; schema?: { openAPIV3Schema?: Schema } }[] };
}

let described: { openApi: OpenApi; resources: Record<string, Resource[] | undefined> } | undefined;

function description(): NonNullable<typeof described> {
  const read = (name: string) => JSON.parse(readFileSync(packagePath("fixtures", "api", name), "utf8"));
  described ??= { openApi: new OpenApi(read("schemas.json")), resources: read("resources.json") };
  return described;
}

function builtIn(apiVersion: string, kind: string): Shape | undefined {
  return unpublishedKinds[`${apiVersion} ${kind}`] ?? description().openApi.shapeOfKind(apiVersion, kind);
}

/** Which fields each kind has. A target is asked only about what the bundled description lacks. */
export class Schemas {
  readonly #world: World;
  readonly #documents = new Map<string, unknown>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Looks for gaps by the bundled description, and gives the target's own a say in any that there are. */
  async consult<T>(look: (shapeOf: ShapeOfKind) => Promise<T>, hasGaps: (found: T) => boolean): Promise<T> {
    const found = await look((apiVersion, kind) => this.#usual(apiVersion, kind));
    if (!hasGaps(found)) return found;
    this.#documents.clear();
    return look((apiVersion, kind) => this.#widest(apiVersion, kind));
  }

  /** The apiVersion and kind of what a resource takes, such as `pods` or `pods/eviction`. */
  async typeOf(apiVersion: string, resource: string): Promise<[apiVersion: string, kind: string] | undefined> {
    const found = (await this.#resources(apiVersion)).find(({ name }) => name === resource);
    if (found === undefined) return undefined;
    return [found.version ? [found.group, found.version].filter(Boolean).join("/") : apiVersion, found.kind];
  }

  async #usual(apiVersion: string, kind: string): Promise<Shape> {
    return (
      builtIn(apiVersion, kind) ??
      (await this.#defined(apiVersion, kind, (name) => apiVersion.endsWith(`/${name}`))) ??
      (await this.#published(apiVersion, kind)) ??
      anything
    );
  }

  /** A scenario may say that a field of one version of a definition is absent from another. */
  async #widest(apiVersion: string, kind: string): Promise<Shape> {
    const bundled = builtIn(apiVersion, kind);
    if (bundled === undefined)
      return (await this.#defined(apiVersion, kind, () => true)) ?? this.#usual(apiVersion, kind);
    const published = await this.#published(apiVersion, kind);
    if (published) return anyOf(bundled, published);
    // The bundled description is that of the usual release.
    const isNewer = minorOf(this.#world.stage.target.version) > releases.usual;
    return isNewer ? anything : bundled;
  }

  async #defined(apiVersion: string, kind: string, isWanted: (version: string) => boolean): Promise<Shape | undefined> {
    const resources = await this.#resources(apiVersion);
    const resource = resources.find(
      (each) => !each.name.includes("/") && [each.kind, `${each.kind}List`].includes(kind),
    );
    if (resource === undefined) return undefined;
    const name = `${resource.name}.${apiVersion.split("/")[0]}`;
    const definition = await this.#read<Definition>(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}`);
    const shapes = (definition?.spec?.versions ?? [])
      .filter((version) => isWanted(version.name))
      .map(({ schema }) => (schema?.openAPIV3Schema ? new OpenApi().shapeOfCustom(schema.openAPIV3Schema) : anything));
    if (shapes.length === 0) return undefined;
    // A scenario may say that a list does not have its items under their plural.
    return kind === resource.kind ? anyOf(...shapes) : anyOf(listShape(anyOf(...shapes)), record(resource.name));
  }

  async #published(apiVersion: string, kind: string): Promise<Shape | undefined> {
    const path = `/openapi/v3${rootOf(apiVersion)}`;
    const document = await this.#read<{ components?: { schemas?: Record<string, Schema> } }>(path);
    return new OpenApi(document?.components?.schemas).shapeOfKind(apiVersion, kind);
  }

  async #resources(apiVersion: string): Promise<Resource[]> {
    const bundled = description().resources[apiVersion];
    return bundled ?? (await this.#read<{ resources?: Resource[] }>(rootOf(apiVersion)))?.resources ?? [];
  }

  /** Nothing, where the target does not serve the document or does not let the run read it. */
  async #read<T>(path: string): Promise<T | undefined> {
    const { channel } = await this.#world.state(Session).connect();
    const document = this.#documents.get(path) ?? (await channel.wire.json(path).catch(() => undefined));
    this.#documents.set(path, document);
    return document as T | undefined;
  }
}

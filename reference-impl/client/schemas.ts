import { ClientError, messageOf } from "../../common/errors.ts";
import { joinApiVersion } from "../core/objects.ts";
import { type Schemas, Shape } from "../core/shape.ts";
import type { Transport } from "../core/transport.ts";
import { send, tolerating } from "./api.ts";

interface Document {
  paths: Record<
    string,
    {
      patch?: {
        "x-kubernetes-group-version-kind"?: { kind: string };
        consumes?: string[];
        requestBody?: { content: object };
      };
    }
  >;
  components?: { schemas: Schemas };
  definitions?: Schemas;
}

interface Index {
  paths: Record<string, { serverRelativeURL: string } | undefined>;
}

const timeout = "32s";

function shapeOf(apiVersion: string, kind: string, schemas: Schemas): Shape | undefined {
  const isOwn = (type: { group: string; version: string; kind: string }): boolean =>
    type.kind === kind && joinApiVersion(type.group, type.version) === apiVersion;
  const name = Object.keys(schemas).find((each) => schemas[each]?.["x-kubernetes-group-version-kind"]?.some(isOwn));
  return name === undefined ? undefined : Shape.named(name, schemas);
}

/** The server's OpenAPI documents, each fetched when it is first needed. */
export class ServerSchemas {
  readonly #transport: Transport;
  readonly #documents = new Map<string, Promise<unknown>>();

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** The document of a group and version, from version 3 where the server has it. */
  async of(apiVersion: string): Promise<Document | undefined> {
    try {
      const index = await tolerating([404], this.#get<Index>("/openapi/v3"));
      if (index === undefined) return await this.#get<Document>("/openapi/v2");
      const url = index.paths[`${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`]?.serverRelativeURL;
      return url === undefined ? undefined : await this.#get<Document>(url);
    } catch (error) {
      throw new ClientError(`failed to download openapi: ${messageOf(error)}`);
    }
  }

  /** How a kind's lists merge, or `undefined` if it takes no strategic merge patch. */
  async strategicShape(apiVersion: string, kind: string): Promise<Shape | undefined> {
    const document = await this.of(apiVersion);
    const patches = Object.entries(document?.paths ?? {})
      .filter(([path]) => path.includes(`/${apiVersion}/`))
      .map(([, { patch }]) => patch);
    const own = patches.find((patch) => patch?.["x-kubernetes-group-version-kind"]?.kind === kind);
    if (!(own?.consumes ?? Object.keys(own?.requestBody?.content ?? {})).some((type) => type.includes("strategic")))
      return undefined;
    const schemas: Schemas =
      document?.components?.schemas ??
      JSON.parse(JSON.stringify(document?.definitions).replaceAll("#/definitions/", "#/components/schemas/"));
    return shapeOf(apiVersion, kind, schemas);
  }

  /** The kind of a resource, and its schema. `fits` is given the kind and the resource's plural. */
  async findKind(
    apiVersion: string,
    fits: (kind: string, plural: string) => boolean,
  ): Promise<{ kind: string; shape: Shape } | undefined> {
    const { paths = {}, components } = (await this.of(apiVersion)) ?? {};
    for (const [path, { patch }] of Object.entries(paths)) {
      const plural = /([^/]+)\/\{name\}$/.exec(path)?.[1];
      const kind = patch?.["x-kubernetes-group-version-kind"]?.kind;
      const shape = plural && kind && fits(kind, plural) && shapeOf(apiVersion, kind, components?.schemas ?? {});
      if (shape) return { kind, shape };
    }
    return undefined;
  }

  #get<T>(url: string): Promise<T> {
    const { pathname: path, searchParams } = new URL(url, "https://server");
    if (!this.#documents.has(url))
      this.#documents.set(
        url,
        send(this.#transport, { method: "GET", path, query: { ...Object.fromEntries(searchParams), timeout } })
          // A real server labels its index as plain text.
          .then((body) => (typeof body === "string" ? JSON.parse(body) : body)),
      );
    return this.#documents.get(url) as Promise<T>;
  }
}

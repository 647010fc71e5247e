import type { DeleteOptions, ListMeta } from "../core/api.generated.ts";
import type { Draft, KubeObject } from "../core/objects.ts";
import type { Signal } from "../core/signal.ts";
import { hasCode, StatusError } from "../core/status.ts";
import type { ApiCall, Transport, WatchEvent } from "../core/transport.ts";

export interface ResourceName {
  apiVersion: string;
  plural: string;
}

export interface List<T> {
  items: T[];
  metadata: ListMeta;
}

interface Place {
  namespace?: string;
  name?: string;
}

export function resourcePath(
  { apiVersion, plural }: ResourceName,
  { namespace, name }: Place = {},
  subresource?: string,
): string {
  const segments = [...(namespace ? ["namespaces", namespace] : []), plural, name, subresource].filter(
    Boolean,
  ) as string[];
  return `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}/${segments.map(encodeURIComponent).join("/")}`;
}

/** The body of a successful reply. Any other is thrown as a `StatusError`. */
export async function send<T>(transport: Transport, call: ApiCall): Promise<T> {
  const { status, body } = await transport.request(call);
  if (status >= 300) throw StatusError.fromResponse(status, body);
  return body as T;
}

/** Resolves with `undefined` where the request fails with one of the codes. */
export async function tolerating<T>(codes: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasCode(error, ...codes)) return undefined;
    throw error;
  }
}

/** The verbs of one resource. What they return may be shared: clone it before changing it. */
export class Api<T extends KubeObject> {
  readonly #transport: Transport;
  readonly #resource: ResourceName;

  constructor(transport: Transport, resource: ResourceName) {
    this.#transport = transport;
    this.#resource = resource;
  }

  get(place: Place): Promise<T> {
    return this.#send("GET", place, {});
  }

  /** Each item gets its type, which the server leaves out for built-in kinds. */
  async list(namespace?: string, query?: Record<string, string>, signal?: Signal): Promise<List<T>> {
    const { apiVersion, kind, items, metadata } = await this.#send<List<T> & KubeObject>(
      "GET",
      { namespace },
      { query, signal },
    );
    return {
      metadata,
      items: (items ?? []).map((item) => ({ kind: kind?.replace(/List$/, ""), apiVersion, ...item })),
    };
  }

  watch(
    namespace: string | undefined,
    query: Record<string, string>,
    signal: Signal,
    onEvent: (event: WatchEvent<T>) => void,
  ): Promise<void> {
    const call = {
      method: "GET",
      path: resourcePath(this.#resource, { namespace }),
      query: { ...query, watch: "true" },
      signal,
    };
    return this.#transport.watch(call, onEvent as (event: WatchEvent) => void);
  }

  patch(place: Place, body: unknown, type: "merge" | "strategic-merge" = "merge", subresource?: string): Promise<T> {
    return this.#send(
      "PATCH",
      place,
      { body, headers: { "content-type": `application/${type}-patch+json` } },
      subresource,
    );
  }

  create(object: Draft<T>): Promise<T> {
    return this.#send("POST", { namespace: (object as KubeObject).metadata.namespace }, { body: object });
  }

  update(object: T, subresource?: string): Promise<T> {
    return this.#send("PUT", object.metadata, { body: object }, subresource);
  }

  delete(place: Place, options?: DeleteOptions): Promise<unknown> {
    return this.#send("DELETE", place, { body: options });
  }

  #send<Result>(method: string, place: Place, rest: Partial<ApiCall>, subresource?: string): Promise<Result> {
    return send(this.#transport, { method, path: resourcePath(this.#resource, place, subresource), ...rest });
  }
}

import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { listOf, record, scalar } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Type } from "./addresses.ts";
import { authorityBundle, serveBehindService } from "./backends.ts";

type Answer = [code: number, body: unknown];

const notFound: Answer = [404, { apiVersion: "v1", kind: "Status", status: "Failure", reason: "NotFound", code: 404 }];

/** The least of an API server: one kind in one namespace, kept in memory. */
class ExtensionServer {
  calls: JsonObject[] | undefined;
  readonly #objects = new Map<string, unknown>();
  readonly #watchers = new Set<ServerResponse>();

  async handle(type: Type, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "", "https://extension");
    const [, , group, version, ...rest] = pathname.split("/");
    const isOwn = `${group}/${version}` === type.apiVersion;
    if (isOwn && rest.length > 0) this.#note(request);
    response.setHeader("content-type", "application/json");
    if (isOwn && searchParams.has("watch")) {
      this.#watchers.add(response);
      return response.flushHeaders();
    }
    const [code, body] = isOwn ? await this.#answer(type, request, rest) : notFound;
    response.writeHead(code).end(JSON.stringify(body));
  }

  #note({ method, url, headers, headersDistinct }: IncomingMessage): void {
    const { "x-remote-user": [user] = [], "x-remote-group": groups } = headersDistinct;
    this.calls?.push({ method, url, user, groups, authorization: headers.authorization });
  }

  async #answer({ apiVersion, kind, plural }: Type, request: IncomingMessage, path: string[]): Promise<Answer> {
    if (path.length === 0) {
      const verbs = ["create", "delete", "get", "list", "watch"];
      const resources = [{ name: plural, singularName: kind.toLowerCase(), kind, namespaced: true, verbs }];
      return [200, { apiVersion: "v1", kind: "APIResourceList", groupVersion: apiVersion, resources }];
    }
    const [, , resource, name] = path;
    if (resource !== plural) return notFound;
    if (request.method === "POST") {
      const object = await json(request);
      this.#objects.set(String(valueAt(object, ["metadata", "name"])), object);
      this.#announce("ADDED", object);
      return [201, object];
    }
    if (name === undefined)
      return [200, { apiVersion, kind: `${kind}List`, metadata: {}, items: [...this.#objects.values()] }];
    const object = this.#objects.get(name);
    if (request.method === "DELETE" && this.#objects.delete(name)) this.#announce("DELETED", object);
    return object === undefined ? notFound : [200, object];
  }

  #announce(type: string, object: unknown): void {
    for (const watcher of this.#watchers) watcher.write(`${JSON.stringify({ type, object })}\n`);
  }
}

step(
  "an extension server for the kind {word} is behind Service {string}, at $PORT with the authority $CA_BUNDLE",
  async (world: World, kind: string, service: string) => {
    const type = { apiVersion: world.expand("$GROUP/v1"), kind, plural: `${kind.toLowerCase()}s`, namespaced: true };
    const server = world.state(ExtensionServer);
    server.calls = [];
    const port = await serveBehindService(world, service, (request, response) =>
      server.handle(type, request, response),
    );
    world.state(Addresses).define(type);
    world.define("PORT", String(port));
    world.define("CA_BUNDLE", authorityBundle());
  },
);

list("call(s) to the extension server", record("method url user authorization", { groups: listOf(scalar) }), (world) =>
  provided(world.state(ExtensionServer).calls, "started an extension server"),
);

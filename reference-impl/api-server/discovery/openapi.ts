import type { Served } from "../catalog.ts";
import { json } from "../negotiation.ts";
import type { ApiRequest, Reply } from "../request.ts";
import type { Resource } from "../resource.ts";
import { type Document, documentOf, serveDocument } from "./documents.ts";
import { encodeSwagger, openApiV2, type Swagger } from "./openapi-v2.ts";
import { openApiV3 } from "./openapi-v3.ts";

const revalidated = "no-cache, private";
const swaggerProtobuf = "application/com.github.proto-openapi.spec.v2.v1.0+protobuf";

function groupDocument(resources: ReadonlyMap<string, Resource>, version: string): Document {
  return documentOf(resources, version, () => openApiV3(resources.values(), version));
}

function pathOf(apiVersion: string): string {
  return `${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
}

function urlOf(apiVersion: string, { hash }: Document): string {
  return `/openapi/v3/${pathOf(apiVersion)}?hash=${hash}`;
}

function serveV2(served: Served, request: ApiRequest, version: string): Reply {
  const build = (): Swagger =>
    openApiV2(
      openApiV3(
        [...served.values()].flatMap((all) => [...all.values()]),
        version,
      ),
    );
  const binary = request.headers.accept?.includes("proto-openapi") ?? false;
  const document = documentOf(served, `v2 ${version} ${binary}`, binary ? () => encodeSwagger(build()) : build);
  return serveDocument(request, document, binary ? swaggerProtobuf : json, revalidated);
}

/** `/openapi/v2`, the index of `/openapi/v3`, and its documents, whose URLs change with their content. */
export function serveOpenApi(served: Served, request: ApiRequest, version: string): Reply | undefined {
  const [, generation, ...rest] = request.segments;
  if (generation === "v2" && rest.length === 0) return serveV2(served, request, version);
  if (generation !== "v3") return undefined;
  if (rest.length === 0) {
    const entries = [...served].map(([apiVersion, resources]) => [
      pathOf(apiVersion),
      { serverRelativeURL: urlOf(apiVersion, groupDocument(resources, version)) },
    ]);
    return { status: 200, object: { paths: Object.fromEntries(entries) }, mediaType: json };
  }
  const apiVersion = rest.slice(1).join("/");
  const resources = served.get(apiVersion);
  if (resources === undefined || pathOf(apiVersion) !== rest.join("/")) return undefined;
  const document = groupDocument(resources, version);
  const hash = request.query.get("hash");
  if (hash !== null && hash !== document.hash)
    return { status: 301, headers: { location: urlOf(apiVersion, document) } };
  const reply = serveDocument(request, document, json, hash === null ? revalidated : "public, immutable");
  const expires = new Date(Date.now() + 365 * 86_400_000).toUTCString();
  return hash === null ? reply : { ...reply, headers: { ...reply.headers, expires } };
}

import { createHash } from "node:crypto";
import type { Served } from "../catalog.ts";
import type { ApiRequest, Reply } from "../request.ts";

export interface Document {
  content: Buffer;
  hash: string;
}

const cache = new WeakMap<object, Map<string, Document>>();

/** Builds a document once for as long as `source` stays the same. */
export function documentOf(source: Served | object, name: string, build: () => Buffer | object): Document {
  const documents = cache.get(source) ?? new Map<string, Document>();
  cache.set(source, documents);
  let document = documents.get(name);
  if (document === undefined) {
    const built = build();
    const content = Buffer.isBuffer(built) ? built : Buffer.from(`${JSON.stringify(built)}\n`);
    document = { content, hash: createHash("sha512").update(content).digest("hex").toUpperCase() };
    documents.set(name, document);
  }
  return document;
}

/** Answers 304 to a client that already has the document. */
export function serveDocument(request: ApiRequest, document: Document, mediaType: string, caching: string): Reply {
  const headers = { etag: `"${document.hash}"`, vary: "Accept", "cache-control": caching };
  if (request.headers["if-none-match"] === headers.etag) return { status: 304, headers };
  return { status: 200, headers, content: document.content, mediaType };
}

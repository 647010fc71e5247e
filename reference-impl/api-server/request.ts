import type { X509Certificate } from "node:crypto";
import type { Duplex } from "node:stream";
import type { JsonObject } from "../../common/json.ts";
import type { User } from "../core/objects.ts";
import type { Signal } from "../core/signal.ts";
import type { WatchEvent } from "../core/transport.ts";
import { badRequest } from "./refusals.ts";

/** A request as a transport hands it over. */
export interface Incoming {
  method: string;
  /** Percent-encoded. */
  path: string;
  query: URLSearchParams;
  headers: Record<string, string | undefined>;
  /** Bytes, or JSON data from within the process. */
  body: unknown;
  /** Fires when the client has gone. */
  signal: Signal;
  /** The client's certificate, then its issuers. Nobody has verified them yet. */
  certificates?: X509Certificate[];
  /** Set by the in-process transport, whose callers need no credentials. */
  user?: User;
}

/** What a request is about, as authorization and audit see it. */
export interface RequestInfo {
  isResource: boolean;
  verb: string;
  group: string;
  version: string;
  namespace: string;
  plural: string;
  name: string;
  subresource: string;
  /** The decoded segments of the whole path. */
  segments: string[];
}

export interface ApiRequest extends Incoming, RequestInfo {
  user: User;
  warnings: Set<string>;
  /** Sent with the response, whatever it is. */
  replyHeaders: Record<string, string | string[]>;
  /** For the audit log. */
  annotations: Record<string, string>;
  /** The client has been told that the request timed out, so it must no longer write. */
  isOverdue?: boolean;
}

export interface Reply {
  status: number;
  headers?: Record<string, string | string[]>;
  /** JSON data, which the transport encodes as `mediaType`. */
  object?: unknown;
  /** Sent as it is. */
  content?: string | Buffer;
  mediaType?: string;
  /** A body that is written bit by bit, such as a log. */
  stream?(write: (data: string | Buffer) => void): Promise<void>;
  /** The connection goes on as the header `upgrade` says, until this resolves. Of a WebSocket it carries whole messages. */
  upgrade?(connection: Duplex): Promise<unknown>;
  /** A watch. Resolves when it is over. */
  events?(send: (event: WatchEvent<JsonObject>) => void): Promise<void>;
}

export function textReply(status: number, content: string): Reply {
  const headers = { "x-content-type-options": "nosniff" };
  return { status, content, mediaType: "text/plain; charset=utf-8", headers };
}

/** Kubernetes takes any value for true but `0` and `false`. */
export function flag(query: URLSearchParams, name: string): boolean {
  const value = query.get(name);
  return value !== null && value !== "0" && value.toLowerCase() !== "false";
}

export function integer(query: URLSearchParams, name: string): number | undefined {
  const value = query.get(name);
  if (value === null) return undefined;
  if (/^[-+]?\d+$/.test(value)) return Number(value);
  throw badRequest(`strconv.ParseInt: parsing ${JSON.stringify(value)}: invalid syntax`);
}

const verbs: Record<string, string> = {
  POST: "create",
  GET: "get",
  HEAD: "get",
  PUT: "update",
  PATCH: "patch",
  DELETE: "delete",
};

function decodeSegment(segment: string): string {
  try {
    return segment.includes("%") ? decodeURIComponent(segment) : segment;
  } catch {
    return segment;
  }
}

/** Written out member by member: every request passes here, and V8 is slow to extend a spread object. */
export function requestOf(
  { method, path, query, headers, body, signal, certificates }: Incoming,
  user: User,
  warnings: Set<string>,
  replyHeaders: ApiRequest["replyHeaders"],
): ApiRequest {
  const segments = path.split("/").filter(Boolean).map(decodeSegment);
  const request: ApiRequest = {
    method,
    path,
    query,
    headers,
    body,
    signal,
    certificates,
    user,
    warnings,
    replyHeaders,
    segments,
    annotations: {},
    isResource: false,
    verb: method.toLowerCase(),
    group: "",
    version: "",
    namespace: "",
    plural: "",
    name: "",
    subresource: "",
  };
  const start = segments[0] === "api" ? 2 : segments[0] === "apis" ? 3 : segments.length;
  return segments.length > start ? Object.assign(request, resourceInfo(request, start)) : request;
}

/** `start` is the first segment after the version. */
function resourceInfo({ method, query, segments }: ApiRequest, start: number): RequestInfo {
  const [group = "", version = ""] = start === 2 ? ["", segments[1]] : segments.slice(1);
  const legacyWatch = segments[start] === "watch" && segments.length > start + 1;
  let rest = segments.slice(legacyWatch ? start + 1 : start);
  const namespace = rest[0] === "namespaces" ? (rest[1] ?? "") : "";
  if (namespace !== "" && rest.length > 2 && rest[2] !== "status" && rest[2] !== "finalize") rest = rest.slice(2);
  const [plural = "", name = "", subresource = ""] = rest;
  let verb = legacyWatch ? "watch" : (verbs[method] ?? "");
  if (name === "" && verb === "get") verb = flag(query, "watch") ? "watch" : "list";
  if (name === "" && verb === "delete") verb = "deletecollection";
  return { isResource: true, verb, group, version, namespace, plural, name, subresource, segments };
}

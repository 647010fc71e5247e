import type { Signal } from "./signal.ts";
/** One request to an API server. */
export interface ApiCall {
  method: string;
  /** Percent-encoded, without the query. */
  path: string;
  query?: Record<string, string>;
  /** Lower-case names. The content type is JSON unless it says otherwise. */
  headers?: Record<string, string>;
  /** JSON data, or the bytes to send as they are. */
  body?: unknown;
  signal?: Signal;
}

export interface ApiReply {
  status: number;
  headers: Record<string, string | string[]>;
  /** JSON data, or text for other content types. In process it is the server's own copy: clone before changing it. */
  body: unknown;
}

export interface WatchEvent<T = unknown> {
  type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR";
  object: T;
}

/** How a component reaches the API server: over HTTPS, or in process without encoding anything. */
export interface Transport {
  /** Resolves with any status code, and rejects only where no answer came. */
  request(call: ApiCall): Promise<ApiReply>;
  /** Passes on each event, and resolves when the stream ends or the call's signal fires. A refusal is a `StatusError`. */
  watch(call: ApiCall, onEvent: (event: WatchEvent) => void): Promise<void>;
}

import { messageOf } from "../../../common/errors.ts";
import type { JsonObject } from "../../../common/json.ts";
import { type KubeObject, qualified } from "../../core/objects.ts";
import type { ApiCall, Transport } from "../../core/transport.ts";
import { resourcePath, send } from "../api.ts";
import type { Offered } from "../discovery.ts";

export type Manifest = KubeObject & JsonObject;

export interface WriteOptions {
  dryRun?: "client" | "server";
  fieldManager?: string;
  validate?: "strict" | "warn" | "ignore";
}

/** What a command did. One object's failure does not stop the others. */
export class Report {
  readonly changes: { object: string; action: string }[] = [];
  readonly objects: JsonObject[] = [];
  readonly errors: string[] = [];
  text: string | undefined;

  add({ resource }: Handle, object: Manifest, action: string, { dryRun }: WriteOptions): void {
    const suffix = dryRun === undefined ? "" : dryRun === "client" ? " (dry run)" : " (server dry run)";
    this.changes.push({
      object: `${qualified(resource.kind.toLowerCase(), resource.group)}/${object.metadata.name}`,
      action: action + suffix,
    });
    this.objects.push(object);
  }

  async attempt(task: () => Promise<void>): Promise<void> {
    await task().catch((error) => this.errors.push(messageOf(error)));
  }
}

export function writeQuery(
  { dryRun, fieldManager, validate }: WriteOptions,
  defaultManager: string,
): Record<string, string> {
  const fieldValidation = validate && { strict: "Strict", warn: "Warn", ignore: "Ignore" }[validate];
  return {
    fieldManager: fieldManager ?? defaultManager,
    ...(dryRun === "server" && { dryRun: "All" }),
    ...(fieldValidation && { fieldValidation }),
  };
}

/** One object on the server, whether or not it exists yet. */
export class Handle {
  readonly resource: Offered;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly transport: Transport;

  constructor(transport: Transport, resource: Offered, namespace: string, name: string) {
    this.transport = transport;
    this.resource = resource;
    this.namespace = resource.namespaced ? namespace : undefined;
    this.name = name;
  }

  /** A POST goes to the collection. */
  send<T = Manifest>(method: string, rest: Partial<ApiCall> = {}, subresource?: string): Promise<T> {
    const path = resourcePath(
      this.resource,
      { namespace: this.namespace, name: method === "POST" ? undefined : this.name },
      subresource,
    );
    return send(this.transport, { method, path, ...rest });
  }

  patch(type: string, body: unknown, query: Record<string, string>, subresource?: string): Promise<Manifest> {
    return this.send("PATCH", { body, query, headers: { "content-type": `application/${type}` } }, subresource);
  }

  /** After a 404, tells whether it is the namespace that is missing. `default` always exists. */
  async checkNamespace(): Promise<void> {
    if (this.namespace === undefined || this.namespace === "default") return;
    await send(this.transport, { method: "GET", path: `/api/v1/namespaces/${encodeURIComponent(this.namespace)}` });
  }
}

import { ClientError, messageOf } from "../../common/errors.ts";
import type { JsonObject } from "../../common/json.ts";
import { printValue } from "../../common/json-path.ts";
import type { Pod } from "../core/api.generated.ts";
import type { KubeObject } from "../core/objects.ts";
import { Signal } from "../core/signal.ts";
import { hasCode, StatusError } from "../core/status.ts";
import type { ApiCall, Transport } from "../core/transport.ts";
import { Api, type ResourceName, resourcePath, send } from "./api.ts";
import { runIn } from "./commands/streams.ts";
import { campaign } from "./machinery/leader-election.ts";
import { watchFrom } from "./machinery/resuming-watch.ts";
import type { Session } from "./session.ts";

export interface Call {
  verb: string;
  resource?: ResourceName;
  namespace?: string;
  name?: string;
  subresource?: string;
  path?: string;
  body?: unknown;
  patchType?: keyof typeof patchTypes;
  labels?: Record<string, string>;
  command?: string[];
  labelSelector?: string;
  fieldSelector?: string;
  limit?: number;
  continue?: string;
  resourceVersion?: string;
  dryRun?: boolean;
  fieldManager?: string;
  force?: boolean;
  propagationPolicy?: string;
  gracePeriodSeconds?: number;
  replicas?: number;
  container?: string;
  tailLines?: number;
  follow?: boolean;
  input?: string;
  identity?: string;
}

export interface Notice {
  type: "ADDED" | "MODIFIED" | "DELETED" | "ERROR" | "LEADING" | "DEPOSED";
  object?: JsonObject;
}

const patchTypes = {
  merge: "merge-patch+json",
  json: "json-patch+json",
  strategic: "strategic-merge-patch+json",
  apply: "apply-patch+yaml",
};

const timing = { leaseSeconds: 6, renewDeadline: 4000, retryPeriod: 1000 };

function queryOf(values: Record<string, unknown>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function selectorsOf({ labelSelector, fieldSelector }: Call): Record<string, string> {
  return queryOf({ labelSelector, fieldSelector });
}

function failureOf(error: unknown): JsonObject {
  if (!(error instanceof StatusError)) return { error: messageOf(error) };
  const fields = error.details?.causes?.map(({ field }) => field);
  return { error: error.message, code: error.code, reason: error.reason, fields };
}

/** One client that a program keeps, with the calls that libraries have in common. */
export class Library {
  readonly #session: Session;
  readonly #transport: Transport;
  readonly #tell: (notice: Notice) => void;
  readonly #closed = new Signal();

  constructor(session: Session, tell: (notice: Notice) => void) {
    this.#session = session;
    this.#transport = session.restClient();
    this.#tell = tell;
  }

  call(call: Call): Promise<JsonObject> {
    return this.#perform(call).catch(failureOf);
  }

  close(): void {
    this.#closed.fire();
    this.#session.close();
  }

  async #perform(call: Call): Promise<JsonObject> {
    const { body, dryRun, patchType = "merge" } = call;
    switch (call.verb) {
      case "request":
        return { text: printValue(await send(this.#transport, { method: "GET", path: call.path ?? "/" })) };
      case "get":
        return { object: await this.#send("GET", call) };
      case "list":
        return this.#page(call);
      case "list-pages":
        return { items: await this.#pages(call) };
      case "create":
        return { object: await this.#send("POST", { ...call, name: undefined }, { body }) };
      case "replace":
        return { object: await this.#send("PUT", call, { body }) };
      case "relabel": {
        const read = await this.#send<KubeObject>("GET", call);
        const relabelled = { ...read, metadata: { ...read.metadata, labels: call.labels } };
        return { object: await this.#send("PUT", call, { body: relabelled }) };
      }
      case "patch": {
        const headers = { "content-type": `application/${patchTypes[patchType]}` };
        return { object: await this.#send("PATCH", call, { body, headers }) };
      }
      case "scale":
        return this.#perform({
          ...call,
          verb: "patch",
          subresource: "scale",
          body: { spec: { replicas: call.replicas } },
        });
      case "delete": {
        const { propagationPolicy, gracePeriodSeconds } = call;
        const options = { propagationPolicy, gracePeriodSeconds, dryRun: dryRun ? ["All"] : undefined };
        await this.#send("DELETE", call, { body: options });
        return {};
      }
      case "delete-collection":
        await this.#send("DELETE", call, { query: selectorsOf(call) });
        return {};
      case "logs": {
        const query = queryOf({ container: call.container, tailLines: call.tailLines, follow: call.follow });
        return { text: await this.#send("GET", { ...call, subresource: "log" }, { query }) };
      }
      case "exec":
        return this.#exec(call);
      default:
        return this.#keepDoing(call);
    }
  }

  #api<T extends KubeObject>({ resource }: Call): Api<T> {
    return new Api<T>(this.#transport, resource as ResourceName);
  }

  #send<T = JsonObject>(method: string, call: Call, rest: Partial<ApiCall> = {}): Promise<T> {
    const { resource, name, subresource, dryRun, fieldManager, force } = call;
    // Such a name would lead to the collection, or to another object.
    if (name !== undefined && /^\.{0,2}$|[/%]/.test(name))
      throw new ClientError(`invalid resource name ${JSON.stringify(name)}`);
    const query = queryOf({ dryRun: dryRun && "All", fieldManager, force });
    return send(this.#transport, {
      method,
      path: resourcePath(resource as ResourceName, call, subresource),
      query,
      ...rest,
    });
  }

  async #page(call: Call): Promise<{ items: KubeObject[]; continue?: string; resourceVersion?: string }> {
    const query = { ...selectorsOf(call), ...queryOf({ limit: call.limit, continue: call.continue }) };
    const { items, metadata } = await this.#api(call).list(call.namespace, query);
    return { items, continue: metadata.continue, resourceVersion: metadata.resourceVersion };
  }

  /** Where the token expires on the way, the pages so far are of no use, and one request fetches all. */
  async #pages(call: Call): Promise<KubeObject[]> {
    const all: KubeObject[] = [];
    let token: string | undefined;
    try {
      do {
        const page = await this.#page({ ...call, continue: token });
        all.push(...page.items);
        token = page.continue;
      } while (token);
      return all;
    } catch (error) {
      if (!token || !hasCode(error, 410)) throw error;
      return (await this.#page({ ...call, limit: undefined })).items;
    }
  }

  async #exec(call: Call): Promise<JsonObject> {
    const pod = await this.#send<Pod>("GET", call);
    const input = call.input === undefined ? undefined : Buffer.from(call.input);
    const result = await runIn(this.#session, { pod, container: call.container ?? "" }, call.command ?? [], input);
    return { text: `${result.stdout}`, stderr: `${result.stderr}`, exitCode: result.code, error: result.error };
  }

  #keepDoing(call: Call): JsonObject {
    const { namespace, name = "", identity = "" } = call;
    const runtime = { clock: this.#session.surroundings.clock, signal: this.#closed };
    const query = { ...selectorsOf(call), resourceVersion: call.resourceVersion ?? "" };
    const work =
      call.verb === "watch"
        ? watchFrom(this.#api(call), namespace, query, runtime, (type, object) =>
            this.#tell({ type, object: { ...object } }),
          )
        : campaign(this.#api(call), { namespace, name, identity, ...timing }, runtime, (isLeading) =>
            this.#tell({ type: isLeading ? "LEADING" : "DEPOSED" }),
          );
    work.catch((error) => this.#tell({ type: "ERROR", ...failureOf(error) }));
    return {};
  }
}

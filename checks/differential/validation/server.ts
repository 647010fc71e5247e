import { text } from "node:stream/consumers";
import { Wire } from "../../../adapters/connection.ts";
import type { Connection } from "../../../adapters/target.ts";
import type { JsonObject } from "../../../common/json.ts";
import { poll } from "../../../common/polling.ts";
import type { KubeObject } from "../../../reference-impl/core/objects.ts";
import type { Case } from "./cases.ts";
import { namespace, type Sample, setting } from "./samples.ts";
import { ownUid, type Verdict, verdictOf } from "./verdicts.ts";

/** The server itself goes on to write the status of these. */
const settling = /^(APIService|CustomResourceDefinition|FlowSchema)$/;

/** One of the two API servers, as the cases use it. */
export class Server {
  readonly #wire: Wire;
  readonly #stored = new Map<Sample, KubeObject>();

  constructor(connection: Connection) {
    this.#wire = new Wire(connection);
  }

  /** Makes what the samples refer to, and waits until admission knows of it. */
  async furnish(samples: Sample[]): Promise<void> {
    for (const { collection, object } of setting) await this.#accepted("POST", collection, object);
    // The reference's controllers may be first.
    await this.#send("POST", `/api/v1/namespaces/${namespace}/serviceaccounts`, '{"metadata":{"name":"default"}}');
    for (const { collection, object } of samples.filter(({ isStored }) => isStored))
      await poll(5000, () => this.#accepted("POST", `${collection}?dryRun=All`, object));
  }

  /** Stores a sample with its status, and returns it in a form that either server takes as an update. */
  async store(sample: Sample): Promise<JsonObject> {
    const { collection, path, object, kind } = sample;
    await this.#accepted("POST", collection, object);
    const read = async (): Promise<KubeObject & { status?: JsonObject }> => this.#wire.json(path);
    if (object.status) await this.#accepted("PUT", `${path}/status`, { ...(await read()), status: object.status });
    const stored = await poll(5000, async () => {
      const found = await read();
      const conditions = JSON.stringify(found.status?.conditions ?? "");
      if (settling.test(kind) && !/Available|"Established","status":"True"|Dangling/.test(conditions))
        throw new Error(`${path} has no conditions`);
      return found;
    }).catch(read);
    this.#stored.set(sample, stored);
    return verdictOf(200, { ...stored }, [], JSON.stringify(object)).object as JsonObject;
  }

  judge({ sample, door, body }: Case): Promise<Verdict> {
    if (door === "create") return this.#send("POST", `${sample.collection}?dryRun=All`, JSON.stringify(body));
    const { uid, resourceVersion } = (this.#stored.get(sample) as KubeObject).metadata;
    const metadata = typeof body.metadata === "object" ? { resourceVersion, ...body.metadata } : body.metadata;
    const path = door === "update" ? sample.path : `${sample.path}/${door}`;
    return this.#send("PUT", `${path}?dryRun=All`, JSON.stringify({ ...body, metadata }).replaceAll(ownUid, uid));
  }

  async #accepted(method: string, path: string, object: unknown): Promise<void> {
    const { code, message } = await this.#send(method, path, JSON.stringify(object));
    if (code >= 300) throw new Error(`a sample is refused: ${method} ${path}: ${message}`);
  }

  async #send(method: string, path: string, body: string): Promise<Verdict> {
    const response = await this.#wire.open({ method, path, body, headers: { "content-type": "application/json" } });
    const answer = await text(response);
    const parsed = answer.startsWith("{") ? JSON.parse(answer) : { message: answer };
    return verdictOf(response.statusCode ?? 0, parsed, response.headersDistinct.warning ?? [], body);
  }
}

import { isObject, type JsonObject } from "../../../common/json.ts";
import { lengthened } from "../../../common/polling.ts";
import { identityOf, Refused, Wire } from "../../connection.ts";
import { outlast } from "../../outage.ts";
import type { Connection } from "../../target.ts";

const patience = 5000;

/**
 * Tells whether a cluster still serves the run. `/version` would not do: it needs neither credentials nor storage. So
 * this repeats a read that needs both, and that succeeded at the start.
 */
export class Pulse {
  readonly #connection: Connection;
  #path = "/api";

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Chooses the read, and returns the server's version. */
  async begin(namespace: string | undefined): Promise<string> {
    const { gitVersion } = await this.#read("/version");
    if (typeof gitVersion !== "string") throw new Error("/version names no gitVersion");
    await this.check();
    const collection = namespace ? `/api/v1/namespaces/${namespace}/configmaps` : "/api/v1/namespaces";
    // By a name, the storage reads one key. By a label it would read them all.
    const path = `${collection}?fieldSelector=metadata.name%3Dkube-tck-pulse&limit=1`;
    // A user who may not list, or a server that cannot, leaves only discovery to go by.
    const isDeclined = (error: unknown): boolean =>
      error instanceof Refused && [400, 403, 404, 405, 501].includes(error.status);
    this.#path = await outlast(() =>
      this.#read(path).then(
        () => path,
        (error) => (isDeclined(error) ? this.#path : Promise.reject(error)),
      ),
    );
    return gitVersion;
  }

  async check(): Promise<void> {
    await this.#read(this.#path);
  }

  async #read(path: string): Promise<JsonObject> {
    await identityOf(this.#connection);
    const body = await new Wire(this.#connection).read<unknown>({ path, patience: lengthened(patience) });
    if (!isObject(body)) throw new Error(`GET ${path} got something other than JSON, such as a login page`);
    return body;
  }
}

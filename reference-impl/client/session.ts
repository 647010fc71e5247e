import { join, resolve } from "node:path";
import { type Endpoint, endpointOf } from "../../common/kubeconfig/endpoint.ts";
import type { Transport } from "../core/transport.ts";
import { HttpsTransport } from "./https-transport.ts";
import { cached, retrying, throttled, warning } from "./layers.ts";
import { Mapper } from "./mapper.ts";
import { ServerSchemas } from "./schemas.ts";
import type { Surroundings } from "./surroundings.ts";

const discoveryLimit = { rate: 50, burst: 300 };

/** One command's connection to a server, with what it has learned of it. */
export class Session {
  readonly surroundings: Surroundings;
  readonly endpoint: Endpoint;
  readonly mapper: Mapper;
  readonly schemas: ServerSchemas;
  readonly #network: HttpsTransport;

  constructor(surroundings: Surroundings) {
    const { flags, variables, directory, clock } = surroundings;
    this.surroundings = surroundings;
    this.endpoint = endpointOf(surroundings);
    this.#network = new HttpsTransport(this.endpoint, clock);
    const { server } = this.endpoint.route;
    const caches = resolve(
      directory,
      flags.cacheDir || variables.KUBECACHEDIR || join(variables.HOME ?? "", ".kube", "cache"),
    );
    const describing = cached(this.#layered(discoveryLimit.rate, discoveryLimit.burst), join(caches, "http"), server);
    this.mapper = new Mapper(
      describing,
      join(caches, "discovery", server.replace(/^https?:\/\//, "").replace(/[^\w/.]/g, "_")),
    );
    this.schemas = new ServerSchemas(describing);
  }

  /** A new REST client, with a token bucket of its own. */
  restClient(): Transport {
    const { qps, burst } = this.surroundings.flags;
    return this.#layered(qps, burst);
  }

  close(): void {
    this.#network.close();
  }

  #layered(rate: number | undefined, burst: number | undefined): Transport {
    const { clock, warn } = this.surroundings;
    return warning(retrying(throttled(this.#network, clock, rate, burst), clock), warn);
  }
}

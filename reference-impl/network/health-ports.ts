import type { EndpointSlice, Service } from "../core/api.generated.ts";
import type { Cancel } from "../core/clock.ts";
import { type Page, webServer } from "./http.ts";
import type { Station } from "./station.ts";

function reportOn({ metadata: { namespace, name } }: Service, slices: EndpointSlice[], node: string): Page {
  const local = slices
    .flatMap(({ endpoints }) => endpoints ?? [])
    .filter(({ nodeName, conditions }) => nodeName === node && (conditions?.ready ?? true));
  const localEndpoints = new Set(local.map(({ addresses }) => addresses?.[0])).size;
  return {
    status: localEndpoints > 0 ? 200 : 503,
    body: JSON.stringify({ service: { namespace, name }, localEndpoints }),
  };
}

/** The ports at which a load balancer asks a node whether it has a ready endpoint of a Service. */
export class HealthPorts {
  readonly #station: Station;
  readonly #node: string;
  /** By the Service's key. */
  readonly #open = new Map<string, Cancel | undefined>();

  constructor(station: Station, node: string) {
    this.#station = station;
    this.#node = node;
  }

  update(key: string, service: Service | undefined, slices: EndpointSlice[]): void {
    this.#open.get(key)?.();
    this.#open.delete(key);
    if (!service?.spec.healthCheckNodePort) return;
    const server = webServer(() => reportOn(service, slices, this.#node));
    this.#open.set(key, this.#station.listen(service.spec.healthCheckNodePort, server));
  }

  close(): void {
    for (const key of this.#open.keys()) this.update(key, undefined, []);
  }
}

import { messageOf } from "../../../common/errors.ts";
import { send } from "../../client/api.ts";
import type { MetricIdentifier } from "../../core/api.generated.ts";
import { parseDuration } from "../../core/go-text.ts";
import { Quantity } from "../../core/quantity.ts";
import { formatRequirements, requirementsOf } from "../../core/selectors.ts";
import type { Transport } from "../../core/transport.ts";

export interface Sample {
  /** In thousandths, as all of the autoscaler's amounts are. */
  value: number;
  /** When the measurement began. */
  since: number;
}

interface PodMetrics {
  metadata: { name: string };
  timestamp: string;
  window: string;
  containers: { name: string; usage: Record<string, string> }[];
}

interface MetricValue {
  describedObject: { name: string };
  value: string;
}

export function milli(amount: string | number): number {
  return Quantity.parse(String(amount)).milli;
}

export function sum(amounts: Iterable<number>): number {
  return [...amounts].reduce((total, amount) => total + amount, 0);
}

function selectorOf({ selector }: MetricIdentifier): string {
  return formatRequirements(requirementsOf(selector ?? {}));
}

/** The three aggregated APIs that tell how busy the pods of one namespace are. */
export class Metrics {
  readonly #transport: Transport;
  readonly #namespace: string;

  constructor(transport: Transport, namespace: string) {
    this.#transport = transport;
    this.#namespace = namespace;
  }

  /** By pod. One with a container that reports nothing has no sample. */
  async ofResource(resource: string, labelSelector: string, container?: string): Promise<Map<string, Sample>> {
    const samples = new Map<string, Sample>();
    const items = await this.#list<PodMetrics>("resource", "metrics.k8s.io/v1beta1", "pods", { labelSelector });
    for (const { metadata, containers, timestamp, window } of items) {
      const used = containers.filter(({ name }) => name === (container ?? name)).map(({ usage }) => usage[resource]);
      if (used.length === 0 || used.includes(undefined)) continue;
      const since = Date.parse(timestamp) - (parseDuration(window) ?? 0);
      samples.set(metadata.name, { value: sum((used as string[]).map(milli)), since });
    }
    return samples;
  }

  async ofPods(metric: MetricIdentifier, labelSelector: string): Promise<Map<string, Sample>> {
    const items = await this.#custom("pods/*", metric, labelSelector);
    return new Map(
      items.map(({ describedObject, value }) => [describedObject.name, { value: milli(value), since: 0 }]),
    );
  }

  /** `object` is a resource and a name, such as `ingresses.networking.k8s.io/web`. */
  async ofObject(metric: MetricIdentifier, object: string): Promise<number> {
    return sum((await this.#custom(object, metric, "")).map(({ value }) => milli(value)));
  }

  async external(metric: MetricIdentifier): Promise<number> {
    const query = { labelSelector: selectorOf(metric) };
    const items = await this.#list<MetricValue>("external", "external.metrics.k8s.io/v1beta1", metric.name, query);
    return sum(items.map(({ value }) => milli(value)));
  }

  #custom(objects: string, metric: MetricIdentifier, labelSelector: string): Promise<MetricValue[]> {
    const query = { labelSelector, metricLabelSelector: selectorOf(metric) };
    return this.#list("custom", "custom.metrics.k8s.io/v1beta2", `${objects}/${metric.name}`, query);
  }

  async #list<T>(api: string, apiVersion: string, rest: string, query: Record<string, string>): Promise<T[]> {
    const path = `/apis/${apiVersion}/namespaces/${this.#namespace}/${rest}`;
    const { items } = await send<{ items: T[] }>(this.#transport, { method: "GET", path, query }).catch((error) => {
      throw new Error(`unable to fetch metrics from ${api} metrics API: ${messageOf(error)}`);
    });
    if (items.length === 0) throw new Error(`no metrics returned from ${api} metrics API`);
    return items;
  }
}

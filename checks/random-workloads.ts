import type { JsonObject } from "../common/json.ts";
import { required } from "../reference-impl/core/placement.ts";
import type { Random } from "../reference-impl/core/random.ts";

/** Nodes and pods that make use of most of the scheduler's filters. */
export class RandomWorkloads {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  pick<T>(...choices: T[]): T {
    return choices[this.#random.below(choices.length)] as T;
  }

  node(name: string): { metadata: JsonObject; spec: JsonObject; status: JsonObject } {
    const allocatable = {
      cpu: this.pick("1", "2", "4"),
      memory: this.pick("1Gi", "4Gi"),
      pods: this.pick("2", "9", "9"),
      "example.com/gpu": this.pick("1", undefined),
    };
    const labels = { host: name, zone: this.pick("a", "b", "c", undefined), size: this.pick("1", "5", "big") };
    const taints =
      this.#rarely(() => [
        {
          key: "dedicated",
          value: this.pick("x", "y"),
          effect: this.pick("NoSchedule", "NoExecute", "PreferNoSchedule"),
        },
      ]) ?? [];
    return {
      metadata: { name, labels },
      spec: { taints, unschedulable: this.#random.below(10) === 0 },
      status: { allocatable },
    };
  }

  pod(name: string, more: JsonObject = {}): JsonObject {
    const podTerms = (): JsonObject => ({ [required]: [this.#selection()] });
    const affinity = {
      nodeAffinity: this.#rarely(() => ({ [required]: { nodeSelectorTerms: this.#oneOrTwo(() => this.#nodeTerm()) } })),
      podAffinity: this.#rarely(podTerms),
      podAntiAffinity: this.#rarely(podTerms),
    };
    const spread = (): JsonObject[] => [
      {
        ...this.#selection(),
        maxSkew: this.pick(1, 2),
        whenUnsatisfiable: "DoNotSchedule",
        minDomains: this.#rarely(() => 3),
        nodeTaintsPolicy: this.pick("Honor", "Ignore"),
        nodeAffinityPolicy: this.pick("Honor", "Ignore"),
      },
    ];
    const spec = {
      containers: [this.#container("app")],
      initContainers: this.#rarely(() => [
        { ...this.#container("init"), ports: undefined, restartPolicy: this.pick("Always", undefined) },
      ]),
      nodeSelector: this.#rarely(() => ({ zone: this.pick("a", "b") })),
      tolerations: this.pick(
        undefined,
        [{ operator: "Exists" }],
        [{ key: "dedicated", value: "x" }],
        [{ operator: "Exists", effect: "NoSchedule" }],
      ),
      topologySpreadConstraints: this.#rarely(spread),
    };
    return {
      metadata: { name, namespace: "default", labels: { app: this.pick("web", "db") } },
      spec: { ...spec, affinity, ...more },
    };
  }

  #rarely<T>(make: () => T): T | undefined {
    return this.#random.below(4) === 0 ? make() : undefined;
  }

  #oneOrTwo<T>(make: () => T): T[] {
    return Array.from({ length: this.pick(1, 2) }, make);
  }

  #selection(): JsonObject {
    return { topologyKey: this.pick("zone", "host"), labelSelector: { matchLabels: { app: this.pick("web", "db") } } };
  }

  #nodeTerm(): JsonObject {
    const expression = (): JsonObject =>
      this.pick<JsonObject>(
        { key: "zone", operator: this.pick("In", "NotIn"), values: ["a", "c"] },
        { key: "size", operator: this.pick("Gt", "Lt"), values: ["3"] },
        { key: "zone", operator: this.pick("Exists", "DoesNotExist") },
      );
    const matchFields = this.#rarely(() => [
      { key: "metadata.name", operator: this.pick("In", "NotIn"), values: [this.pick("n0", "n1")] },
    ]);
    return { matchExpressions: this.#oneOrTwo(expression), matchFields };
  }

  #container(name: string): JsonObject {
    const requests = { cpu: this.pick(undefined, "500m", "1", "1500m"), memory: this.pick(undefined, "512Mi", "2Gi") };
    const ports = this.#rarely(() => [
      {
        containerPort: 80,
        hostPort: 80,
        protocol: this.pick("TCP", "UDP"),
        hostIP: this.pick(undefined, "10.0.0.1", "10.0.0.2"),
      },
    ]);
    return {
      name,
      image: "app",
      ports,
      resources: { requests, limits: this.#rarely(() => ({ "example.com/gpu": "1" })) },
    };
  }
}

export const componentMetrics = {
  "component-metrics": "the metrics of etcd, or of what stands in for it",
} as const;

export interface Measurable {
  /** A component's metrics, in the Prometheus text format. */
  metrics?(component: "etcd"): Promise<string>;
}

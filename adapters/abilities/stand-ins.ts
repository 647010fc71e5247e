import type { Cluster } from "../target.ts";

export const standIns = {
  "stand-ins": "a cluster that stands in for images, as `kube-tck serve` does with a preset or a configuration",
} as const;

export interface WithStandIns {
  /** Another cluster, which the caller closes. Throws `ComponentRefused` if it does not accept the setup. */
  standIn?(setup: StandInSetup): Promise<Cluster>;
}

export interface StandInSetup {
  preset?: "charts";
  /** What the containers of certain images do: the data, or the text of a file with it. */
  config?: object | string;
}

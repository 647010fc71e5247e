import type { Pod } from "./api.generated.ts";

/** What the containers of an image do in place of its program. Times are in milliseconds. */
export interface Part {
  exitCode?: number;
  runTime?: number;
  /** Infinite for one that never is. */
  readyAfter?: number;
  log?: string;
  /** By the container's port or `*`, the port on loopback that its connections go to. */
  forward?: Record<string, number>;
  usage?: { cpu?: string; memory?: string };
}

/** What makes up for the images that the reference cannot run. */
export interface StandIns {
  /** The preset for charts: whatever waits for an image's work is let through. */
  isLenient: boolean;
  /** Nothing for an image that the configuration does not name. */
  partOf(image: string): Part | undefined;
}

export const noStandIns: StandIns = { isLenient: false, partOf: () => undefined };

export function localPortOf(part: Part | undefined, port: number): number | undefined {
  return part?.forward?.[port] ?? part?.forward?.["*"];
}

/** The port on loopback that stands for one of a pod's. */
export function localPortOfPod({ partOf }: StandIns, { spec }: Pod, port: number): number | undefined {
  return spec.containers.map(({ image = "" }) => localPortOf(partOf(image), port)).find(Boolean);
}

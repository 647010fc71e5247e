import type { Plugin } from "../plugin.ts";
import { imageLocality, nodeAffinity, nodeName, nodePorts, nodeUnschedulable, taintToleration } from "./nodes.ts";
import { podAffinity } from "./pod-affinity.ts";
import { balancedAllocation, resourcesFit } from "./resources.ts";
import { topologySpread } from "./spread.ts";
import { volumeBinding, volumeLimits, volumeRestrictions, volumeZone } from "./volumes.ts";

/** In the order in which they filter. */
export const plugins: readonly Plugin[] = [
  nodeUnschedulable,
  nodeName,
  taintToleration,
  nodeAffinity,
  nodePorts,
  resourcesFit,
  volumeRestrictions,
  volumeLimits,
  volumeBinding,
  volumeZone,
  topologySpread,
  podAffinity,
  balancedAllocation,
  imageLocality,
];

import type { PodNetworks } from "../pod-network.ts";
import { startCalico } from "./calico.ts";
import { startFlannel } from "./flannel.ts";

export const podNetworks: PodNetworks = { startFlannel, startCalico };

import { Unsupported } from "../../common/errors.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { parseDuration } from "../core/go-text.ts";
import { amountsOf, difference, textsOf } from "../core/pod-resources.ts";
import { Quantity } from "../core/quantity.ts";
import { noStandIns, type StandIns } from "../core/stand-ins.ts";

/** What a KubeletConfiguration decides. Times are in milliseconds. */
export interface KubeletSettings {
  /** The minor version that it behaves as. */
  minor: number;
  capacity: Record<string, string>;
  allocatable: Record<string, string>;
  syncPeriod: number;
  /** The resource manager that gives Guaranteed pods resources of their own, as the kubelet names it. */
  staticManager: string | undefined;
  swaps: boolean;
  /** Beyond the safe ones. */
  allowedSysctls: string[];
  isShortOfDisk: boolean;
  /** An image that the node has had for less is not removed. */
  leastImageAge: number;
  standIns: StandIns;
}

const capacity = { cpu: "4", memory: "16Gi", "ephemeral-storage": "100Gi", pods: "110" };
const freeDiskShare = 0.9;
const fields = [
  "syncFrequency",
  "systemReserved",
  "cpuManagerPolicy",
  "memoryManagerPolicy",
  "reservedMemory",
  "memorySwap",
  "evictionHard",
  "maxPods",
  "imageMinimumGCAge",
  "allowedUnsafeSysctls",
];

export function kubeletSettings(given: JsonObject = {}, minor: number = releases.usual): KubeletSettings {
  const stranger = Object.keys(given).find((name) => !fields.includes(name));
  if (stranger !== undefined)
    throw new Unsupported("node-control", `the reference's kubelet does not implement ${stranger}`);
  const own = { ...capacity, pods: String(given.maxPods ?? capacity.pods) };
  const threshold = String(valueAt(given, ["evictionHard", "nodefs.available"]) ?? "10%");
  const neededShare = threshold.endsWith("%")
    ? Number.parseFloat(threshold) / 100
    : Quantity.parse(threshold).value / Quantity.parse(own["ephemeral-storage"]).value;
  return {
    minor,
    standIns: noStandIns,
    capacity: own,
    allocatable: textsOf(difference(amountsOf(own), amountsOf(given.systemReserved as Record<string, string>))),
    syncPeriod: parseDuration(String(given.syncFrequency)) ?? 60_000,
    staticManager:
      given.cpuManagerPolicy === "static"
        ? 'CPU Manager policy "static"'
        : given.memoryManagerPolicy === "Static"
          ? 'Memory Manager policy "Static"'
          : undefined,
    swaps: valueAt(given, ["memorySwap", "swapBehavior"]) === "LimitedSwap",
    allowedSysctls: (given.allowedUnsafeSysctls ?? []) as string[],
    leastImageAge: parseDuration(String(given.imageMinimumGCAge)) ?? 120_000,
    isShortOfDisk: neededShare > freeDiskShare,
  };
}

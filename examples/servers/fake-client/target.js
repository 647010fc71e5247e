import { built } from "../built.js";
import { double } from "../double.js";

export const target = double(
  { name: "fake-client", version: "v1.34.0-controller-runtime.0.25.3", lacksDiscovery: true },
  [built("bin", "fake-client")],
);

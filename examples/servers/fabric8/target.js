import { built } from "../built.js";
import { double } from "../double.js";

const classPath = `${built("f8")}:${built("f8", "lib")}/*`;

export const target = double({ name: "fabric8", version: "v1.34.0-fabric8.8.0.0", lacksDiscovery: true }, [
  ...["java", "-XX:TieredStopAtLevel=1", "-cp", classPath, "Serve"],
]);

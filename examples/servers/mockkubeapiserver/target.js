import { built } from "../built.js";
import { double } from "../double.js";

export const target = double({ name: "mockkubeapiserver", version: "v1.34.0-mockkubeapiserver.20230303" }, [
  built("bin", "mockkubeapiserver"),
]);

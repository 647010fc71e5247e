import { fileURLToPath } from "node:url";
import { built } from "../built.js";
import { double } from "../double.js";

export const target = double({ name: "kmock", version: "v1.34.0-kmock.0.8" }, [
  built("py", "bin", "python"),
  fileURLToPath(new URL("serve.py", import.meta.url)),
]);

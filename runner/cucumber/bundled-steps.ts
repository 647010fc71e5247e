// Imports every file of steps/, which registers its steps. In the bundle, plain imports stand in the place of this.
import { readdirSync } from "node:fs";

const folder = new URL("../../steps/", import.meta.url);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
  /(?<!\.d|\.test)\.[jt]s$/.test(name),
);
// One after another, so that the steps always have the same order.
for (const name of files.sort()) await import(new URL(name, folder).href);

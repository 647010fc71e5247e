import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = process.env.SERVERS_CACHE ?? fileURLToPath(new URL("../../.cache/servers", import.meta.url));

/** Where judge.js puts what it builds or installs. */
export const built = (...names) => join(folder, ...names);

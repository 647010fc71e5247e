import { readFileSync } from "node:fs";
import type { Ajv } from "ajv";
import { lazy } from "../../../common/lazy.ts";
import { packagePath } from "../../../common/package-root.ts";

const library = lazy<{ Ajv: typeof Ajv }>("ajv");
let ajv: Ajv | undefined;

/** How a value departs from one of the definitions in client.schema.json, if it does. */
export function breachOf(definition: string, value: unknown): string | undefined {
  ajv ??= new (library().Ajv)({ allowUnionTypes: true }).addSchema(
    JSON.parse(readFileSync(packagePath("adapters", "client.schema.json"), "utf8")),
    "client",
  );
  if (ajv.validate(`client#/definitions/${definition}`, value)) return undefined;
  const [{ instancePath = "", message = "", params = {} } = {}] = ajv.errors ?? [];
  return `${definition}${instancePath} ${message} ${params.additionalProperty ?? ""}`.trim();
}

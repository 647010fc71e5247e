// What a shard tells the launcher. It is a ConfigMap, which outlives the shard's pod and needs no way to a kubelet.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { writeWhole } from "../../common/files.ts";
import type { Status } from "../results/result.ts";
import { nameOf } from "./manifests.ts";

export interface Report {
  metadata: { name: string };
  data?: {
    /** The id of each run that the shard has begun, with spaces between. */
    runs?: string;
  } & Partial<Record<Status, string>>;
  /** Only of a run that came to its end. */
  binaryData?: { results?: string };
}

/** A ConfigMap holds 1 MiB. */
const room = 900_000;
const largestUnpacked = 256 * 2 ** 20;
const resultFile = /^(result\.json|junit\.xml|summary\.md|reproduce\/\w[\w.-]*)$/;

export function reportsPath(id: string): string {
  return `/api/v1/namespaces/${nameOf(id)}/configmaps`;
}

/** `shard` counts from 1. */
export function reportName(shard: number): string {
  return `shard-${shard}`;
}

export function runsIn({ data }: Report): string[] {
  return data?.runs?.match(/\br[0-9a-f]{6}\b/g) ?? [];
}

function compressed(folder: string, names: string[]): Buffer {
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  return brotliCompressSync(JSON.stringify(files), { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
}

/** The results in the folder, or `result.json` alone where they are too large. */
export function packed(folder: string): string {
  const scripts = existsSync(join(folder, "reproduce")) ? readdirSync(join(folder, "reproduce")) : [];
  const names = [...readdirSync(folder), ...scripts.map((name) => `reproduce/${name}`)];
  const whole = compressed(
    folder,
    names.filter((name) => resultFile.test(name)),
  );
  return (whole.length <= room ? whole : compressed(folder, ["result.json"])).toString("base64");
}

/** Writes no name that a shard would not send, since the text has been through somebody's cluster. */
export function unpack(results: string, folder: string): void {
  const text = brotliDecompressSync(Buffer.from(results, "base64"), { maxOutputLength: largestUnpacked }).toString();
  for (const [name, content] of Object.entries(JSON.parse(text)))
    if (resultFile.test(name)) writeWhole(join(folder, name), String(content));
}

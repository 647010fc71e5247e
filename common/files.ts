import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";

/** Nobody ever sees half of the file. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}

/** A private temporary folder. */
export class Scratch {
  readonly path: string = mkdtempSync(join(tmpdir(), "kube-tck-"));

  /** The full path of a name, which must not lead out of the folder. */
  pathOf(name: string): string {
    const path = resolve(this.path, name);
    if (relative(this.path, path).split(sep)[0] === "..")
      throw new Error(`"${name}" lies outside the scenario's folder`);
    return path;
  }

  write(files: Record<string, string | Uint8Array> = {}, mode?: number): void {
    for (const [name, content] of Object.entries(files)) writeWhole(this.pathOf(name), content, mode);
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Reads text as editors save it: UTF-8, or UTF-16 with a BOM. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8").replace(/^\uFEFF/, "");
}

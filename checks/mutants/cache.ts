import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { packagePath } from "../../common/package-root.ts";

const folder: string = packagePath(".cache", "mutants");

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** Results that are kept from run to run, each under a digest of all that it depends on. */
export class Cache<T> {
  readonly #file: string;
  readonly #old: Map<string, T>;
  readonly #used = new Map<string, T>();

  constructor(name: string) {
    this.#file = `${folder}/${name}`;
    this.#old = existsSync(this.#file) ? deserialize(readFileSync(this.#file)) : new Map();
  }

  async get(inputs: unknown, compute: () => Promise<T>): Promise<T> {
    const key = digestOf(inputs);
    const value = this.#old.get(key) ?? (await compute());
    this.#used.set(key, value);
    return value;
  }

  peek(inputs: unknown): T | undefined {
    return this.#old.get(digestOf(inputs));
  }

  /** Drops what this run has not asked for. */
  save(): void {
    mkdirSync(folder, { recursive: true });
    writeFileSync(this.#file, serialize(this.#used));
  }
}

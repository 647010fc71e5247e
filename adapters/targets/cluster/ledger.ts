import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Ledger } from "../../target.ts";

export interface Entry {
  path: string;
  uid?: string;
  isCleared?: boolean;
}

/** What a run has created, in a file that all of its processes append to, and that outlives a worker which is killed. */
export class FileLedger implements Ledger {
  readonly #file: string;

  constructor(folder: string) {
    this.#file = join(folder, "ledger");
  }

  created(path: string, uid: string | undefined): void {
    this.#append({ path, uid, isCleared: false });
  }

  cleared(path: string): void {
    this.#append({ path, isCleared: true });
  }

  /** The latest state of each path, oldest first. */
  entries(): Entry[] {
    const latest = new Map<string, Entry>();
    for (const line of readFileSync(this.#file, { encoding: "utf8", flag: "a+" }).split("\n").slice(0, -1)) {
      const entry: Entry = JSON.parse(line);
      latest.set(entry.path, { ...latest.get(entry.path), ...entry });
    }
    return [...latest.values()];
  }

  #append(entry: Entry): void {
    appendFileSync(this.#file, `${JSON.stringify(entry)}\n`);
  }
}

import { posix } from "node:path";
import type { Write } from "./pipe.ts";

/** A file's content, a file that is made when it is read, or `null` for a folder. */
type Entry = Buffer | (() => string) | null;

export class FileError extends Error {
  readonly path: string;

  constructor(message: string, path: string) {
    super(message);
    this.path = path;
  }
}

/** A tree of files, by path from its root. Containers share one by mounting it. */
export class Volume {
  readonly entries = new Map<string, Entry>([["/", null]]);
  /** Its files count as the memory of those who mount it. */
  isInMemory = false;

  get size(): number {
    return [...this.entries.values()].reduce((sum, entry) => sum + (Buffer.isBuffer(entry) ? entry.length : 0), 0);
  }

  put(path: string, entry: Entry): void {
    for (let folder = posix.dirname(path); !this.entries.has(folder); folder = posix.dirname(folder))
      this.entries.set(folder, null);
    this.entries.set(path, entry);
  }
}

export interface Mount {
  path: string;
  volume: Volume;
  subPath?: string;
  readOnly?: boolean;
}

const missing = "No such file or directory";

/** What one container sees. Relative paths start at the root. */
export class FileSystem {
  readonly root = new Volume();
  readonly #mounts: Mount[];
  readonly #onGrowth: () => void;

  constructor(mounts: Mount[], onGrowth: () => void) {
    for (const path of ["/tmp", "/etc", ...mounts.map((mount) => posix.resolve("/", mount.path))])
      this.root.put(path, null);
    this.#mounts = [
      ...mounts.map((mount) => ({ ...mount, path: posix.resolve("/", mount.path) })),
      { path: "", volume: this.root },
    ].sort((a, b) => b.path.length - a.path.length);
    this.#onGrowth = onGrowth;
    for (const { volume, subPath } of mounts)
      if (subPath && !volume.entries.has(`/${subPath}`)) volume.put(posix.resolve("/", subPath), null);
  }

  exists(path: string): boolean {
    return this.#entry(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return this.#entry(path) === null;
  }

  read(path: string): Buffer {
    const entry = path === "/dev/null" ? Buffer.alloc(0) : this.#entry(path);
    if (!entry) throw new FileError(entry === null ? "Is a directory" : missing, path);
    return typeof entry === "function" ? Buffer.from(entry()) : entry;
  }

  list(path: string): string[] {
    const [{ volume }, inner] = this.#locate(path);
    return [...volume.entries.keys()]
      .filter((each) => each !== "/" && posix.dirname(each) === inner)
      .map((each) => posix.basename(each))
      .sort();
  }

  writer(path: string, appends = false): Write {
    if (path === "/dev/null") return () => {};
    const [volume, inner] = this.#writable(path);
    if (this.isFolder(path) || !this.isFolder(posix.dirname(path)))
      throw new FileError(this.exists(path) ? "Is a directory" : "nonexistent directory", path);
    if (!appends || !this.exists(path)) volume.put(inner, Buffer.alloc(0));
    return (data) => {
      if (!this.exists(path)) return;
      volume.put(inner, Buffer.concat([this.read(path), Buffer.from(data)]));
      if (volume.isInMemory) this.#onGrowth();
    };
  }

  makeFolder(path: string): void {
    if (this.exists(path)) return;
    const [volume, inner] = this.#writable(path);
    volume.put(inner, null);
  }

  remove(path: string): void {
    const [{ entries }, inner] = this.#writable(path);
    if (!this.exists(path)) throw new FileError(missing, path);
    for (const each of entries.keys()) if (each !== "/" && `${each}/`.startsWith(`${inner}/`)) entries.delete(each);
  }

  #locate(given: string): [Mount, string] {
    const path = posix.resolve("/", given);
    const mount = this.#mounts.find((each) => `${path}/`.startsWith(`${each.path}/`)) as Mount;
    return [mount, posix.resolve("/", mount.subPath ?? "", `.${path.slice(mount.path.length)}`)];
  }

  #entry(path: string): Entry | undefined {
    const [{ volume }, inner] = this.#locate(path);
    return volume.entries.get(inner);
  }

  #writable(path: string): [Volume, string] {
    const [{ volume, readOnly }, inner] = this.#locate(path);
    if (readOnly) throw new FileError("Read-only file system", path);
    return [volume, inner];
  }
}

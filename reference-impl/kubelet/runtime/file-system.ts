import { posix } from "node:path";
import { type Credentials, isCapable, may } from "./credentials.ts";
import { denied, FileError, type Mount, type MountTable, missing, type Place } from "./mounts.ts";
import type { Write } from "./pipe.ts";
import { Inode, sticky } from "./volume.ts";

export { FileError };

const forbidden = "Operation not permitted";

/** The files as one process sees them: through its container's mounts, with its rights, and from its working folder. */
export class FileSystem {
  readonly mounts: MountTable;
  readonly user: Credentials;
  workingFolder: string;
  umask = 0o022;
  readonly #onGrowth: () => void;

  constructor(mounts: MountTable, user: Credentials, workingFolder: string, onGrowth: () => void) {
    this.mounts = mounts;
    this.user = user;
    this.workingFolder = workingFolder;
    this.#onGrowth = onGrowth;
  }

  /** For a child process, which starts where its parent is and then goes its own way. */
  copy(): FileSystem {
    const { mounts, user, workingFolder, umask } = this;
    return Object.assign(new FileSystem(mounts, user, workingFolder, this.#onGrowth), { umask });
  }

  /** Nothing where the path leads nowhere, for whatever reason. */
  find(path: string, followsLast = true): Inode | undefined {
    try {
      return this.stat(path, followsLast);
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

  stat(path: string, followsLast = true): Inode {
    return this.#existing(path, followsLast).node;
  }

  mountOf(path: string): Mount {
    return this.#existing(path).mount;
  }

  realPath(path: string): string {
    return this.#place(path).path || "/";
  }

  exists(path: string): boolean {
    return this.find(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return this.find(path)?.type === "folder";
  }

  read(path: string): Buffer {
    const node = this.#readable(path);
    if (node.type === "folder") throw new FileError("Is a directory", path);
    return node.bytes;
  }

  list(path: string): string[] {
    return [...this.#readable(path).children.keys()].sort();
  }

  enter(path: string): void {
    const node = this.stat(path);
    if (node.type !== "folder") throw new FileError("Not a directory", path);
    if (!may(this.user, "execute", node)) throw new FileError(denied, path);
    this.workingFolder = posix.resolve(this.workingFolder, path);
  }

  writer(path: string, appends = false): Write {
    const place = this.#place(path);
    const { volume } = place.mount;
    const node = place.node ?? this.#create(path, place, new Inode("file", undefined, 0o666 & ~this.umask));
    if (node.type === "folder") throw new FileError("Is a directory", path);
    if (node.sink) return node.sink;
    this.#checkWritable(path, place);
    if (place.node && !may(this.user, "write", node)) throw new FileError(denied, path);
    if (!appends) node.content = Buffer.alloc(0);
    return (data) => {
      const bytes = Buffer.from(data);
      const room = Math.max(0, volume.capacity - volume.size);
      node.content = Buffer.concat([node.bytes, bytes.subarray(0, room)]);
      if (volume.isInMemory) this.#onGrowth();
      if (bytes.length > room) throw new Error("write error: No space left on device");
    };
  }

  /** With those above it, and without complaint if it is there. */
  makeFolder(path: string): void {
    if (this.isFolder(path)) return;
    if (posix.dirname(path) !== path) this.makeFolder(posix.dirname(path));
    if (!this.isFolder(path)) this.make(path, new Inode("folder", undefined, 0o777 & ~this.umask));
  }

  make(path: string, node: Inode): void {
    const place = this.#place(path, false);
    if (place.node) throw new FileError("File exists", path);
    this.#create(path, place, node);
  }

  /** A folder must be empty. */
  remove(path: string): void {
    const { node, folder, path: real } = this.#removable(path);
    if (node.children.size > 0) throw new FileError("Directory not empty", path);
    folder.children.delete(posix.basename(real));
  }

  /** Within one mount. */
  rename(from: string, to: string): void {
    const old = this.#removable(from);
    const place = this.#place(to, false);
    if (place.path.startsWith(`${old.path}/`)) throw new FileError("Invalid argument", from);
    if (place.node === old.node) return;
    if (place.node) this.remove(to);
    this.#checkFolder(to, place);
    old.folder.children.delete(posix.basename(old.path));
    place.folder.children.set(posix.basename(place.path), old.node);
  }

  setMode(path: string, mode: number): void {
    const place = this.#existing(path);
    this.#checkWritable(path, place);
    if (!this.#owns(place.node)) throw new FileError(forbidden, path);
    place.node.mode = mode;
  }

  /** Without the capability, an owner can only choose among its own groups. */
  setOwner(path: string, { uid, gid }: { uid?: number; gid?: number }): void {
    const place = this.#existing(path);
    const { node } = place;
    const wanted = { uid: uid ?? node.uid, gid: gid ?? node.gid };
    const isOwn = node.uid === this.user.uid && wanted.uid === node.uid;
    this.#checkWritable(path, place);
    if (!isCapable(this.user, "CHOWN") && !(isOwn && [node.gid, ...this.user.groups].includes(wanted.gid)))
      throw new FileError(forbidden, path);
    Object.assign(node, wanted);
  }

  #place(path: string, followsLast = true): Place {
    try {
      if (path === "") throw new FileError(missing, path);
      return this.mounts.resolve(path.startsWith("/") ? path : `${this.workingFolder}/${path}`, this.user, followsLast);
    } catch (error) {
      throw new FileError((error as FileError).message, path);
    }
  }

  #existing(path: string, followsLast = true): Place & { node: Inode } {
    const { node, ...place } = this.#place(path, followsLast);
    if (node === undefined) throw new FileError(missing, path);
    return { ...place, node };
  }

  #readable(path: string): Inode {
    const node = this.stat(path);
    if (!may(this.user, "read", node)) throw new FileError(denied, path);
    return node;
  }

  #owns({ uid }: Inode): boolean {
    return uid === this.user.uid || isCapable(this.user, "FOWNER");
  }

  #checkWritable(path: string, { mount }: Place): void {
    if (mount.readOnly) throw new FileError("Read-only file system", path);
  }

  #checkFolder(path: string, place: Place): void {
    this.#checkWritable(path, place);
    if (!may(this.user, "write", place.folder)) throw new FileError(denied, path);
  }

  #create(path: string, place: Place, node: Inode): Inode {
    this.#checkFolder(path, place);
    return place.folder.adopt(
      posix.basename(place.path),
      Object.assign(node, { uid: this.user.uid, gid: this.user.gid }),
    );
  }

  #removable(path: string): Place & { node: Inode } {
    const place = this.#existing(path, false);
    if ((place.path || "/") === place.mount.path)
      throw new FileError(may(this.user, "write", place.folder) ? "Device or resource busy" : denied, path);
    this.#checkFolder(path, place);
    if (place.folder.mode & sticky && !this.#owns(place.node) && !this.#owns(place.folder))
      throw new FileError(forbidden, path);
    return place;
  }
}

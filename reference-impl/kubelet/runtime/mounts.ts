import { posix } from "node:path";
import { type Credentials, may } from "./credentials.ts";
import { Inode, namesOf, type Volume } from "./volume.ts";

export class FileError extends Error {
  readonly path: string;

  constructor(message: string, path: string) {
    super(message);
    this.path = path;
  }
}

export const missing = "No such file or directory";
export const denied = "Permission denied";

export interface Mount {
  path: string;
  volume: Volume;
  /** The part of the volume that is mounted, if not all of it. It stays the same whatever becomes of its name. */
  source?: Inode;
  readOnly?: boolean;
}

/** Where a path leads. Only its last name may be missing. */
export interface Place {
  /** Without links, and empty for the root. */
  path: string;
  node: Inode | undefined;
  folder: Inode;
  mount: Mount;
}

const mostLinks = 40;

/** A mount namespace. */
export class MountTable {
  readonly #mounts = new Map<string, Mount>();
  readonly #root: Place;

  constructor(volume: Volume, readOnly: boolean, mounts: Mount[]) {
    const mount = { path: "/", volume, readOnly };
    this.#root = { path: "", node: volume.top, folder: volume.top, mount };
    this.#mounts.set("/", mount);
    const absolute = mounts.map((each) => ({ ...each, path: posix.resolve("/", each.path) }));
    for (const each of absolute.sort((a, b) => a.path.length - b.path.length)) this.#add(each);
  }

  all(): Iterable<Mount> {
    return this.#mounts.values();
  }

  resolve(absolute: string, user: Credentials, followsLast: boolean): Place {
    const trail = [this.#root];
    const names = namesOf(absolute);
    for (let name = names.shift(), links = 0; name !== undefined; name = names.shift()) {
      const { node: folder, path: above, mount: outer } = trail.at(-1) as Place;
      if (folder?.type !== "folder") throw new FileError(folder ? "Not a directory" : missing, absolute);
      if (!may(user, "execute", folder)) throw new FileError(denied, absolute);
      const path = `${above}/${name}`;
      const mount = this.#mounts.get(path);
      const node = mount ? (mount.source ?? mount.volume.top) : folder.children.get(name);
      if (name === "..") trail.length = Math.max(1, trail.length - 1);
      else if (node?.type !== "link" || (!followsLast && names.length === 0))
        trail.push({ path, node, folder, mount: mount ?? outer });
      else if (++links > mostLinks) throw new FileError("Too many levels of symbolic links", absolute);
      else {
        const target = node.bytes.toString();
        if (target.startsWith("/")) trail.length = 1;
        names.unshift(...namesOf(target));
      }
    }
    return trail.at(-1) as Place;
  }

  /** The runtime makes the point to mount on, in whichever volume holds that path. */
  #add(mount: Mount): void {
    const outer = [...this.#mounts.values()].findLast(({ path }) => mount.path.startsWith(posix.join(path, "/")));
    let folder = outer && (outer.source ?? outer.volume.top);
    for (const name of namesOf(posix.relative(outer?.path ?? "/", mount.path)))
      folder = folder?.children.get(name) ?? folder?.adopt(name, new Inode("folder"));
    this.#mounts.set(mount.path, mount);
  }
}

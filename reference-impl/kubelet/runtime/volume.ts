import type { Write } from "./pipe.ts";

/** What a file holds, or how it is made when it is read. */
export type Content = Buffer | (() => string);

export const setGroupId = 0o2000;
export const sticky = 0o1000;

const usualModes = { file: 0o644, folder: 0o755, link: 0o777, device: 0o666 };

/** A file, whatever names lead to it. A link's content is its target. */
export class Inode {
  readonly type: keyof typeof usualModes;
  readonly children = new Map<string, Inode>();
  content: Content;
  mode: number;
  uid = 0;
  gid = 0;
  /** Takes what is written to a device. */
  sink: Write | undefined;

  constructor(type: Inode["type"], content: Content = Buffer.alloc(0), mode: number = usualModes[type]) {
    this.type = type;
    this.content = content;
    this.mode = mode;
  }

  get bytes(): Buffer {
    return typeof this.content === "function" ? Buffer.from(this.content()) : this.content;
  }

  /** Itself, and all that is below it. */
  *tree(): Generator<Inode> {
    yield this;
    for (const child of this.children.values()) yield* child.tree();
  }

  /** What a path below this folder names, through links. One that leads out of the folder names nothing. */
  find(path: string): Inode | undefined {
    const trail: Inode[] = [this];
    const names = namesOf(path);
    for (let name = names.shift(), links = 0; name !== undefined; name = names.shift()) {
      if (name === "..") trail.pop();
      const next = name === ".." ? trail.pop() : trail.at(-1)?.children.get(name);
      if (next === undefined) return undefined;
      if (next.type !== "link") trail.push(next);
      else if (++links > 40 || next.bytes.toString().startsWith("/")) return undefined;
      else names.unshift(...namesOf(next.bytes.toString()));
    }
    return trail.at(-1);
  }

  /** The folder at a path below this one. What is missing on the way is made. */
  folder(path: string, mode?: number): Inode {
    let here: Inode = this;
    for (const name of namesOf(path)) {
      const next = here.children.get(name) ?? here.adopt(name, new Inode("folder", undefined, mode));
      if (next.type !== "folder") throw new Error(`mkdir ${path}: not a directory`);
      here = next;
    }
    return here;
  }

  /** Below a folder with the set-group-id bit, everything new gets that folder's group. */
  adopt(name: string, child: Inode): Inode {
    if (this.mode & setGroupId) {
      child.gid = this.gid;
      if (child.type === "folder") child.mode |= setGroupId;
    }
    this.children.set(name, child);
    return child;
  }

  put(path: string, child: Inode): Inode {
    const names = namesOf(path);
    const last = names.pop() ?? "";
    return this.folder(names.join("/")).adopt(last, child);
  }
}

export function namesOf(path: string): string[] {
  return path.split("/").filter((name) => name !== "" && name !== ".");
}

/** A tree of files. Containers share one by mounting it. */
export class Volume {
  readonly top: Inode;
  /** It is a tmpfs, whose files count as the memory of those who mount it. */
  readonly isInMemory: boolean;
  /** In bytes. A write beyond it fails. */
  capacity = 2 ** 28;

  constructor(mode?: number, isInMemory = false) {
    this.top = new Inode("folder", undefined, mode);
    this.isInMemory = isInMemory;
  }

  get size(): number {
    let sum = 0;
    for (const { type, content } of this.top.tree())
      if (type === "file" && Buffer.isBuffer(content)) sum += content.length;
    return sum;
  }

  put(path: string, content: Content, mode?: number): Inode {
    return this.top.put(path, new Inode("file", content, mode));
  }
}

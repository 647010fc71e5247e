import { posix } from "node:path";
import { pack, type TarEntry, unpack } from "../../../common/tar.ts";
import { FileError, type FileSystem } from "../runtime/file-system.ts";
import type { Program } from "../runtime/process.ts";
import { Inode } from "../runtime/volume.ts";
import { type Complaint, cannot, eachPath, type Flags, forEachPath, plainly, treeOf } from "./each-path.ts";
import { optionsOf } from "./options.ts";
import { modeFrom } from "./permissions.ts";

const units: Record<string, number> = { k: 2 ** 10, K: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };

function bytesOf(text: string): number {
  return Number.parseInt(text, 10) * (units[text.at(-1) ?? ""] ?? 1);
}

const isFolder = "Is a directory";
const cannotRead: Complaint = (error, path) =>
  error.message === isFolder ? `read error: ${isFolder}` : cannot("open")(error, path);
const cannotCopy: Complaint = (error, from) => cannot(error.path.startsWith(from) ? "stat" : "create")(error, from);
const cannotMove: Complaint = ({ message }, from) => `can't rename '${from}': ${message}`;
const cannotRemove: Complaint = (error, path) =>
  error.message === isFolder ? `'${path}' is a directory` : cannot("remove")(error, path);

const cat: Program = async (args, process) => {
  const { files, streams } = process;
  if (args.length > 0 && args[0] !== "-")
    return eachPath(process, args, cannotRead, (path) => streams.stdout(files.read(path)));
  for await (const chunk of streams.stdin) streams.stdout(chunk);
  return 0;
};

const tee: Program = async (args, { files, streams }) => {
  const { flags, operands } = optionsOf(args);
  const writers = [streams.stdout, ...operands.map((path) => files.writer(path, "a" in flags))];
  for await (const chunk of streams.stdin) for (const write of writers) write(chunk);
  return 0;
};

/** It holds one block in memory, as the real one does. Only zeros are copied. */
const dd: Program = (args, { container, files, streams }) => {
  const { of, bs = "512", count = "1" }: Record<string, string> = Object.fromEntries(args.map((arg) => arg.split("=")));
  container.allocate(bytesOf(bs));
  if (of === "/dev/null") return 0;
  if (bytesOf(bs) * bytesOf(count) > 2 ** 28) throw new FileError("No space left on device", of ?? "");
  (of ? files.writer(of) : streams.stdout)(Buffer.alloc(bytesOf(bs) * bytesOf(count)));
  return 0;
};

const tar: Program = async ([first = "", ...rest], { files, streams }) => {
  const {
    flags: { c, f = "-", C: given = "." },
    operands,
  } = optionsOf([first.replace(/^-?/, "-"), ...rest], "fC");
  const folder = posix.resolve(files.workingFolder, given);
  if (c === undefined) {
    for (const { name, type, data, attrs } of unpack(f === "-" ? await streams.stdin.all() : files.read(f))) {
      const path = posix.join(folder, name);
      files.makeFolder(type === "directory" ? path : posix.dirname(path));
      if (type !== "file") continue;
      const isNew = !files.exists(path);
      files.writer(path)(Buffer.from(data ?? []));
      if (isNew && attrs?.mode) files.setMode(path, Number.parseInt(attrs.mode, 8) & 0o777);
    }
    return 0;
  }
  const entries = (name: string): TarEntry[] => {
    const path = posix.resolve(folder, name);
    const attrs = { mode: files.stat(path).mode.toString(8) };
    if (!files.isFolder(path)) return [{ name, attrs, data: files.read(path) }];
    return [{ name: `${name}/`, attrs }, ...files.list(path).flatMap((child) => entries(`${name}/${child}`))];
  };
  const archive = pack(operands.flatMap(entries).map((entry) => ({ ...entry, name: entry.name.replace(/^\/+/, "") })));
  (f === "-" ? streams.stdout : files.writer(f))(archive);
  return 0;
};

function copy(files: FileSystem, from: string, to: string, flags: Flags): void {
  const isDeep = "r" in flags || "R" in flags || "a" in flags;
  const { type, mode, bytes } = files.stat(from, !isDeep || "L" in flags);
  const names = type === "folder" && isDeep ? files.list(from) : [];
  if (type === "folder" && !isDeep) throw new Error(`omitting directory '${from}'`);
  if (type === "link") {
    files.make(to, new Inode("link", bytes));
    return;
  }
  if (type === "folder" && files.realPath(to).startsWith(`${files.realPath(from)}/`))
    throw new Error(`recursion detected, omitting directory '${from}'`);
  const content = type === "folder" ? undefined : files.read(from);
  const isNew = !files.exists(to);
  if (content) files.writer(to)(content);
  else files.makeFolder(to);
  for (const name of names) copy(files, `${from}/${name}`, `${to}/${name}`, flags);
  if (isNew) files.setMode(to, "p" in flags || "a" in flags ? mode : mode & ~files.umask);
}

function removeTree(files: FileSystem, path: string): void {
  for (const each of treeOf(files, path).reverse()) files.remove(each);
}

/** A program whose last operand is where the others go: under that name, or into that folder. */
function toTarget(
  complaint: Complaint,
  act: (files: FileSystem, from: string, to: string, flags: Flags) => void,
): Program {
  return (args, process) => {
    const { files } = process;
    const { flags, operands } = optionsOf(args);
    const target = operands.pop() ?? "";
    const isInto = files.find(target, !("n" in flags))?.type === "folder";
    return eachPath(process, operands, complaint, (from) =>
      act(files, from, isInto ? `${target}/${posix.basename(from)}` : target, flags),
    );
  };
}

export const filePrograms: Record<string, Program> = {
  cat,
  dd,
  tar,
  tee,
  cp: toTarget(cannotCopy, copy),
  mv: toTarget(cannotMove, (files, from, to) => {
    if (files.mountOf(posix.dirname(from)) === files.mountOf(posix.dirname(to))) return files.rename(from, to);
    copy(files, from, to, { a: "" });
    removeTree(files, from);
  }),
  ln: toTarget(plainly, (files, from, to, flags) => {
    if (!("s" in flags)) throw new Error("only symbolic links are simulated");
    if ("f" in flags && files.find(to, false)) files.remove(to);
    files.make(to, new Inode("link", Buffer.from(from)));
  }),
  mkdir: forEachPath(
    cannot("create directory"),
    (path, { files }, { p, m }) => {
      if (p === undefined) files.make(path, new Inode("folder", undefined, 0o777 & ~files.umask));
      else files.makeFolder(path);
      if (m) files.setMode(path, modeFrom(m, 0o777));
    },
    "m",
  ),
  touch: forEachPath(plainly, (path, { files }) => files.isFolder(path) || files.writer(path, true)),
  rmdir: forEachPath(
    ({ path, message }) => `'${path}': ${message}`,
    (path, { files }) => {
      if (files.stat(path, false).type !== "folder") throw new FileError("Not a directory", path);
      files.remove(path);
    },
  ),
  rm: forEachPath(cannotRemove, (path, { files }, flags) => {
    if ("f" in flags && !files.find(path, false)) return;
    if ("r" in flags || "R" in flags) return removeTree(files, path);
    if (files.stat(path, false).type === "folder") throw new FileError(isFolder, path);
    files.remove(path);
  }),
};

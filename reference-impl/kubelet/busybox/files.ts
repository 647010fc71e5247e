import { posix } from "node:path";
import type * as Tar from "nanotar";
import { lazy } from "../../../common/lazy.ts";
import { FileError } from "../runtime/file-system.ts";
import type { Process, Program } from "../runtime/process.ts";
import { optionsOf } from "./options.ts";

const tars = lazy<typeof Tar>("nanotar");

const units: Record<string, number> = { k: 2 ** 10, K: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };

function bytesOf(text: string): number {
  return Number.parseInt(text, 10) * (units[text.at(-1) ?? ""] ?? 1);
}

/** A program that does the same to each of its operands. */
function forEachPath(act: (path: string, process: Process, flags: Record<string, unknown>) => unknown): Program {
  return (args, process) => {
    const { flags, operands } = optionsOf(args);
    for (const path of operands) act(path, process, flags);
    return 0;
  };
}

const cat: Program = async (args, { container, streams }) => {
  for (const path of args) streams.stdout(container.files.read(path));
  if (args.length === 0) for await (const chunk of streams.stdin) streams.stdout(chunk);
  return 0;
};

const ls: Program = (args, { container: { files }, streams }) => {
  const [path = "/"] = optionsOf(args).operands;
  for (const name of files.isFolder(path) ? files.list(path) : [files.read(path) && path]) streams.stdout(`${name}\n`);
  return 0;
};

/** It holds one block in memory, as the real one does. Only zeros are copied. */
const dd: Program = (args, { container, streams }) => {
  const { of, bs = "512", count = "1" }: Record<string, string> = Object.fromEntries(args.map((arg) => arg.split("=")));
  container.allocate(bytesOf(bs));
  if (of === "/dev/null") return 0;
  if (bytesOf(bs) * bytesOf(count) > 2 ** 28) throw new FileError("No space left on device", of ?? "");
  (of ? container.files.writer(of) : streams.stdout)(Buffer.alloc(bytesOf(bs) * bytesOf(count)));
  return 0;
};

const tar: Program = async ([first = "", ...rest], { container: { files }, streams }) => {
  const {
    flags: { c, f = "-", C: folder = "/" },
    operands,
  } = optionsOf([first.replace(/^-?/, "-"), ...rest], "fC");
  if (c === undefined) {
    for (const { name, type, data } of tars().parseTar(f === "-" ? await streams.stdin.all() : files.read(f))) {
      const path = posix.join(folder, name);
      files.makeFolder(type === "directory" ? path : posix.dirname(path));
      if (type === "file") files.writer(path)(Buffer.from(data ?? []));
    }
    return 0;
  }
  const entries = (name: string): { name: string; data?: Buffer }[] =>
    files.isFolder(posix.resolve(folder, name))
      ? [
          { name: `${name}/` },
          ...files.list(posix.resolve(folder, name)).flatMap((child) => entries(`${name}/${child}`)),
        ]
      : [{ name, data: files.read(posix.resolve(folder, name)) }];
  const archive = tars().createTar(
    operands.flatMap(entries).map((entry) => ({ ...entry, name: entry.name.replace(/^\/+/, "") })),
  );
  (f === "-" ? streams.stdout : files.writer(f))(Buffer.from(archive));
  return 0;
};

export const filePrograms: Record<string, Program> = {
  cat,
  dd,
  ls,
  tar,
  mkdir: forEachPath((path, { container }) => container.files.makeFolder(path)),
  touch: forEachPath((path, { container }) => container.files.writer(path, true)),
  rm: forEachPath(
    (path, { container: { files } }, flags) => ("f" in flags && !files.exists(path)) || files.remove(path),
  ),
  cp([from = "", to = ""], { container: { files } }) {
    files.writer(files.isFolder(to) ? posix.join(to, posix.basename(from)) : to)(files.read(from));
    return 0;
  },
};

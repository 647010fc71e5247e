import { posix } from "node:path";
import { FileError, type FileSystem } from "../runtime/file-system.ts";
import type { Process, Program } from "../runtime/process.ts";
import { type Options, optionsOf } from "./options.ts";

export type Flags = Options["flags"];

/** Goes on after a path that fails, and tells of it. `failing` is what the program could not do, such as `remove`. */
export function eachPath(process: Process, paths: string[], failing: string, act: (path: string) => unknown): number {
  let status = 0;
  for (const path of paths) {
    try {
      act(path);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const subject = failing ? `can't ${failing} '${error.path}'` : error.path;
      process.streams.stderr(`${posix.basename(process.argv[0] ?? "")}: ${subject}: ${error.message}\n`);
      status = 1;
    }
  }
  return status;
}

/** A program that does the same to each of its operands. */
export function forEachPath(
  failing: string,
  act: (path: string, process: Process, flags: Flags) => unknown,
  valued = "",
): Program {
  return (args, process) => {
    const { flags, operands } = optionsOf(args, valued);
    return eachPath(process, operands, failing, (path) => act(path, process, flags));
  };
}

/** A path and all below it, folders before what they hold. Links are not followed. */
export function treeOf(files: FileSystem, path: string): string[] {
  const names = files.stat(path, false).type === "folder" ? files.list(path) : [];
  return [path, ...names.flatMap((name) => treeOf(files, `${path.replace(/\/$/, "")}/${name}`))];
}

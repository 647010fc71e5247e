import { posix } from "node:path";
import { FileError, type FileSystem } from "../runtime/file-system.ts";
import type { Process, Program } from "../runtime/process.ts";
import { type Options, optionsOf } from "./options.ts";

export type Flags = Options["flags"];

/** What a program says, after its own name, of an operand that has failed. */
export type Complaint = (error: FileError, operand: string) => string;

export const plainly: Complaint = ({ path, message }) => `${path}: ${message}`;

export function cannot(verb: string): Complaint {
  return ({ path, message }) => `can't ${verb} '${path}': ${message}`;
}

/** Goes on after a path that fails, and tells of it. */
export function eachPath(
  process: Process,
  paths: string[],
  complaint: Complaint,
  act: (path: string) => unknown,
): number {
  let status = 0;
  for (const path of paths) {
    try {
      act(path);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      process.streams.stderr(`${posix.basename(process.argv[0] ?? "")}: ${complaint(error, path)}\n`);
      status = 1;
    }
  }
  return status;
}

/** A program that does the same to each of its operands. */
export function forEachPath(
  complaint: Complaint,
  act: (path: string, process: Process, flags: Flags) => unknown,
  valued = "",
): Program {
  return (args, process) => {
    const { flags, operands } = optionsOf(args, valued);
    return eachPath(process, operands, complaint, (path) => act(path, process, flags));
  };
}

/** A path and all below it, folders before what they hold. Links are not followed. */
export function treeOf(files: FileSystem, path: string): string[] {
  const names = files.stat(path, false).type === "folder" ? files.list(path) : [];
  return [path, ...names.flatMap((name) => treeOf(files, `${path.replace(/\/$/, "")}/${name}`))];
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { CannotRun } from "./errors.ts";

export function locate(name: string, folders: readonly string[]): string | undefined {
  return folders
    .filter(Boolean)
    .map((folder) => resolve(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter);
}

/** Finds a program of Kubernetes, etcd or helm, or says how to get it. */
export function kubeProgram(name: string): string {
  const { KUBE_BIN = "", KUBEBUILDER_ASSETS = "" } = process.env;
  const path = locate(name, [KUBE_BIN, KUBEBUILDER_ASSETS, ...searchPath()]);
  if (path !== undefined) return path;
  const install = "micromamba create -y -p DIR -c conda-forge kubernetes=1.34.3 etcd kubernetes-helm";
  throw new CannotRun(
    `${name} is not in KUBE_BIN, KUBEBUILDER_ASSETS or PATH: run "${install}" and set KUBE_BIN to DIR/bin`,
  );
}

export interface Finished {
  /** `null` where a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end, with no shell in between. */
export async function execute(
  program: string,
  args: readonly string[],
  { input = "", timeout, ...options }: { cwd?: string; env?: NodeJS.ProcessEnv; input?: string; timeout?: number } = {},
): Promise<Finished> {
  const child = spawn(program, args, options);
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  // Its own children may keep its output open, so a program that is out of time is not waited for.
  return new Promise((resolve, reject) => {
    const timer =
      timeout &&
      setTimeout(() => {
        child.kill("SIGKILL");
        resolve({ code: null, stdout: "", stderr: "" });
      }, timeout);
    finished
      .then(([stdout, stderr, [code]]) => resolve({ code, stdout, stderr }), reject)
      .finally(() => clearTimeout(timer));
  });
}

/** A program of the system, which for a user who is not root may be outside PATH. */
export function systemProgram(name: string): string | undefined {
  return locate(name, [...searchPath(), "/usr/sbin", "/sbin"]);
}

/** What the program prints. Throws what it complains of if it fails. */
export async function mustExecute(program: string, args: string[], input?: string): Promise<string> {
  const { code, stdout, stderr } = await execute(program, args, { input });
  if (code !== 0) throw new Error(stderr.trim() || `${program} failed`);
  return stdout;
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { CannotRun } from "./errors.ts";
import { releases } from "./versions.ts";

export function locate(name: string, folders: readonly string[]): string | undefined {
  const names = process.platform === "win32" ? [`${name}.exe`, name] : [name];
  return folders
    .filter(Boolean)
    .flatMap((folder) => names.map((each) => resolve(folder, each)))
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

export function locateKubeProgram(name: string): string | undefined {
  const { KUBE_BIN = "", KUBEBUILDER_ASSETS = "", KUBE_ETCD } = process.env;
  if (name === "etcd" && KUBE_ETCD) return resolve(KUBE_ETCD);
  return locate(name, [KUBE_BIN, KUBEBUILDER_ASSETS, ...searchPath()]);
}

/** Finds a program of Kubernetes, etcd or helm, or says how to get it. */
export function kubeProgram(name: string): string {
  const path = locateKubeProgram(name);
  if (path !== undefined) return path;
  const install = `micromamba create -y -p DIR -c conda-forge kubernetes=${releases.confirmed[releases.usual]} etcd kubernetes-helm`;
  throw new CannotRun(
    `${name} is not in KUBE_BIN, KUBEBUILDER_ASSETS or PATH: run "${install}" and set KUBE_BIN to DIR/bin`,
  );
}

export interface Finished {
  /** `null` where a signal ended it, or its time ran out. */
  code: number | null;
  /** Absent where its time ran out. */
  signal?: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** How long the output of a program that has ended may take to arrive. */
const lastWords = 2000;

/** Runs a program to its end, with no shell in between. */
export async function execute(
  program: string,
  args: readonly string[],
  { input = "", timeout, ...options }: { cwd?: string; env?: NodeJS.ProcessEnv; input?: string; timeout?: number } = {},
): Promise<Finished> {
  const child = spawn(program, args, options);
  // A program may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (chunk: string) => {
      output[name] += chunk;
    });
  const closed = new Promise((resolve) => child.once("close", resolve));
  let isLate = false;
  const timer =
    timeout &&
    setTimeout(() => {
      isLate = child.kill("SIGKILL");
    }, timeout);
  try {
    const [code, signal] = await once(child, "exit");
    // Its own children may keep its output open, which is no reason to wait for a program that has failed.
    const patience = code === 0 && !isLate ? timeout : lastWords;
    await (patience ? Promise.race([closed, delay(patience, undefined, { ref: false })]) : closed);
    return isLate ? { code: null, ...output } : { code, signal, ...output };
  } finally {
    clearTimeout(timer);
  }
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

import { dirname } from "node:path";
import type { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { kubeProgram, mustExecute } from "../../common/programs.ts";

export const goExample: string = packagePath("examples", "controller-runtime");

/** The reference's folder for KUBEBUILDER_ASSETS. */
export async function ownAssets(scratch: Scratch, ...flags: string[]): Promise<string> {
  const command = [packagePath("bin", "kube-tck.js"), "envtest", scratch.pathOf("assets"), ...flags];
  return (await mustExecute(process.execPath, command)).trim();
}

export function realAssets(): string {
  return dirname(kubeProgram("kube-apiserver"));
}

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { additionsIn, additionsVariable } from "../../adapters/targets/reference/envtest/additions.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { locate, searchPath } from "../../common/programs.ts";
import type { Output } from "../reports/output.ts";

const heading = "#!/bin/sh\n# Written by kube-tck envtest.\n";

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** envtest asks each program for its help before it starts it, which is not worth a start of Node. */
function scriptOf(module: string, ...lines: string[]): string {
  const command = [process.execPath, packagePath("dist", "adapters", "targets", "reference", "envtest", module)];
  const help = '[ "$1" = --help ] && exec echo "This is the reference of kube-tck."';
  return `${heading}${[help, ...lines, `exec ${command.map(quoted).join(" ")} "$@"`].join("\n")}\n`;
}

/** `kube-tck envtest`. Prints only the folder's path, so that it can be the value of KUBEBUILDER_ASSETS. */
export function writeAssets(folder: string, added: string, output: Output): void {
  const elsewhere = [process.env.KUBE_BIN ?? "", ...searchPath()].filter((each) => resolve(each) !== resolve(folder));
  try {
    const scripts = {
      etcd: scriptOf("etcd.js"),
      "kube-apiserver": scriptOf(
        "api-server.js",
        `export ${additionsVariable}="\${${additionsVariable}-${additionsIn(added)}}"`,
      ),
      kubectl: `${heading}exec ${quoted(locate("kubectl", elsewhere) ?? "kubectl-is-not-installed")} "$@"\n`,
    };
    const real = Object.keys(scripts)
      .map((name) => join(folder, name))
      .find((path) => existsSync(path) && !readFileSync(path, "latin1").startsWith(heading));
    if (real !== undefined) throw new Error(`${real} exists and is not one of ours: name a new folder`);
    mkdirSync(folder, { recursive: true });
    for (const [name, script] of Object.entries(scripts)) writeWhole(join(folder, name), script, 0o755);
  } catch (error) {
    throw new CannotRun(`cannot write the programs for envtest: ${messageOf(error)}`);
  }
  output.write(`${resolve(folder)}\n`);
}

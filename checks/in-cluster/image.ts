import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { layBusybox, writeArchive } from "../../adapters/targets/upstream/image.ts";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { mustExecute, systemProgram } from "../../common/programs.ts";

/** The name that the Sonobuoy plugin has for it. */
export const imageName = "kube-tck:0.1.0";

/** What the Containerfile makes, but without a builder: this machine's Node and a busybox stand in for the base image. */
export async function assembleImage(archive: string): Promise<void> {
  const scratch = new Scratch();
  const root = scratch.pathOf("root");
  const home = join(root, "opt", "kube-tck");
  try {
    await layBusybox(systemProgram("busybox") ?? "busybox", root);
    const libraries = (await mustExecute("ldd", [process.execPath])).match(/\/\S+/g) ?? [];
    for (const path of libraries) cpSync(path, join(root, path), { dereference: true });
    cpSync(process.execPath, join(root, "usr/bin/node"), { dereference: true });
    symlinkSync("/bin/env", join(root, "usr/bin/env"));
    symlinkSync("/opt/kube-tck/bin/kube-tck.js", join(root, "usr/bin/kube-tck"));
    mkdirSync(home, { recursive: true });
    const packing = ["pack", packagePath(), "--ignore-scripts", "--silent", `--pack-destination=${scratch.path}`];
    const tarball = (await mustExecute("npm", packing)).trim().split("\n").at(-1) ?? "";
    await mustExecute("tar", ["-xzf", scratch.pathOf(tarball), "-C", home, "--strip-components=1"]);
    cpSync(packagePath("package-lock.json"), join(home, "package-lock.json"));
    await mustExecute("npm", ["ci", `--prefix=${home}`, "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
    const config = { Env: ["PATH=/usr/bin:/bin"], Entrypoint: ["kube-tck"], User: "1000", WorkingDir: "/tmp" };
    await writeArchive(archive, root, config, [`docker.io/library/${imageName}`]);
  } finally {
    scratch.remove();
  }
}

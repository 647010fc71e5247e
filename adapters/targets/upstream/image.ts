import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTar } from "nanotar";
import { mustExecute } from "../../../common/programs.ts";

export const pauseImage = "registry.k8s.io/pause:3.8";

/** Fills an image's root with a static busybox and its programs. */
export async function layBusybox(busybox: string, root: string): Promise<void> {
  for (const name of ["bin", "etc", "tmp"]) mkdirSync(join(root, name), { recursive: true });
  chmodSync(join(root, "tmp"), 0o1777);
  writeFileSync(join(root, "bin/busybox"), readFileSync(busybox), { mode: 0o755 });
  for (const applet of (await mustExecute(busybox, ["--list"])).match(/^(?!busybox$).+/gm) ?? [])
    symlinkSync("busybox", join(root, "bin", applet));
}

/** Writes a folder as an image of one layer, in an archive that containerd imports. */
export async function writeArchive(archive: string, root: string, config: object, names: string[]): Promise<void> {
  await mustExecute("tar", ["-cf", `${root}.layer`, "-C", root, "."]);
  const layer = readFileSync(`${root}.layer`);
  const configuration = {
    os: "linux",
    architecture: process.arch === "x64" ? "amd64" : process.arch,
    rootfs: { type: "layers", diff_ids: [`sha256:${createHash("sha256").update(layer).digest("hex")}`] },
    config,
  };
  const manifest = [{ Config: "configuration", Layers: ["layer"], RepoTags: names }];
  const files = { layer, configuration: JSON.stringify(configuration), "manifest.json": JSON.stringify(manifest) };
  writeFileSync(archive, createTar(Object.entries(files).map(([name, data]) => ({ name, data }))));
}

/** The image that every node has. */
export async function writeImage(busybox: string, folder: string): Promise<void> {
  const root = join(folder, "image");
  const config = { Env: ["PATH=/bin"], Cmd: ["sh", "-c", "trap exit TERM; sleep 1000d & wait"] };
  await layBusybox(busybox, root);
  await writeArchive(`${root}.tar`, root, config, [pauseImage, "docker.io/library/busybox:1.35"]);
}

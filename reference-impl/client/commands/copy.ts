// Copying is an exec of the container's own tar.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { ClientError } from "../../../common/errors.ts";
import { pack, type TarEntry, unpack } from "../../../common/tar.ts";
import type { Session } from "../session.ts";
import { type Chosen, choose, type InPod, insistOnSuccess, runIn } from "./streams.ts";

function entriesOf(path: string, name: string): TarEntry[] {
  const status = statSync(path);
  const attrs = { mode: (status.mode & 0o777).toString(8) };
  if (!status.isDirectory()) return [{ name, attrs, data: readFileSync(path) }];
  return [
    { name: `${name}/`, attrs },
    ...readdirSync(path).flatMap((each) => entriesOf(join(path, each), `${name}/${each}`)),
  ];
}

async function upload(session: Session, chosen: Chosen, local: string, given: string): Promise<void> {
  const isFolder = (await runIn(session, chosen, ["test", "-d", given])).code === 0;
  const remote = isFolder ? posix.join(given, basename(local)) : given;
  const archive = pack(entriesOf(local, posix.basename(remote)));
  insistOnSuccess(await runIn(session, chosen, ["tar", "-xmf", "-", "-C", posix.dirname(remote)], archive));
}

/** The archive is the container's word, so nothing in it may lead out of the destination, and links are left out. */
async function download(session: Session, chosen: Chosen, local: string, remote: string): Promise<void> {
  const result = await runIn(session, chosen, ["tar", "cf", "-", remote]);
  insistOnSuccess(result);
  for (const { name, type, data } of unpack(result.stdout)) {
    const inner = posix.relative(posix.resolve("/", remote), posix.resolve("/", name));
    if (inner.split(/[/\\]/).includes("..")) throw new ClientError("tar contents corrupted");
    const path = join(local, inner);
    mkdirSync(type === "directory" ? path : dirname(path), { recursive: true });
    if (type === "file") writeFileSync(path, data ?? "");
  }
}

export async function copy(
  session: Session,
  options: InPod & { direction: "to-pod" | "from-pod"; localPath: string; remotePath: string },
): Promise<void> {
  const local = resolve(session.surroundings.directory, options.localPath);
  const move = options.direction === "to-pod" ? upload : download;
  await move(session, await choose(session, options), local, options.remotePath);
}

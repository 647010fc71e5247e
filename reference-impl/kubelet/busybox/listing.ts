import { posix } from "node:path";
import type { Process, Program } from "../runtime/process.ts";
import type { Inode } from "../runtime/volume.ts";
import { type Complaint, cannot, eachPath, type Flags, forEachPath, plainly, treeOf } from "./each-path.ts";
import { optionsOf } from "./options.ts";
import { matchesPattern } from "./patterns.ts";
import { nameOf } from "./permissions.ts";
import { printing } from "./text.ts";

const types = {
  file: { letter: "-", name: "regular file" },
  folder: { letter: "d", name: "directory" },
  link: { letter: "l", name: "symbolic link" },
  device: { letter: "c", name: "character special file" },
};

/** Such as `drwxrwsr-x`. */
function modeText({ type, mode }: Inode): string {
  const triples = [..."sst"].map((special, index) => {
    const bits = mode >> (6 - 3 * index);
    const last = mode & (0o4000 >> index) ? [special.toUpperCase(), special] : ["-", "x"];
    return `${bits & 4 ? "r" : "-"}${bits & 2 ? "w" : "-"}${last[bits & 1]}`;
  });
  return types[type].letter + triples.join("");
}

function sizeOf({ type, bytes }: Inode): number {
  return type === "folder" ? 4096 : bytes.length;
}

/** Files have no times here, so each shows the start of the container. */
function longLine(node: Inode, name: string, flags: Flags, { container }: Process): string {
  const [, day, month, , time = ""] = new Date(container.startedAt).toUTCString().split(" ");
  const owners = [node.uid, node.gid].map((id) => String((!("n" in flags) && nameOf(id)) || id).padEnd(8)).join(" ");
  const size = String(sizeOf(node)).padStart(9);
  const target = node.type === "link" ? ` -> ${node.bytes}` : "";
  return `${modeText(node)}    ${node.type === "folder" ? 2 : 1} ${owners} ${size} ${month} ${day} ${time.slice(0, 5)} ${name}${target}`;
}

const ls: Program = (args, process) => {
  const { files, streams } = process;
  const { flags, operands } = optionsOf(args.filter((arg) => arg !== "-1"));
  const isLong = "l" in flags || "n" in flags;
  const show = (path: string, name: string): void => {
    const node = files.stat(path, "L" in flags);
    streams.stdout(`${isLong ? longLine(node, name, flags, process) : name}\n`);
  };
  const complaint: Complaint = (error, path) => (files.exists(error.path) ? cannot("open") : plainly)(error, path);
  return eachPath(process, operands.length > 0 ? operands : ["."], complaint, (path) => {
    if ("d" in flags || files.stat(path, !isLong || "L" in flags || path.endsWith("/")).type !== "folder")
      return show(path, path);
    const names = files.list(path).filter((name) => "a" in flags || "A" in flags || !name.startsWith("."));
    if (operands.length > 1) streams.stdout(`${path === operands[0] ? "" : "\n"}${path}:\n`);
    if (isLong) streams.stdout(`total ${4 * names.length}\n`);
    for (const name of [...("a" in flags ? [".", ".."] : []), ...names]) show(`${path}/${name}`, name);
  });
};

const stat: Program = forEachPath(
  cannot("stat"),
  (
    path,
    { files, streams },
    { c: format = "  File: %n\n  Size: %s\t%F\nAccess: (%04a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)", ...flags },
  ) => {
    const node = files.stat(path, "L" in flags);
    const fields: Record<string, unknown> = {
      ...{ n: path, s: sizeOf(node), F: types[node.type].name, a: node.mode.toString(8), A: modeText(node) },
      ...{ u: node.uid, g: node.gid, U: nameOf(node.uid) ?? "UNKNOWN", G: nameOf(node.gid) ?? "UNKNOWN" },
      ...("f" in flags && { T: files.mountOf(path).volume.isInMemory ? "tmpfs" : "ext2/ext3" }),
    };
    const filled = format.replace(/%(0?)(\d*)(.)/g, (_, zero, width, letter) =>
      String(fields[letter] ?? letter).padStart(Number(width), zero || " "),
    );
    streams.stdout(`${filled}\n`);
  },
  "c",
);

/** Of its tests it knows `-name`, `-type` and `-maxdepth`. */
const find: Program = (args, process) => {
  const { files, streams } = process;
  const first = args.findIndex((arg) => arg.startsWith("-"));
  const tops = first < 0 ? args : args.slice(0, first);
  const given = (test: string): string | undefined => (args.includes(test) ? args[args.indexOf(test) + 1] : undefined);
  const [name = "*", type, depth = "Infinity"] = ["-name", "-type", "-maxdepth"].map(given);
  return eachPath(process, tops.length > 0 ? tops : ["."], plainly, (top) => {
    for (const path of treeOf(files, top)) {
      const letter = types[files.stat(path, false).type].letter.replace("-", "f");
      const level = path.slice(top.length).split("/").filter(Boolean).length;
      if (matchesPattern(posix.basename(path), name) && (type ?? letter) === letter && level <= Number(depth))
        streams.stdout(`${path}\n`);
    }
  });
};

export const listingPrograms: Record<string, Program> = {
  find,
  ls,
  stat,
  basename: printing(([path = "", suffix]) => `${posix.basename(path, suffix)}\n`),
  dirname: printing(([path = ""]) => `${posix.dirname(path)}\n`),
  pwd: printing((_, { files }) => `${files.workingFolder}\n`),
  mount: printing((args, { files }) => {
    if (args.length > 0) throw new Error("permission denied (are you root?)");
    return String(files.read("/proc/mounts")).replace(/(\S+) (\S+) (\S+) (\S+) 0 0/g, "$1 on $2 type $3 ($4)");
  }),
  readlink(args, { files, streams }) {
    const {
      flags,
      operands: [path = ""],
    } = optionsOf(args);
    const node = files.find(path, false);
    if (!("f" in flags) && node?.type !== "link") return 1;
    streams.stdout(`${"f" in flags ? files.realPath(path) : node?.bytes}\n`);
    return 0;
  },
  sysctl: forEachPath(plainly, (setting, { files, streams }, flags) => {
    const [name = "", value] = setting.split("=");
    const path = `/proc/sys/${name.replaceAll(".", "/")}`;
    if (value !== undefined) files.writer(path)(`${value}\n`);
    streams.stdout(`${"n" in flags ? "" : `${name} = `}${files.read(path)}`);
  }),
};

import type { FileSystem } from "../runtime/file-system.ts";
import type { Program } from "../runtime/process.ts";
import { users } from "../runtime/root-files.ts";
import { eachPath, plainly, treeOf } from "./each-path.ts";
import { printing } from "./text.ts";

const classes: Record<string, number> = { u: 0o4700, g: 0o2070, o: 0o1007, a: 0o7777 };
const rights: Record<string, number> = { r: 0o444, w: 0o222, x: 0o111, X: 0o111, s: 0o6000, t: 0o1000 };

function union(letters: string, bits: Record<string, number>): number {
  return [...letters].reduce((sum, letter) => sum | (bits[letter] ?? 0), 0);
}

/** A mode in octal, or a change such as `u+x,go-w`. */
export function modeFrom(text: string, old: number): number {
  if (/^[0-7]{1,5}$/.test(text)) return Number.parseInt(text, 8) & 0o7777;
  return text.split(",").reduce((mode, clause) => {
    const [, who, operator, what = ""] = /^([ugoa]*)([-+=])([rwxXst]*)$/.exec(clause) ?? [];
    if (operator === undefined) throw new Error(`invalid mode '${text}'`);
    const reach = union(who || "a", classes);
    // Without a class, the usual umask holds back what is given or taken.
    const bits = (who ? reach : 0o7755) & union(what, rights);
    return operator === "-" ? mode & ~bits : (operator === "=" ? mode & ~reach : mode) | bits;
  }, old);
}

/** The image's users and groups have the same names and numbers. */
export function nameOf(id: number): string | undefined {
  return users.find(({ uid }) => uid === id)?.name;
}

function idOf(what: "user" | "group", name: string | undefined): number | undefined {
  if (!name) return undefined;
  const id = /^\d+$/.test(name) ? Number(name) : users.find((user) => user.name === name)?.uid;
  if (id === undefined) throw new Error(`unknown ${what} ${name}`);
  return id;
}

/** A program that takes a setting, and then the paths to give it to. */
function setting(change: (files: FileSystem, path: string, value: string) => void): Program {
  return (args, process) => {
    const { files } = process;
    const [value = "", ...paths] = args.filter((arg) => arg !== "-R");
    const reach = (path: string): string[] =>
      args.includes("-R") ? treeOf(files, path).filter((each) => files.stat(each, false).type !== "link") : [path];
    return eachPath(process, paths, plainly, (path) => reach(path).map((each) => change(files, each, value)));
  };
}

export const permissionPrograms: Record<string, Program> = {
  chmod: setting((files, path, mode) => files.setMode(path, modeFrom(mode, files.stat(path).mode))),
  chgrp: setting((files, path, group) => files.setOwner(path, { gid: idOf("group", group) })),
  chown: setting((files, path, owner) => {
    const [user, group] = owner.split(":");
    files.setOwner(path, { uid: idOf("user", user), gid: idOf("group", group) });
  }),
  id: printing(([flag = ""], { container }) => {
    const { uid, gid, groups } = container.user;
    const named = (id: number): string => (nameOf(id) ? `${id}(${nameOf(id)})` : String(id));
    const ids = { u: [uid], g: [gid], G: groups }[flag.replace(/[-nr]/g, "")];
    if (ids) return `${ids.map((id) => (flag.includes("n") && nameOf(id)) || id).join(" ")}\n`;
    return `uid=${named(uid)} gid=${named(gid)} groups=${groups.map(named).join(",")}\n`;
  }),
  whoami: printing((_, { container: { user } }) => {
    if (nameOf(user.uid) === undefined) throw new Error(`unknown uid ${user.uid}`);
    return `${nameOf(user.uid)}\n`;
  }),
};

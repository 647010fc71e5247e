import type { FileSystem } from "../runtime/file-system.ts";

/** A text as a pattern that matches only itself. */
export function literal(text: string): string {
  return text.replace(/[*?[\\]/g, "\\$&");
}

/** A shell's pattern: `*`, `?`, `[a-z]` and `[!a-z]`. */
export function matchesPattern(text: string, pattern: string): boolean {
  const source = pattern.replace(/\*+|\?|\[(!?)([^\]\\]+)\]|\\?(.)/gs, (whole, negation, set, plain) => {
    if (plain !== undefined) return plain.replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
    return set === undefined ? (whole === "?" ? "." : ".*") : `[${negation && "^"}${set}]`;
  });
  return new RegExp(`^${source}$`, "s").test(text);
}

function isWild(pattern: string): boolean {
  return /[*?]|\[.+\]/.test(pattern.replace(/\\./gs, ""));
}

/** The paths that a pattern matches. A name that starts with a dot is matched only by a dot. */
export function pathsMatching(files: FileSystem, pattern: string): string[] {
  if (!isWild(pattern)) return [];
  let found = [""];
  for (const [index, piece] of pattern.split("/").entries())
    found = found.flatMap((above) => {
      const folder = index > 0 ? `${above}/` : "";
      if (!isWild(piece)) return folder + piece.replace(/\\(.)/gs, "$1");
      return [...(files.find(folder || ".")?.children.keys() ?? [])]
        .filter((name) => matchesPattern(name, piece) && (!name.startsWith(".") || piece.startsWith(".")))
        .sort()
        .map((name) => folder + name);
    });
  return found.filter((path) => (path.endsWith("/") ? files.isFolder(path) : files.find(path, false)));
}

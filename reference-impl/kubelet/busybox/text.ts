import { createHash } from "node:crypto";
import type { Process, Program } from "../runtime/process.ts";
import { eachPath, plainly } from "./each-path.ts";
import { type Options, optionsOf } from "./options.ts";

function linesOf(input: Buffer): string[] {
  return (input.toString().match(/.*\n|.+/g) ?? []).map((line) => line.replace("\n", ""));
}

/** A program that turns the lines of files, or of its input, into other lines. */
function filter(valued: string, change: (lines: string[], options: Options) => string[]): Program {
  return async (args, process) => {
    const options = optionsOf(
      args.map((arg) => arg.replace(/^-(?=\d)/, "-n")),
      valued,
    );
    if ("f" in options.flags && valued === "n") return new Promise(() => {});
    const lines = change(linesOf(await inputOf(options.operands, process)), options);
    process.streams.stdout(lines.map((line) => `${line}\n`).join(""));
    return 0;
  };
}

export function printing(text: (...given: Parameters<Program>) => string): Program {
  return (args, process) => {
    process.streams.stdout(text(args, process));
    return 0;
  };
}

function unescaped(text: string): string {
  return text.replace(
    /\\([0nrt\\])/g,
    (_, letter) => ({ 0: "\0", n: "\n", r: "\r", t: "\t" })[letter as "n"] ?? letter,
  );
}

/** A basic regular expression has its groups and alternatives after backslashes, and an extended one without. */
function expressionOf(pattern: string, flags: Options["flags"], modes = ""): RegExp {
  const source =
    "F" in flags
      ? pattern.replace(/\W/g, "\\$&")
      : "E" in flags || "r" in flags
        ? pattern
        : pattern.replace(/\\?./g, (piece) => (/^\\?[(){}|+?]$/.test(piece) ? (piece[1] ?? `\\${piece}`) : piece));
  const whole = "x" in flags ? `^(?:${source})$` : "w" in flags ? `\\b(?:${source})\\b` : source;
  return new RegExp(whole, modes + ("i" in flags ? "i" : ""));
}

/** Whether a place, from 1, is in a list such as `1,3-`. */
function isListed(place: number, list: string): boolean {
  return list.split(",").some((range) => {
    const [first, last = first] = range.split("-");
    return Number(first) <= place && place <= Number(last || place);
  });
}

/** The characters of `a-z\n`, one by one. */
function charactersOf(set: string): string[] {
  const ranges = unescaped(set).replace("[:lower:]", "a-z").replace("[:upper:]", "A-Z");
  const between = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return [
    ...ranges.replace(/(.)-(.)/g, (_, a, b) => String.fromCharCode(...between(a.charCodeAt(0), b.charCodeAt(0)))),
  ];
}

async function inputOf(paths: string[], { files, streams }: Process): Promise<Buffer> {
  return paths.length > 0 ? Buffer.concat(paths.map((path) => files.read(path))) : streams.stdin.all();
}

/** A program that turns the bytes of files, or of its input, into others. */
function converter(convert: (input: Buffer, options: Options) => string | Buffer, leading = 0): Program {
  return async (args, process) => {
    const options = optionsOf(args);
    process.streams.stdout(convert(await inputOf(options.operands.slice(leading), process), options));
    return 0;
  };
}

const firstLines = filter("n", (lines, { flags }) => lines.slice(0, Number(flags.n ?? 10)));

/** With `-c` it does not wait for the end of its input. */
const head: Program = async (args, process) => {
  const { flags, operands } = optionsOf(args, "cn");
  if (flags.c === undefined) return firstLines(args, process);
  let wanted = Number(flags.c);
  for await (const chunk of operands.length > 0 ? [await inputOf(operands, process)] : process.streams.stdin) {
    process.streams.stdout(chunk.subarray(0, wanted));
    wanted -= chunk.length;
    if (wanted <= 0) break;
  }
  return 0;
};

function digest(algorithm: string): Program {
  return async (paths, process) => {
    for (const each of paths.length > 0 ? paths.map((path) => [path]) : [[]])
      process.streams.stdout(
        `${createHash(algorithm)
          .update(await inputOf(each, process))
          .digest("hex")}  ${each[0] ?? "-"}\n`,
      );
    return 0;
  };
}

const grep: Program = async (args, process) => {
  const { flags, operands } = optionsOf(args, "e");
  const expression = expressionOf(flags.e ?? operands.shift() ?? "", flags, "g");
  let hasMatch = false;
  const search = (input: Buffer, label: string): void => {
    const found = linesOf(input).filter((line) => line.search(expression) >= 0 !== "v" in flags);
    const parts = "o" in flags ? found.flatMap((line) => line.match(expression) ?? []) : found;
    if (!("q" in flags))
      process.streams.stdout(("c" in flags ? [found.length] : parts).map((line) => `${label}${line}\n`).join(""));
    hasMatch ||= found.length > 0;
  };
  if (operands.length === 0) search(await process.streams.stdin.all(), "");
  const isLabelled = operands.length > 1 && !("h" in flags);
  const hasFailed = eachPath(process, operands, plainly, (path) =>
    search(process.files.read(path), isLabelled ? `${path}:` : ""),
  );
  return hasFailed && !(hasMatch && "q" in flags) ? 2 : Number(!hasMatch);
};

/** It knows one command, which is `s`. */
const sed: Program = async (args, process) => {
  const { flags, operands } = optionsOf(args, "e");
  const script = flags.e ?? operands.shift() ?? "";
  const [, , pattern, replacement = "", modes] = /^s(.)((?:\\.|.)*?)\1((?:\\.|.)*?)\1(g?)$/.exec(script) ?? [];
  if (pattern === undefined) throw new Error(`unsupported command ${script}`);
  const expression = expressionOf(pattern, "E" in flags || "r" in flags ? { E: "" } : {}, modes);
  const replaced = (...groups: string[]): string =>
    replacement.replace(/&|\\(.)/g, (_, next = "0") => (/\d/.test(next) ? (groups[Number(next)] ?? "") : next));
  const lines = linesOf(await inputOf(operands, process)).map((line) => `${line.replace(expression, replaced)}\n`);
  ("i" in flags ? process.files.writer(operands[0] ?? "") : process.streams.stdout)(lines.join(""));
  return 0;
};

export const textPrograms: Record<string, Program> = {
  grep,
  sed,
  echo: printing((args) => {
    const flags = /^-[ne]+$/.test(args[0] ?? "") ? (args[0] ?? "") : "";
    const text = args.slice(Number(flags !== "")).join(" ");
    return (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n");
  }),
  printf: printing(([format = "", ...values]) => {
    const once = (): string =>
      unescaped(format).replace(/%([sd%])/g, (_, letter) => (letter === "%" ? letter : (values.shift() ?? "")));
    let text = once();
    while (values.length > 0 && /%[sd]/.test(format.replaceAll("%%", ""))) text += once();
    return text;
  }),
  seq: printing((args) => {
    const [first = 1, last = 0] = (args.length > 1 ? args : [1, ...args]).map(Number);
    return Array.from({ length: Math.min(last - first + 1, 1e6) }, (_, index) => `${first + index}\n`).join("");
  }),
  head,
  tail: filter("n", (lines, { flags }) => lines.slice(-Number(flags.n ?? 10))),
  sort: filter("", (lines, { flags }) => ("u" in flags ? [...new Set(lines)] : lines).sort()),
  uniq: filter("", (lines) => lines.filter((line, index) => line !== lines[index - 1])),
  cut: filter("cdf", (lines, { flags: { c, d = "\t", f = "" } }) =>
    lines.map((line) => {
      const separator = c ? "" : d;
      if (!line.includes(separator)) return line;
      return line
        .split(separator)
        .filter((_, index) => isListed(index + 1, c ?? f))
        .join(separator);
    }),
  ),
  wc: converter(
    (input, { flags }) =>
      `${"c" in flags ? input.length : (input.toString().match("w" in flags ? /\S+/g : /\n/g)?.length ?? 0)}\n`,
  ),
  md5sum: digest("md5"),
  sha256sum: digest("sha256"),
  base64: converter((input, { flags }) =>
    "d" in flags ? Buffer.from(input.toString(), "base64") : input.toString("base64").replace(/.{1,76}/g, "$&\n"),
  ),
  tr: converter((input, { flags, operands }) => {
    const [from = [], to = []] = operands.map(charactersOf);
    const changed = (each: string): string => ("d" in flags ? "" : (to[from.indexOf(each)] ?? to.at(-1) ?? each));
    return [...input.toString()].map((each) => (from.includes(each) ? changed(each) : each)).join("");
  }, 2),
};

import type { Program } from "../runtime/process.ts";
import { type Options, optionsOf } from "./options.ts";

/** A program that turns the lines of files, or of its input, into other lines. No lines at all is a failure only for grep. */
function filter(valued: string, change: (lines: string[], options: Options) => string[], leading = 0): Program {
  return async (args, { container, streams }) => {
    const options = optionsOf(
      args.map((arg) => arg.replace(/^-(?=\d)/, "-n")),
      valued,
    );
    const paths = options.operands.slice(leading);
    if ("f" in options.flags && valued === "n") return new Promise(() => {});
    const input =
      paths.length > 0 ? Buffer.concat(paths.map((path) => container.files.read(path))) : await streams.stdin.all();
    const lines = change(
      input
        .toString()
        .match(/.*\n|.+/g)
        ?.map((line) => line.replace("\n", "")) ?? [],
      options,
    );
    if (!("q" in options.flags)) streams.stdout(lines.map((line) => `${line}\n`).join(""));
    return Number(leading > 0 && lines.length === 0);
  };
}

export function printing(text: (...given: Parameters<Program>) => string): Program {
  return (args, process) => {
    process.streams.stdout(text(args, process));
    return 0;
  };
}

export const textPrograms: Record<string, Program> = {
  echo: printing((args) => (args[0] === "-n" ? args.slice(1).join(" ") : `${args.join(" ")}\n`)),
  printf: printing(([format = "", ...values]) =>
    format.replaceAll("\\n", "\n").replace(/%[sd]/g, () => values.shift() ?? ""),
  ),
  seq: printing((args) => {
    const [first = 1, last = 0] = (args.length > 1 ? args : [1, ...args]).map(Number);
    return Array.from({ length: Math.min(last - first + 1, 1e6) }, (_, index) => `${first + index}\n`).join("");
  }),
  grep: filter(
    "",
    (lines, { flags, operands: [pattern = ""] }) =>
      lines.filter((line) => new RegExp(pattern, "i" in flags ? "i" : "").test(line) !== "v" in flags),
    1,
  ),
  head: filter("n", (lines, { flags }) => lines.slice(0, Number(flags.n ?? 10))),
  tail: filter("n", (lines, { flags }) => lines.slice(-Number(flags.n ?? 10))),
  sort: filter("", (lines, { flags }) => ("u" in flags ? [...new Set(lines)] : lines).sort()),
  wc: filter("", (lines, { flags }) => [String("c" in flags ? lines.join("").length + lines.length : lines.length)]),
};

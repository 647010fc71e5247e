import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import type { Takes } from "../language/tables.ts";
import { hurryUntil } from "../language/waiting.ts";
import { Session } from "../objects/session.ts";
import { execute } from "./commands.ts";

/** Stands for a tab, which a feature could not show. */
const tab = "⇥";
/** Parts what one command has printed from the next. */
const separator = "␞";
/** Runs each of its arguments in a new shell. One exec for them all is far cheaper than one for each. */
const driver = `for each in "$@"; do
  printf ${separator}; printf ${separator} >&2; sh -c "$each"; printf ${separator}$?
done; printf ${separator} >&2`;

interface Entry {
  /** As it is written, with its prompts. */
  typed: string;
  answer: string;
}

function entriesOf(text: string): Entry[] {
  return `${text}\n`.split(/^(?=\$ )/m).map((entry) => {
    const [, typed, answer = ""] = /^(\$ .*\n(?:>(?: .*)?\n)*)([\s\S]*)/.exec(entry) ?? [];
    if (typed === undefined) throw new Mistake('a transcript starts with a command after "$ "');
    return { typed, answer };
  });
}

function commandOf({ typed }: Entry): string {
  return typed
    .replace(/^[$>] ?/gm, "")
    .replaceAll(tab, "\t")
    .trimEnd();
}

function shown(output: string, mark: string): string {
  const lines = output.replaceAll("\t", tab).match(/[^\n]*\n|[^\n]+/g) ?? [];
  return lines.map((line) => mark + (line.endsWith("\n") ? line : `${line} (no newline)\n`)).join("");
}

const transcript: Takes = { checkText: entriesOf, isVerbatim: true, isExpectation: true };

step("a shell in {string} gives this transcript:", transcript, async (world, target: string, text: string) => {
  const entries = entriesOf(text);
  const running = execute(world, target, ["sh", "-c", driver, "sh", ...entries.map(commandOf)]);
  await hurryUntil(await world.state(Session).time(), running);
  const { stdout, stderr, error } = await running;
  if (error !== undefined) throw new Error(`the shell did not run: ${error}`);
  const outputs = stdout.split(separator);
  const errors = stderr.split(separator);
  const problems = entries.flatMap(({ typed, answer }, index) => {
    const [output = "", code] = outputs.slice(2 * index + 1);
    const found = shown(output, "") + shown(errors[index + 1] ?? "", "! ") + (code === "0" ? "" : `[${code}]\n`);
    return found === answer ? [] : typed + shown(answer, "- ") + shown(found, "+ ");
  });
  if (problems.length > 0) throw new Error(`the transcript differs (- expected, + found):\n${problems.join("")}`);
});

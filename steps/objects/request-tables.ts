// What the tables of requests share, whether their rows are dry runs or follow one another.
import { messageOf, Unsupported } from "../../common/errors.ts";
import { expectThat } from "../language/comparing.ts";
import { Mistake } from "../language/mistakes.ts";
import type { Row } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { messageIn } from "./responses.ts";
import type { Response } from "./session.ts";

/** Reads `a = 1; b = 2` and `a: 1; b: 2`. */
export function pairsIn(cell = ""): [string, string][] {
  return (cell === "" ? [] : cell.split("; ")).map((pair) => {
    const [, name, value] = /^(.+?)(?: =|:) (.+)$/s.exec(pair) ?? [];
    if (name === undefined || value === undefined)
      throw new Mistake(`"${pair}" is not of the form name = value, or name: value`);
    return [name, value];
  });
}

export function expectSaying(world: World, { saying }: Row, response: Response): void {
  const message = messageIn(response);
  if (saying) expectThat(world.wording.says(message, saying), `a message with ${JSON.stringify(saying)}`, message);
}

/** Tries every row, so that a failure names all that are wrong. */
export async function tryEach<T>(
  rows: T[],
  labelOf: (row: T, index: number) => string,
  attempt: (row: T) => Promise<void>,
): Promise<void> {
  const problems: string[] = [];
  for (const [index, row] of rows.entries()) {
    try {
      await attempt(row);
    } catch (error) {
      if (error instanceof Mistake || error instanceof Unsupported) throw error;
      problems.push(`${labelOf(row, index)}: ${messageOf(error)}`);
    }
  }
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

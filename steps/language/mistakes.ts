/** The scenario itself is wrong, whatever the target does. No step waits for it to go away. */
export class Mistake extends Error {}

export function unknownName(what: string, name: string, choices: readonly string[]): Mistake {
  return new Mistake(`unknown ${what} "${name}": choose ${choices.join(", ")}`);
}

/** What an earlier step should have set up. */
export function provided<T>(value: T | undefined, byDoing: string): T {
  if (value === undefined) throw new Mistake(`no earlier step ${byDoing}`);
  return value;
}

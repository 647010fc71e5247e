/** An expression does not compile, or has no value. */
export class CelError extends Error {}

/** Unlike other errors, this one is not outweighed by the other side of `||` or `&&`. */
export class CostLimitError extends CelError {
  constructor() {
    super("operation cancelled: actual cost limit exceeded");
  }
}

/** A mistake in an expression's text. */
export class Mistake extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export function fail(message: string): never {
  throw new CelError(message);
}

export function attempt<T>(task: () => T): T | CelError {
  try {
    return task();
  } catch (error) {
    if (error instanceof CelError) return error;
    throw error;
  }
}

export function succeeds(task: () => unknown): boolean {
  return !(attempt(task) instanceof CelError);
}

function pointAt(source: string, { offset, message }: Mistake): string {
  const before = source.slice(0, offset).split("\n");
  const column = [...(before.at(-1) ?? "")].length;
  const line = source.split("\n")[before.length - 1];
  return `ERROR: <input>:${before.length}:${column + 1}: ${message}\n | ${line}\n | ${".".repeat(column)}^`;
}

const mostMistakesShown = 100;

export function reportOf(source: string, mistakes: readonly Mistake[]): CelError {
  const shown = mistakes.toSorted((a, b) => a.offset - b.offset).slice(0, mostMistakesShown);
  return new CelError(shown.map((mistake) => pointAt(source, mistake)).join("\n"));
}

/** The run cannot start or go on. The command prints the message as one line and exits 2. */
export class CannotRun extends Error {}

/** The target or the client cannot do what the scenario needs. The scenario is skipped with this reason. */
export class Unsupported extends Error {
  readonly capability: string;

  constructor(capability: string, reason: string) {
    super(reason);
    this.capability = capability;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A client refuses, or cannot go on. The message is for the user. */
export class ClientError extends Error {}

/** A clean-up has failed. The message says what is left in the cluster. */
export class LeftBehind extends Error {}

import { createHash } from "node:crypto";

/** A request and its answer. Credentials are hidden, and long bodies are trimmed. */
export interface Exchange {
  kind: "exchange";
  method: string;
  /** With the query. */
  path: string;
  /** Those that the scenario chose, and the content type of a body. */
  headers?: Record<string, string | string[]>;
  body?: unknown;
  /** The body is not all that was sent, so the request cannot be repeated from it. */
  isTrimmed?: boolean;
  /** It went without the run's credentials, with a certificate, or over another protocol. */
  manner?: string;
  /** The client under test sent it. Only the code of its answer is known. */
  isOfClient?: boolean;
  status?: number;
  warning?: string;
  answer?: unknown;
}

/** What a watch delivered, a command in a pod printed, or the client said. */
export interface Output {
  kind: "output";
  /** Such as `The client`. */
  source: string;
  /** The kubectl command that does the same, if there is one. */
  command?: string[];
  content: unknown;
}

/** `step` is an index among the scenario's steps. */
export type Happening = (Exchange | Output) & { step: number };

export interface ScenarioRecording {
  /** Of the steps as they were written then. */
  digest: string;
  happenings: Happening[];
}

/** Tells whether a recording still belongs to a scenario. */
export function digestOf(steps: readonly { text: string; argument?: unknown }[]): string {
  const written = JSON.stringify(steps.map(({ text, argument }) => [text, argument]));
  return createHash("sha256").update(written).digest("base64url").slice(0, 10);
}

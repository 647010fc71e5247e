import type { Deviations } from "../../../assumptions.ts";
import { Refused, type Wire } from "../../../connection.ts";
import type { Connection, Ledger, TargetOptions } from "../../../target.ts";

/** What each part of the pre-flight works with, and adds its results to. */
export interface Probe extends TargetOptions {
  wire: Wire;
  connection: Connection;
  ledger: Ledger;
  deviations: Deviations;
  findings: string[];
}

/** The body of a successful answer, or the refusal. Silence and the errors of a gateway are thrown. */
export function answerTo<T>(request: Promise<T>): Promise<T | Refused> {
  return request.catch((error) =>
    error instanceof Refused && ![502, 503, 504].includes(error.status) ? error : Promise.reject(error),
  );
}

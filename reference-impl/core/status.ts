import { isObject } from "../../common/json.ts";

export interface StatusCause {
  reason?: string;
  message?: string;
  field?: string;
}

export interface StatusDetails {
  name?: string;
  group?: string;
  kind?: string;
  uid?: string;
  causes?: StatusCause[];
  retryAfterSeconds?: number;
}

export interface Status {
  kind: "Status";
  apiVersion: "v1";
  metadata: { continue?: string };
  status: "Success" | "Failure";
  message?: string;
  reason?: string;
  details?: StatusDetails;
  code?: number;
}

/** A refusal by the API server, on either side of the wire. */
export class StatusError extends Error {
  readonly code: number;
  readonly reason: string;
  readonly details: StatusDetails | undefined;

  constructor(code: number, reason: string, message: string, details?: StatusDetails) {
    // Refusals are routine, and capturing a stack costs more than serving the request.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.code = code;
    this.reason = reason;
    this.details = details;
  }

  /** The error that a failed response stands for, whether or not its body is a Status. */
  static fromResponse(code: number, body: unknown): StatusError {
    if (!isObject(body) || body.kind !== "Status") {
      return new StatusError(code, "", typeof body === "string" ? body.trim() : JSON.stringify(body));
    }
    const status = body as unknown as Status;
    return new StatusError(status.code ?? code, status.reason ?? "", status.message ?? "", status.details);
  }

  toStatus(): Status {
    const { message, reason, details, code } = this;
    return {
      kind: "Status",
      apiVersion: "v1",
      metadata: {},
      status: "Failure",
      message,
      reason: reason || undefined,
      details,
      code,
    };
  }
}

export function hasCode(error: unknown, ...codes: number[]): error is StatusError {
  return error instanceof StatusError && codes.includes(error.code);
}

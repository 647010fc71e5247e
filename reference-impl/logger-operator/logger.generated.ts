// Generated from the definition loggers.example.com by `npm run logger-types`.
import { Api, type List } from "../client/api.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { KubeObject } from "../core/objects.ts";
import type { Transport } from "../core/transport.ts";

export interface Logger extends KubeObject {
  spec: {
    /** The name of the Deployment, and of its container. */
    name: string;
    /** Milliseconds between two log lines. */
    timeInterval: number;
    /** Where it is left out, the Deployment's count is left alone. */
    replicas?: number;
  };
  status?: {
    state?: "Available" | "Unavailable";
  };
}

export type LoggerList = List<Logger>;

export const loggers: Typed<Logger> = { apiVersion: "example.com/v1", kind: "Logger", plural: "loggers" };

export function loggersClient(transport: Transport): Api<Logger> {
  return new Api(transport, loggers);
}

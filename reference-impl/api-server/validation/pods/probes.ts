import type { Container, HTTPGetAction, LifecycleHandler, Probe } from "../../../core/api.generated.ts";
import { patternCheck } from "../../../core/names.ts";
import { invalid } from "../../field-errors.ts";
import { portNumber, portOrName } from "../formats.ts";
import {
  absent,
  type Check,
  eachUnindexed,
  fields,
  format,
  must,
  nonNegative,
  oneOf,
  type Problems,
  positive,
  present,
  type Table,
  union,
} from "../rules.ts";

const headerName: Check<string> = format(
  patternCheck(
    Number.POSITIVE_INFINITY,
    "[-A-Za-z0-9]+",
    "a valid HTTP header must consist of alphanumeric characters or '-'",
    "X-Header-Name",
  ),
);

const handlers: Table<Pick<Probe, "exec" | "httpGet" | "tcpSocket">> = {
  exec: fields({ command: present }),
  httpGet: fields<HTTPGetAction>({
    port: portOrName,
    scheme: oneOf("HTTP", "HTTPS"),
    httpHeaders: eachUnindexed((at, { name }) => headerName(at, name)),
  }),
  tcpSocket: fields({ port: portOrName }),
};

const probeHandler = union<Probe>("handler type", { ...handlers, grpc: fields({ port: portNumber }) });
const hookHandler = union<LifecycleHandler>("handler type", { ...handlers, sleep: () => undefined });

const timings = fields<Probe>({
  initialDelaySeconds: nonNegative,
  timeoutSeconds: nonNegative,
  periodSeconds: nonNegative,
  successThreshold: nonNegative,
  failureThreshold: nonNegative,
  terminationGracePeriodSeconds: positive,
});

const probe: Check<Probe> = (at, value) => value && [probeHandler(at, value), timings(at, value)];
const succeedsOnce = fields<Probe>({ successThreshold: must((count) => count === 1, "must be 1") });

const probes = fields<Container>({
  livenessProbe: [probe, succeedsOnce],
  readinessProbe: [
    probe,
    fields({ terminationGracePeriodSeconds: must(() => false, "must not be set for readinessProbes") }),
  ],
  startupProbe: [probe, succeedsOnce],
});

function hook(at: string, handler: LifecycleHandler | undefined, gracePeriod: number): Problems {
  if (!handler) return undefined;
  const seconds = Object.keys(handler).length === 1 ? handler.sleep?.seconds : undefined;
  const detail = `must be non-negative and less than terminationGracePeriodSeconds (${gracePeriod})`;
  return [
    hookHandler(at, handler),
    seconds !== undefined && (seconds < 0 || seconds > gracePeriod) && invalid(`${at}.sleep`, seconds, detail),
  ];
}

/** Of a container that runs as long as its pod. */
export function hooksAndProbes(at: string, container: Container, gracePeriod: number): Problems {
  return [
    hook(`${at}.lifecycle.postStart`, container.lifecycle?.postStart, gracePeriod),
    hook(`${at}.lifecycle.preStop`, container.lifecycle?.preStop, gracePeriod),
    probes(at, container),
  ];
}

const notForInit: Check<unknown> = absent("may not be set for init containers without restartPolicy=Always");

export const noHooksOrProbes = fields<Container>({
  lifecycle: notForInit,
  livenessProbe: notForInit,
  readinessProbe: notForInit,
  startupProbe: notForInit,
});

import { messageOf } from "../../common/errors.ts";
import type { Clock } from "../core/clock.ts";
import { parseDuration, quote } from "../core/go-text.ts";
import type { Random } from "../core/random.ts";
import { Signal } from "../core/signal.ts";
import { StatusError } from "../core/status.ts";
import { Admission } from "./admission/admission.ts";
import { pluginsFor } from "./admission/chain.ts";
import { Aggregator } from "./aggregation/aggregator.ts";
import { AuditLog, type AuditTrail } from "./audit.ts";
import { Catalog } from "./catalog.ts";
import { compactPeriodically } from "./compaction.ts";
import type { ServerContext } from "./context.ts";
import { customResources } from "./custom/resources.ts";
import { FlowControl } from "./flow-control/flow-control.ts";
import { errorMediaType } from "./negotiation.ts";
import { badRequest, internalError } from "./refusals.ts";
import { type ApiRequest, type Incoming, type Reply, requestOf, textReply } from "./request.ts";
import { route } from "./routes.ts";
import { accessOf } from "./security/access.ts";
import { Authentication, type Trust } from "./security/authentication.ts";
import { Authorization, AuthorizerFailed } from "./security/authorization.ts";
import { impersonated, impersonates } from "./security/impersonation.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store.ts";
import { warningHeaders } from "./warnings.ts";

export interface ServerOptions {
  kubelets?: ServerContext["kubelets"];
  dial?: ServerContext["dial"];
  clock: Clock;
  random: Random;
  store: Store;
  settings: Settings;
  trust: Trust;
  /** The server takes over storage that another one has used, and so knows nothing of its past. */
  isRestart?: boolean;
}

const longRunning: readonly string[] = ["attach", "exec", "log", "portforward", "proxy"];

function errorReply(thrown: unknown, { path, headers: { accept } }: Incoming): Reply {
  if (thrown instanceof AuthorizerFailed)
    return textReply(500, `Internal Server Error: ${quote(path)}: ${thrown.message}\n`);
  const error = thrown instanceof StatusError ? thrown : internalError(messageOf(thrown));
  const wait = error.details?.retryAfterSeconds;
  const headers: Reply["headers"] = wait ? { "retry-after": String(wait) } : {};
  return { status: error.code, object: error.toStatus(), mediaType: errorMediaType(accept), headers };
}

/** The API server without its network: authentication, audit, flow control, authorization, then the handler. */
export class ApiServer {
  readonly context: ServerContext;
  readonly #audit: AuditLog | undefined;

  constructor({ clock, random, store, settings, trust, isRestart, kubelets = new Map(), dial }: ServerOptions) {
    const stopping = new Signal();
    this.context = {
      clock,
      random,
      store,
      settings,
      stopping,
      kubelets,
      dial: dial ?? (() => "No route to host"),
      catalog: new Catalog(store, (definition) => customResources(definition, this.context), settings, stopping),
      aggregator: new Aggregator(store, clock, settings.standIns),
      admission: new Admission(pluginsFor(settings)),
      authentication: new Authentication(store, clock, settings, trust),
      authorization: new Authorization(store, clock, settings, stopping),
      flowControl: settings.flowControl
        ? new FlowControl(store, clock, settings.inFlight.reads + settings.inFlight.writes, stopping)
        : undefined,
      startRevision: isRestart ? store.revision : 0,
    };
    if (settings.compactionInterval) compactPeriodically(this.context, settings.compactionInterval);
    const { auditPolicy, auditLogPath } = settings;
    this.#audit = auditPolicy && auditLogPath ? new AuditLog(auditPolicy, auditLogPath, clock) : undefined;
  }

  /** Never rejects: whatever goes wrong becomes a Status. */
  async handle(incoming: Incoming): Promise<Reply> {
    const { authentication, authorization, random } = this.context;
    const auditId = incoming.headers["audit-id"] ?? random.uuid();
    const warnings = new Set<string>();
    const replyHeaders: ApiRequest["replyHeaders"] = { "audit-id": auditId, "cache-control": "no-cache, private" };
    let trail: AuditTrail | undefined;
    let reply: Reply;
    try {
      const user = incoming.user ?? (await authentication.userOf(incoming));
      const request = requestOf(incoming, user, warnings, replyHeaders);
      trail = this.#audit?.open(request, auditId);
      trail?.("RequestReceived");
      if (impersonates(request.headers)) request.user = await impersonated(user, request.headers, authorization);
      reply = await this.#withinDeadline(request);
    } catch (error) {
      reply = errorReply(error, incoming);
    }
    const { events } = reply;
    trail?.(events ? "ResponseStarted" : "ResponseComplete", reply);
    if (events && trail) reply.events = (send) => events(send).finally(() => trail("ResponseComplete", reply));
    reply.headers = Object.assign(replyHeaders, reply.headers);
    if (warnings.size > 0) reply.headers.warning = warningHeaders(warnings);
    return reply;
  }

  /** Ends every watch. */
  stop(): void {
    this.context.stopping.fire();
  }

  #serve(request: ApiRequest, limit: number): Promise<Reply> {
    const { authorization, flowControl } = this.context;
    const access = accessOf(request);
    const serve = async (): Promise<Reply> => {
      await authorization.require(access, request.annotations);
      return route(this.context, request);
    };
    // The cluster's own components would be exempt.
    const isExempt =
      flowControl === undefined || request.certificates === undefined || longRunning.includes(request.subresource);
    return isExempt ? serve() : flowControl.run(request, access, limit / 4, serve);
  }

  #withinDeadline(request: ApiRequest): Promise<Reply> {
    const { clock, settings } = this.context;
    if (request.verb === "watch" || longRunning.includes(request.subresource))
      return this.#serve(request, settings.requestTimeout);
    const text = request.query.get("timeout") || "0";
    const asked = parseDuration(text);
    if (asked === undefined)
      throw badRequest(`invalid timeout specified in the request URL - time: invalid duration ${quote(text)}`);
    const limit = asked > 0 ? Math.min(asked, settings.requestTimeout) : settings.requestTimeout;
    return new Promise((resolve, reject) => {
      const cancel = clock.after(limit, () => {
        request.isOverdue = true;
        reject(new StatusError(504, "Timeout", "Timeout: request did not complete within the allotted timeout", {}));
      });
      this.#serve(request, limit).then(resolve, reject).finally(cancel);
    });
  }
}

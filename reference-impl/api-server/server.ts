import { setMaxListeners } from "node:events";
import { messageOf } from "../../common/errors.ts";
import type { Clock } from "../core/clock.ts";
import { parseDuration, quote } from "../core/go-text.ts";
import type { Random } from "../core/random.ts";
import { StatusError } from "../core/status.ts";
import { Admission } from "./admission/admission.ts";
import { builtInPlugins } from "./admission/plugins.ts";
import { AuditLog, type AuditTrail } from "./audit.ts";
import { Catalog } from "./catalog.ts";
import type { ServerContext } from "./context.ts";
import { customResources } from "./custom/resources.ts";
import { errorMediaType } from "./negotiation.ts";
import { badRequest, internalError } from "./refusals.ts";
import { type ApiRequest, type Incoming, type Reply, requestInfo } from "./request.ts";
import { route } from "./routes.ts";
import { Security, type Trust } from "./security/security.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store.ts";

export interface ServerOptions {
  clock: Clock;
  random: Random;
  store: Store;
  settings: Settings;
  trust: Trust;
  /** The server takes over storage that another one has used, and so knows nothing of its past. */
  isRestart?: boolean;
}

const longRunning: readonly string[] = ["attach", "exec", "log", "portforward", "proxy"];

function errorReply(thrown: unknown, accept: string | undefined): Reply {
  const error = thrown instanceof StatusError ? thrown : internalError(messageOf(thrown));
  const wait = error.details?.retryAfterSeconds;
  const headers: Reply["headers"] = wait ? { "retry-after": String(wait) } : {};
  return { status: error.code, object: error.toStatus(), mediaType: errorMediaType(accept), headers };
}

/** A list or watch of one name is authorized as a request for that name. */
function selectedName({ verb, name, query }: ApiRequest): string {
  if (name !== "" || (verb !== "list" && verb !== "watch")) return name;
  return /(?:^|,)metadata\.name==?([^,\\]*)(?:,|$)/.exec(query.get("fieldSelector") ?? "")?.[1] ?? "";
}

/** The API server without its network: authentication, audit, authorization, then the handler, within a deadline. */
export class ApiServer {
  readonly context: ServerContext;
  readonly #stop = new AbortController();
  readonly #audit: AuditLog | undefined;

  constructor({ clock, random, store, settings, trust, isRestart }: ServerOptions) {
    const stopping = this.#stop.signal;
    setMaxListeners(0, stopping);
    this.context = {
      clock,
      random,
      store,
      settings,
      stopping,
      catalog: new Catalog(store, (definition) => customResources(definition, this.context), stopping),
      admission: new Admission(builtInPlugins),
      security: new Security(store, clock, settings, trust),
      startRevision: isRestart ? store.revision : 0,
    };
    const { auditPolicy, auditLogPath } = settings;
    this.#audit = auditPolicy && auditLogPath ? new AuditLog(auditPolicy, auditLogPath, clock) : undefined;
  }

  /** Never rejects: whatever goes wrong becomes a Status. */
  async handle(incoming: Incoming): Promise<Reply> {
    const { security, random } = this.context;
    const auditId = incoming.headers["audit-id"] ?? random.uuid();
    const warnings = new Set<string>();
    let trail: AuditTrail | undefined;
    let reply: Reply;
    try {
      const user = security.authenticate(incoming);
      const request: ApiRequest = { ...incoming, ...requestInfo(incoming), user, warnings, annotations: {} };
      trail = this.#audit?.open(request, auditId);
      trail?.("RequestReceived");
      request.user = security.impersonate(user, request.headers);
      security.require({ ...request, name: selectedName(request) }, request.annotations);
      reply = await this.#withinDeadline(request);
    } catch (error) {
      reply = errorReply(error, incoming.headers.accept);
    }
    const { events } = reply;
    trail?.(events ? "ResponseStarted" : "ResponseComplete", reply);
    if (events && trail) reply.events = (send) => events(send).finally(() => trail("ResponseComplete", reply));
    reply.headers = { "audit-id": auditId, "cache-control": "no-cache, private", ...reply.headers };
    if (warnings.size > 0) reply.headers.warning = [...warnings].map((text) => `299 - ${quote(text)}`);
    return reply;
  }

  /** Ends every watch. */
  stop(): void {
    this.#stop.abort();
  }

  #withinDeadline(request: ApiRequest): Promise<Reply> {
    const { clock, settings } = this.context;
    if (request.verb === "watch" || longRunning.includes(request.subresource)) return route(this.context, request);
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
      route(this.context, request).then(resolve, reject).finally(cancel);
    });
  }
}

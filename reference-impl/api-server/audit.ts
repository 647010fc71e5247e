import { appendFileSync } from "node:fs";
import { parseYaml } from "../../common/yaml.ts";
import { type Clock, microTimestamp } from "../core/clock.ts";
import type { User } from "../core/objects.ts";
import type { Status } from "../core/status.ts";
import type { ApiRequest, Reply } from "./request.ts";
import { matchesPath } from "./security/access.ts";

interface Rule {
  level: "None" | "Metadata" | "Request" | "RequestResponse";
  users?: string[];
  userGroups?: string[];
  verbs?: string[];
  namespaces?: string[];
  resources?: { group?: string; resources?: string[]; resourceNames?: string[] }[];
  nonResourceURLs?: string[];
  omitStages?: string[];
}

export type Stage = "RequestReceived" | "ResponseStarted" | "ResponseComplete";
export type AuditTrail = (stage: Stage, reply?: Reply) => void;

function allows(list: string[] | undefined, ...values: string[]): boolean {
  return !list?.length || values.some((value) => list.includes(value));
}

function matches(rule: Rule, request: ApiRequest): boolean {
  const { user, verb, plural, subresource } = request;
  if (!allows(rule.users, user.username) || !allows(rule.userGroups, ...user.groups) || !allows(rule.verbs, verb))
    return false;
  if (rule.nonResourceURLs)
    return !request.isResource && rule.nonResourceURLs.some((url) => matchesPath(url, request.path));
  if (!rule.namespaces && !rule.resources) return true;
  const names = subresource ? [`${plural}/${subresource}`, `*/${subresource}`, `${plural}/*`] : [plural];
  const covered = rule.resources?.some(
    ({ group = "", resources, resourceNames }) =>
      group === request.group && allows(resources, "*", ...names) && allows(resourceNames, request.name),
  );
  return request.isResource && allows(rule.namespaces, request.namespace) && (covered ?? true);
}

function sentObject({ body }: ApiRequest): unknown {
  try {
    return Buffer.isBuffer(body) ? JSON.parse(body.toString()) : body;
  } catch {
    return undefined;
  }
}

function responseStatus({ status: code, object }: Reply): unknown {
  const { kind, apiVersion: _, ...status } = (object ?? {}) as Status;
  return kind === "Status" ? { ...status, code } : { metadata: {}, code };
}

/** Writes a line of JSON for each stage of each request that the policy selects. */
export class AuditLog {
  readonly #policy: { rules?: Rule[]; omitStages?: string[] };
  readonly #path: string;
  readonly #clock: Clock;

  constructor(policy: string, path: string, clock: Clock) {
    this.#policy = parseYaml(policy) ?? {};
    this.#path = path;
    this.#clock = clock;
    appendFileSync(path, "");
  }

  /** Call it before impersonation: the policy goes by the real user. */
  open(request: ApiRequest, auditID: string): AuditTrail | undefined {
    const rule = this.#policy.rules?.find((each) => matches(each, request));
    if (rule === undefined || rule.level === "None") return undefined;
    const user: User = request.user;
    const received = microTimestamp(this.#clock.now());
    const { plural: resource, namespace, name, group: apiGroup, version: apiVersion, subresource } = request;
    const reference = Object.entries({ resource, namespace, name, apiGroup, apiVersion, subresource });
    return (stage, reply) => {
      if ([...(this.#policy.omitStages ?? []), ...(rule.omitStages ?? [])].includes(stage)) return;
      const event = {
        kind: "Event",
        apiVersion: "audit.k8s.io/v1",
        level: rule.level,
        auditID,
        stage,
        requestURI: request.query.size === 0 ? request.path : `${request.path}?${request.query}`,
        verb: request.verb,
        user,
        impersonatedUser: request.user === user ? undefined : request.user,
        sourceIPs: ["127.0.0.1"],
        userAgent: request.headers["user-agent"],
        objectRef: request.isResource ? Object.fromEntries(reference.filter(([, value]) => value)) : undefined,
        responseStatus: reply && responseStatus(reply),
        requestObject: reply && rule.level !== "Metadata" ? sentObject(request) : undefined,
        responseObject: rule.level === "RequestResponse" ? reply?.object : undefined,
        requestReceivedTimestamp: received,
        stageTimestamp: microTimestamp(this.#clock.now()),
        annotations: reply && request.annotations,
      };
      appendFileSync(this.#path, `${JSON.stringify(event)}\n`);
    };
  }
}

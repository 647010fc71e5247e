import type { MatchResources, NamedRuleWithOperations } from "../../core/api.generated.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import { matchesSelector } from "../../core/selectors.ts";
import type { Resource } from "../resource.ts";
import { lists } from "../security/access.ts";
import { writerOf } from "../verbs/writer.ts";
import type { Attempt } from "./admission.ts";

function covers(
  rule: NamedRuleWithOperations,
  { call, operation, name }: Attempt,
  { group, version, plural, namespaced }: Resource,
): boolean {
  const isNamed = (pattern: string): boolean => {
    const [whole = "", part = ""] = pattern.split("/");
    return lists([whole], plural) && lists([part], call.request.subresource);
  };
  return (
    lists(rule.operations, operation) &&
    lists(rule.apiGroups, group) &&
    lists(rule.apiVersions, version) &&
    lists([rule.scope ?? "*"], namespaced ? "Namespaced" : "Cluster") &&
    (rule.resources?.some(isNamed) ?? false) &&
    (rule.resourceNames?.includes(name) ?? true)
  );
}

export function namespaceOf({ call }: Attempt): KubeObject | undefined {
  return call.server.store.table("namespaces").get(call.namespace);
}

function isSelected({ namespaceSelector = {}, objectSelector = {} }: MatchResources, attempt: Attempt): boolean {
  const { call, object, old } = attempt;
  const namespace = call.resource.table === "namespaces" ? (object ?? old) : namespaceOf(attempt);
  return (
    (namespace === undefined || matchesSelector(namespaceSelector, namespace.metadata.labels)) &&
    [object, old].some((each) => each !== undefined && matchesSelector(objectSelector, each.metadata?.labels))
  );
}

/** The version in which a webhook or a policy wants to see the request, if it wants to at all. */
export function matchedVersion(match: MatchResources, attempt: Attempt): Resource | undefined {
  const { server, resource } = attempt.call;
  const firstCovered = (rules: NamedRuleWithOperations[] = []): Resource | undefined => {
    if (rules.some((rule) => covers(rule, attempt, resource))) return resource;
    if (match.matchPolicy === "Exact" || rules.length === 0) return undefined;
    const equivalents = [...server.catalog.served.values()].flatMap(
      (resources) => resources.get(resource.plural) ?? [],
    );
    return equivalents.find(
      (each) => each.table === resource.table && rules.some((rule) => covers(rule, attempt, each)),
    );
  };
  if (!isSelected(match, attempt) || firstCovered(match.excludeResourceRules)) return undefined;
  return match.resourceRules ? firstCovered(match.resourceRules) : resource;
}

export interface Review {
  /** The `request` of an AdmissionReview, without its uid. */
  request: { object: KubeObject | null; oldObject: KubeObject | null };
  /** Takes a changed object back into the version of the request, with its defaults. Throws `DecodeError`. */
  adopt(data: unknown): Promise<KubeObject>;
}

function optionsOf({ call: { request }, operation, options }: Attempt): unknown {
  if (operation === "CONNECT") return null;
  const [fieldManager, fieldValidation] = ["fieldManager", "fieldValidation"].map(
    (name) => request.query.get(name) ?? undefined,
  );
  const { dryRun, ...rest } = options ?? { dryRun: request.query.getAll("dryRun"), fieldManager, fieldValidation };
  const kind = `${operation[0]}${operation.slice(1).toLowerCase()}Options`;
  return { ...rest, dryRun: dryRun?.length ? dryRun : undefined, kind, apiVersion: "meta.k8s.io/v1" };
}

export async function reviewOf(attempt: Attempt, wanted: Resource): Promise<Review> {
  const { call, operation, name, dryRun } = attempt;
  const view = attempt.type || wanted === call.resource ? undefined : writerOf(call).view(wanted.apiVersion);
  const shown = async (object: KubeObject | undefined): Promise<KubeObject | null> =>
    object && view ? view.convert(object) : (object ?? null);
  const kindOf = (resource: Resource): unknown => ({
    ...splitApiVersion((attempt.type ?? resource).apiVersion),
    kind: (attempt.type ?? resource).kind,
  });
  const resourceOf = ({ group, version, plural }: Resource): unknown => ({ group, version, resource: plural });
  const subResource = call.request.subresource || undefined;
  const request = {
    ...{ kind: kindOf(wanted), resource: resourceOf(wanted), subResource },
    ...{
      requestKind: kindOf(call.resource),
      requestResource: resourceOf(call.resource),
      requestSubResource: subResource,
    },
    name: name || undefined,
    namespace: (call.resource.table === "namespaces" ? name : call.namespace) || undefined,
    operation,
    userInfo: call.request.user,
    object: await shown(attempt.object),
    oldObject: await shown(attempt.old),
    dryRun,
    options: optionsOf(attempt),
  };
  return {
    request,
    async adopt(data) {
      const type = attempt.type ?? wanted;
      const { object } = type.decode({ ...(data as KubeObject) });
      type.setDefaults(object);
      return view ? view.convertBack(object) : object;
    },
  };
}

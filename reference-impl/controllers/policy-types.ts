import { compareText } from "../../common/json.ts";
import { cel } from "../api-server/cel/index.ts";
import type { PublishedKind } from "../api-server/cel/type-warnings.ts";
import { validatingPolicies } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { ServerSchemas } from "../client/schemas.ts";
import type { NamedRuleWithOperations, ValidatingAdmissionPolicySpec } from "../core/api.generated.ts";
import { joinApiVersion } from "../core/objects.ts";

const mostKinds = 10;

/** A wildcard among the groups or versions leaves the whole rule unchecked. */
function versionsOf({ apiGroups = [], apiVersions = [] }: NamedRuleWithOperations): string[] {
  if ([...apiGroups, ...apiVersions].includes("*")) return [];
  return apiGroups.flatMap((group) => apiVersions.map((version) => joinApiVersion(group, version)));
}

async function matchedKinds(
  { matchConstraints }: ValidatingAdmissionPolicySpec,
  schemas: ServerSchemas,
): Promise<PublishedKind[]> {
  const kinds = new Map<string, PublishedKind>();
  for (const rule of matchConstraints?.resourceRules ?? []) {
    for (const apiVersion of versionsOf(rule)) {
      for (const resource of rule.resources ?? []) {
        const found = await schemas.findKind(apiVersion, (_, plural) => plural === resource);
        if (found && kinds.size < mostKinds) kinds.set(`${apiVersion} ${found.kind}`, { apiVersion, ...found });
      }
    }
  }
  return [...kinds].sort(([a], [b]) => compareText(a, b)).map(([, kind]) => kind);
}

async function parameterKind(
  { paramKind }: ValidatingAdmissionPolicySpec,
  schemas: ServerSchemas,
): Promise<PublishedKind | undefined> {
  if (!paramKind?.apiVersion) return undefined;
  const found = await schemas.findKind(paramKind.apiVersion, (kind) => kind === paramKind.kind);
  return found && { apiVersion: paramKind.apiVersion, ...found };
}

/** Checks each validating policy against the schemas of the kinds that it matches, and reports in its status. */
export function checkPolicyTypes(manager: Manager): void {
  const informer = manager.informer(validatingPolicies);
  const queue = manager.control(async () => {
    for (const policy of informer.lister.list()) {
      const { metadata, spec, status } = policy;
      if (status?.observedGeneration === metadata.generation) continue;
      const schemas = new ServerSchemas(manager.transport);
      const expressionWarnings = cel().typeWarnings(
        spec,
        await matchedKinds(spec, schemas),
        await parameterKind(spec, schemas),
      );
      const checked = { ...status, observedGeneration: metadata.generation, typeChecking: { expressionWarnings } };
      await manager.api(validatingPolicies).update({ ...policy, status: checked }, "status");
    }
  }, 1);
  informer.onChange(() => queue.add("all"));
}

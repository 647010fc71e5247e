import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { choice, parameter } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { createAll, fieldsIn } from "../objects/manifests.ts";
import { awaitMarker, markerRefusal, markerRule, ownNamespace } from "./marker.ts";

class Policies {
  kind = "";
  markers = 0;
}

const usualRule = {
  operations: ["CREATE", "UPDATE"],
  apiGroups: [""],
  apiVersions: ["v1"],
  resources: ["pods", "secrets"],
};

parameter("policy", /(Validating|Mutating)AdmissionPolicy/, (sort) => `${sort}AdmissionPolicy`);

async function createPolicy(world: World, name: string, given: unknown): Promise<void> {
  const { kind } = world.state(Policies);
  const usual = {
    matchConstraints: { namespaceSelector: ownNamespace(world), resourceRules: [usualRule] },
    ...(kind.startsWith("Mutating") && { reinvocationPolicy: "Never" }),
  };
  await createAll(world, [{ kind, metadata: { name }, spec: mergePatch(usual, given) }]);
}

async function createBinding(world: World, name: string, given: unknown = {}): Promise<void> {
  const { kind } = world.state(Policies);
  const usual = { policyName: name, ...(kind.startsWith("Validating") && { validationActions: ["Deny"] }) };
  await createAll(world, [{ kind: `${kind}Binding`, metadata: { name }, spec: mergePatch(usual, given) }]);
}

async function awaitPolicies(world: World): Promise<void> {
  const policies = world.state(Policies);
  const marker = world.expand(`$ID-marker-${++policies.markers}`);
  const annotation = `[JSONPatch{op: "add", path: "/metadata/annotations", value: {"marker": "${marker}"}}]`;
  const marking: JsonObject = policies.kind.startsWith("Validating")
    ? { validations: [{ expression: "false", reason: markerRefusal.reason }] }
    : { mutations: [{ patchType: "JSONPatch", jsonPatch: { expression: annotation } }] };
  await createPolicy(world, marker, {
    ...marking,
    matchConstraints: { resourceRules: [markerRule], objectSelector: { matchLabels: { marker } } },
  });
  await createBinding(world, marker);
  await awaitMarker(world, marker);
}

async function definePolicy(world: World, kind: string, spec: string): Promise<void> {
  world.state(Policies).kind = kind;
  // Off by default, so discovery's preferred version of the group does not list them.
  for (const [suffix, plural] of kind.startsWith("Mutating")
    ? [
        ["", "ies"],
        ["Binding", "ybindings"],
      ]
    : [])
    world.state(Addresses).define({
      apiVersion: "admissionregistration.k8s.io/v1beta1",
      kind: kind + suffix,
      plural: `mutatingadmissionpolic${plural}`,
      namespaced: false,
    });
  await createPolicy(world, world.expand("$ID"), parseYaml(spec));
}

step("a {policy} with:", definePolicy);
choice("bound", { bound: true, "not bound": false });

step("the policy is {bound}( with:)", async (world, isBound: boolean, spec?: string) => {
  if (world.state(Policies).kind === "") throw new Mistake("no earlier step described a policy");
  if (isBound) await createBinding(world, world.expand("$ID"), fieldsIn(spec));
  else if (spec !== undefined) throw new Mistake("a policy that is not bound has no binding to describe");
  await awaitPolicies(world);
});

import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parameter, step } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { createAll } from "../objects/requests.ts";
import { awaitMarker, markerRule, ownNamespace } from "./marker.ts";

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

function createPolicy(world: World, name: string, given: unknown): Promise<void> {
  const { kind } = world.state(Policies);
  const usual = {
    matchConstraints: { namespaceSelector: ownNamespace(world), resourceRules: [usualRule] },
    ...(kind.startsWith("Mutating") && { reinvocationPolicy: "Never" }),
  };
  return createAll(world, [{ kind, metadata: { name }, spec: mergePatch(usual, given) }]);
}

function createBinding(world: World, name: string, given: unknown = {}): Promise<void> {
  const { kind } = world.state(Policies);
  const usual = { policyName: name, ...(kind.startsWith("Validating") && { validationActions: ["Deny"] }) };
  return createAll(world, [{ kind: `${kind}Binding`, metadata: { name }, spec: mergePatch(usual, given) }]);
}

async function awaitPolicies(world: World): Promise<void> {
  const policies = world.state(Policies);
  const marker = world.expand(`$ID-marker-${++policies.markers}`);
  const refusal: JsonObject = policies.kind.startsWith("Validating")
    ? { validations: [{ expression: "false" }] }
    : {
        mutations: [
          { patchType: "JSONPatch", jsonPatch: { expression: '[JSONPatch{op: "remove", path: object.missing}]' } },
        ],
      };
  await createPolicy(world, marker, {
    ...refusal,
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

async function bind(world: World, spec = "{}"): Promise<void> {
  await createBinding(world, world.expand("$ID"), parseYaml(spec));
  await awaitPolicies(world);
}

step("a {policy} with:", definePolicy);
step("the policy is bound", bind);
step("the policy is bound with:", bind);
step("the policy is not bound", awaitPolicies);

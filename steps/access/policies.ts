import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { choice, parameter } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { createAll, fieldsIn } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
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

/** Before 1.36 they are off by default, and discovery's preferred version of the group does not list them. */
async function findMutatingKinds(world: World, kind: string): Promise<void> {
  const group = "admissionregistration.k8s.io";
  const listed = await world.state(Session).must({ method: "GET", path: `/apis/${group}/v1` });
  const isStable = (listed.resources as JsonObject[]).some((resource) => resource.kind === kind);
  const type = { apiVersion: `${group}/${isStable ? "v1" : "v1beta1"}`, namespaced: false };
  world.state(Addresses).define({ ...type, kind, plural: "mutatingadmissionpolicies" });
  world.state(Addresses).define({ ...type, kind: `${kind}Binding`, plural: "mutatingadmissionpolicybindings" });
}

async function definePolicy(world: World, kind: string, spec: string): Promise<void> {
  world.state(Policies).kind = kind;
  if (kind.startsWith("Mutating")) await findMutatingKinds(world, kind);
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

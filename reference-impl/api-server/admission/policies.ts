import { messageOf } from "../../../common/errors.ts";
import type { JsonObject } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type {
  MutatingAdmissionPolicy,
  Mutation,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
  Validation,
} from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { jsonPatch } from "../../core/patch/json-patch.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { StatusError } from "../../core/status.ts";
import { merge } from "../apply/merge.ts";
import { cel } from "../cel/index.ts";
import { refused } from "../refusals.ts";
import type { Resource } from "../resource.ts";
import { type Attempt, nameOf, type Plugin } from "./admission.ts";
import { matchedVersion, reviewOf } from "./matching.ts";
import type { Scope } from "./scope.ts";

type Policy = ValidatingAdmissionPolicy & MutatingAdmissionPolicy;

interface Bound {
  policy: Policy;
  binding: ValidatingAdmissionPolicyBinding;
  wanted: Resource;
}

interface Violation {
  message: string;
  reason?: string;
}

const group = "admissionregistration.k8s.io";
const codes: Record<string, number> = { Unauthorized: 401, Forbidden: 403, RequestEntityTooLarge: 413, Invalid: 422 };

function handler(sort: string): Plugin["handles"] {
  return ({ call: { server, resource } }) =>
    server.store.table(`${sort}admissionpolicybindings.${group}`).size > 0 &&
    !(resource.group === group && resource.plural.includes("admissionpolic"));
}

function* boundPolicies(sort: string, attempt: Attempt): Generator<Bound> {
  const { store } = attempt.call.server;
  const bindings = store.table(`${sort}admissionpolicybindings.${group}`).list() as ValidatingAdmissionPolicyBinding[];
  for (const policy of store.table(`${sort}admissionpolicies.${group}`).list() as Policy[]) {
    const wanted = matchedVersion(policy.spec.matchConstraints ?? {}, attempt);
    for (const binding of bindings.filter(({ spec }) => spec.policyName === policy.metadata.name))
      if (wanted && matchedVersion(binding.spec.matchResources ?? {}, attempt)) yield { policy, binding, wanted };
  }
}

/** The policy runs once for each. */
function parametersOf({ policy, binding }: Bound, { call }: Attempt): (KubeObject | undefined)[] {
  const { paramKind } = policy.spec;
  const { paramRef } = binding.spec;
  if (paramKind === undefined || paramRef === undefined) return [undefined];
  const resource = [...(call.server.catalog.served.get(paramKind.apiVersion ?? "")?.values() ?? [])].find(
    ({ kind }) => kind === paramKind.kind,
  );
  if (resource === undefined)
    throw new Error(
      `failed to configure policy: failed to find resource referenced by paramKind: '${paramKind.apiVersion}, Kind=${paramKind.kind}'`,
    );
  const found = call.server.store
    .table(resource.table)
    .list(resource.namespaced ? (paramRef.namespace ?? call.namespace) : "")
    .filter(({ metadata }) => metadata.name === paramRef.name || matchesSelector(paramRef.selector, metadata.labels));
  if (found.length > 0 || paramRef.parameterNotFoundAction !== "Deny") return found;
  throw new Error(
    "failed to configure binding: no params found for policy binding with `Deny` parameterNotFoundAction",
  );
}

function denial(attempt: Attempt, text: string, reason = "Invalid", code: number = codes[reason] ?? 422): StatusError {
  const { message, details } = refused(attempt.call.resource, nameOf(attempt), text, { causes: [{ message: text }] });
  return new StatusError(code, reason, message, details);
}

/** Other errors concern one expression. This one ends the policy. */
function unlessOutOfBudget<T>(handle: (error: unknown) => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof cel().OutOfBudget) throw error;
    return handle(error);
  };
}

async function violationOf(
  { expression, message, messageExpression, reason }: Validation,
  scope: Scope,
): Promise<Violation | undefined> {
  if ((await scope.evaluate(expression, "validation")) === true) return undefined;
  const computed =
    messageExpression && (await scope.evaluate(messageExpression, "message").catch(unlessOutOfBudget(() => undefined)));
  return {
    message: cel().usableMessage(computed) || message?.trim() || `failed expression: ${expression.trim()}`,
    reason,
  };
}

async function violationsOf(bound: Bound, attempt: Attempt): Promise<Violation[]> {
  const { metadata, spec } = bound.policy;
  const failed = (error: unknown): Violation | undefined =>
    spec.failurePolicy === "Ignore" ? undefined : { message: messageOf(error) };
  const found: (Violation | undefined)[] = [];
  try {
    for (const params of parametersOf(bound, attempt)) {
      const scope = new (cel().Scope)(attempt, await reviewOf(attempt, bound.wanted), spec, params);
      if (!(await scope.meetsConditions())) continue;
      const verdicts: (Violation | undefined)[] = [];
      for (const validation of spec.validations ?? [])
        verdicts.push(await violationOf(validation, scope).catch(unlessOutOfBudget(failed)));
      found.push(...verdicts);
      scope.renewBudget();
      for (const { key, valueExpression } of spec.auditAnnotations ?? []) {
        const value = await scope.evaluate(valueExpression, "annotation");
        if (value) attempt.call.request.annotations[`${metadata.name}/${key}`] = String(value);
      }
    }
  } catch (error) {
    found.push(failed(error));
  }
  return found.filter((violation) => violation !== undefined);
}

export const validatingPolicies: Plugin = {
  name: "ValidatingAdmissionPolicy",
  handles: handler("validating"),
  async validate(attempt) {
    const { warnings, annotations } = attempt.call.request;
    let first: StatusError | undefined;
    for (const bound of boundPolicies("validating", attempt)) {
      const policy = bound.policy.metadata.name;
      const binding = bound.binding.metadata.name;
      const validationActions = bound.binding.spec.validationActions ?? [];
      const who = `ValidatingAdmissionPolicy '${policy}' with binding '${binding}'`;
      for (const { message, reason } of await violationsOf(bound, attempt)) {
        if (validationActions.includes("Warn")) warnings.add(`Validation failed for ${who}: ${message}`);
        if (validationActions.includes("Audit"))
          annotations["validation.policy.admission.k8s.io/validation_failure"] ??= JSON.stringify([
            { message, policy, binding, validationActions },
          ]);
        if (validationActions.includes("Deny")) first ??= denial(attempt, `${who} denied request: ${message}`, reason);
      }
    }
    if (first !== undefined) throw first;
  },
};

async function mutated(
  { applyConfiguration, jsonPatch: patch }: Mutation,
  bound: Bound,
  attempt: Attempt,
  params: unknown,
): Promise<KubeObject> {
  const review = await reviewOf(attempt, bound.wanted);
  const scope = new (cel().Scope)(attempt, review, bound.policy.spec, params);
  const object = { ...review.request.object };
  const change = cel().fromCel(
    await scope.evaluate((patch ?? applyConfiguration)?.expression ?? "", patch ? "jsonPatch" : "applyConfiguration"),
  );
  return review.adopt(
    patch ? jsonPatch(object, change as JsonObject[]) : merge(object, change, (attempt.type ?? bound.wanted).shape),
  );
}

async function changeBy(bound: Bound, attempt: Attempt): Promise<KubeObject | undefined> {
  const { metadata, spec } = bound.policy;
  const own = { ...attempt };
  try {
    for (const params of parametersOf(bound, attempt)) {
      if (!(await new (cel().Scope)(own, await reviewOf(own, bound.wanted), spec, params).meetsConditions())) continue;
      for (const mutation of spec.mutations ?? []) own.object = await mutated(mutation, bound, own, params);
    }
  } catch (error) {
    const who = `policy '${metadata.name}' with binding '${bound.binding.metadata.name}'`;
    if (spec.failurePolicy !== "Ignore")
      throw denial(attempt, `${who} denied request: ${messageOf(error)}`, "Invalid", 403);
  }
  return own.object;
}

export const mutatingPolicies: Plugin = {
  name: "MutatingAdmissionPolicy",
  handles: (attempt) => {
    const { featureGates, minor } = attempt.call.server.settings;
    return (
      handler("mutating")(attempt) && (featureGates.get("MutatingAdmissionPolicy") ?? minor >= since.mutatingPolicies)
    );
  },
  async mutate(attempt, rounds) {
    for (const bound of attempt.object ? boundPolicies("mutating", attempt) : [])
      await rounds.invoke(bound.binding.metadata.uid, bound.policy.spec.reinvocationPolicy, attempt, () =>
        changeBy(bound, attempt),
      );
  },
};

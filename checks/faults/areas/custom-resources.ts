import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the table of definitions hides the stored version",
    file: "api-server/custom/definition",
    replace: ["(storage)`", "`"],
    caughtBy: "CRD-500",
  },
  {
    name: "unknown fields are stored",
    file: "api-server/custom/pruning",
    replace: ["schema[preserve] || schema.additionalProperties === true", "true"],
    caughtBy: "CRD-021",
  },
  {
    name: "defaults are not filled in on reading",
    file: "api-server/custom/resources",
    replace: ["setDefaults(object, schemaOf(definition, object.apiVersion));", ""],
    caughtBy: "CRD-023",
  },
  {
    name: "a stricter schema blocks every update",
    file: "api-server/custom/value-validation",
    replace: ["return isUnchanged(site)", "return false"],
    caughtBy: "CRD-025",
  },
  {
    name: "a list literal may mix types",
    file: "api-server/cel/literal-checks",
    replace: ["return odd ?", "return false ?"],
    caughtBy: "CRD-100",
  },
  {
    name: "a rule's fieldPath may lead nowhere",
    file: "api-server/custom/rule-paths",
    replace: ["return schema && length", "return length"],
    caughtBy: "CRD-101",
  },
  {
    name: "a rule's messageExpression is ignored",
    file: "api-server/custom/validation-rules",
    replace: ["usableMessage(computed) ?? ", ""],
    caughtBy: "CRD-102",
  },
  {
    name: "rules name a map's key like a field",
    file: "api-server/custom/rule-paths",
    replace: ["valuesOf(parent.schema) ?", "false ?"],
    caughtBy: "CRD-103",
  },
  {
    name: "the order of a set counts in a rule",
    file: "api-server/cel/data",
    replace: ['sort === "set"', "false"],
    caughtBy: "CRD-104",
  },
  {
    name: "a prerelease comes after its release",
    file: "api-server/cel/libraries/semver",
    replace: ["order(this.prerelease.length === 0, other.prerelease.length === 0)", "0"],
    caughtBy: "CRD-105",
  },
  {
    name: "an error is never outweighed in a rule",
    file: "api-server/cel/language/evaluator",
    replace: ["const first = this.#outcome(left)", "const first = this.evaluate(left)"],
    caughtBy: "CRD-106",
  },
  {
    name: "optionalOldSelf does not make a rule run on a create",
    file: "api-server/custom/validation-rules",
    replace: [" && !rule.optionalOldSelf", ""],
    caughtBy: "CRD-107",
  },
  {
    name: "a newer rule refuses values that an update keeps",
    file: "api-server/custom/validation-rules",
    replace: ["!isTransition && isUnchanged(site)", "false"],
    caughtBy: "CRD-108",
  },
  {
    name: "a rule's estimate ignores how long a list can be",
    file: "api-server/cel/language/estimate",
    replace: ["rounds.max * total", "total"],
    caughtBy: "CRD-120",
  },
  {
    name: "a rule's estimate counts once for a whole list",
    file: "api-server/custom/rule-definitions",
    replace: ["test.estimatedCost * times", "test.estimatedCost"],
    caughtBy: "CRD-121",
  },
  {
    name: "a rule may run for as long as it likes",
    file: "api-server/cel/language/meter",
    replace: ["this.cost > costLimit", "false"],
    caughtBy: "CRD-124",
  },
  {
    name: "the rules of an object share no budget",
    file: "api-server/cel/expression",
    replace: ["budget.remaining -= meter.cost", ""],
    caughtBy: "CRD-125",
  },
  {
    name: "rules with oldSelf are skipped",
    file: "api-server/custom/validation-rules",
    replace: ["old === null && !rule.optionalOldSelf", "true"],
    caughtBy: "CRD-024",
  },
  {
    name: "the status subresource also writes the spec",
    file: "api-server/custom/rules",
    replace: ["({ ...stored, status", "({ ...sent, status"],
    caughtBy: "CRD-027",
  },
  {
    name: "versions are ordered as text",
    file: "api-server/catalog",
    replace: ["compareVersions(a.version, b.version)", "compareText(a.version, b.version)"],
    caughtBy: "CRD-037",
  },
  {
    name: "a definition goes before its objects",
    file: "controllers/definitions",
    replace: ["!(await deleteObjects(manager, definition))", "false"],
    caughtBy: "CRD-039",
  },
  {
    name: "the default list kind is a plural",
    file: "api-server/custom/definition",
    replace: [
      "spec.names.listKind ||= spec.names.kind &&",
      'spec.names.listKind ||= spec.names.kind && spec.names.kind + "s" ||',
    ],
    caughtBy: "CRD-006",
  },
];

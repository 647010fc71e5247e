import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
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
];

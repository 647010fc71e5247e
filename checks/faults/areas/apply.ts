import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "an apply without a resourceVersion conflicts",
    file: "api-server/verbs/patch",
    replace: [
      "const uid = manifest.metadata?.uid;",
      'const uid = manifest.metadata?.uid; if (live && !manifest.metadata?.resourceVersion) throw conflict(resource, request.name, "modified");',
    ],
    caughtBy: "APL-010",
  },
  {
    name: "a status apply fails once there is a finalizer",
    file: "api-server/verbs/patch",
    replace: [
      "const uid = manifest.metadata?.uid;",
      'const uid = manifest.metadata?.uid; if (request.subresource && live.metadata.finalizers) throw conflict(resource, request.name, "modified");',
    ],
    caughtBy: "APL-046",
  },
  {
    name: "every apply is forced",
    file: "api-server/apply/field-manager",
    replace: ["!force && losers.length > 0", "false"],
    caughtBy: "APL-012",
  },
  {
    name: "a field that another manager shares is removed",
    file: "api-server/apply/field-manager",
    replace: [
      "owned = owned.union(fields);",
      "owned = fields === previous.fields ? owned : [...managers.values()].find((each) => each.manager === previous.manager).fields;",
    ],
    caughtBy: "APL-031",
  },
  {
    name: "keyed lists are replaced whole",
    file: "api-server/apply/merge",
    replace: ["shape.listKeys !== undefined && live.length > 0", "false"],
    caughtBy: "APL-017",
  },
  {
    name: "client-side apply never deletes",
    file: "core/patch/three-way",
    replace: ["member(wanted, key) === undefined", "false"],
    caughtBy: "APL-004",
  },
  {
    name: "a JSON patch skips its tests",
    file: "core/patch/json-patch",
    replace: ["!equal(read(locate(holder, path)) ?? null, value)", "false"],
    caughtBy: "APL-041",
  },
  {
    name: "a manifest may repeat a key",
    file: "api-server/apply/merge",
    replace: ["seen.has(step) ?", "false ?"],
    caughtBy: "APL-100",
  },
  {
    name: "an apply drops stored items that repeat a key",
    file: "api-server/apply/merge",
    replace: [
      "if (!appliedItems.has(liveSteps[nextLive]))",
      "if (!appliedItems.has(liveSteps[nextLive]) && liveSteps.indexOf(liveSteps[nextLive]) === nextLive)",
    ],
    caughtBy: "APL-101",
  },
  {
    name: "an update without a record clears it",
    file: "api-server/apply/field-manager",
    replace: ["sent !== undefined && (sent.length === 0", "sent === undefined || (sent.length === 0"],
    caughtBy: "APL-102",
  },
  {
    name: "every write is recorded as an apply",
    file: "api-server/apply/field-manager",
    replace: ['operation: "Update", apiVersion', 'operation: "Apply", apiVersion'],
    caughtBy: "APL-018",
  },
];

import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a plain update also writes the status",
    file: "api-server/verbs/update",
    replace: ['resource.subresources.has("status") ? withMember(sent, "status", old) : sent', "sent"],
    caughtBy: "API-019",
  },
  {
    name: "a status patch raises the generation",
    file: "api-server/verbs/update",
    replace: [
      'request.subresource !== "status" && rules.raisesGeneration',
      'request.subresource === "status" || rules.raisesGeneration',
    ],
    caughtBy: "API-021",
  },
  {
    name: "a dry-run delete deletes",
    file: "api-server/verbs/delete",
    replace: ["(options.dryRun ?? []).length > 0", "false"],
    caughtBy: "API-033",
  },
  {
    name: "a watch ignores its label selector",
    file: "api-server/verbs/watch",
    replace: ["const filter = filterOf(call);", "const filter = undefined;"],
    caughtBy: "API-042",
  },
  {
    name: "a list ignores its field selector",
    file: "api-server/verbs/filter",
    replace: ['request.query.get("fieldSelector")', "null"],
    caughtBy: "API-045",
  },
  {
    name: "an invalid Exact resourceVersion is answered with data",
    file: "api-server/verbs/list",
    replace: ["checkListOptions(call);", ""],
    caughtBy: "API-059",
  },
  {
    name: "a strategic merge patch is refused",
    file: "api-server/verbs/patch",
    replace: ["!isCustom || type !== patchTypes.strategic", "type !== patchTypes.strategic"],
    caughtBy: "API-011",
  },
  {
    name: "later pages show the present state",
    file: "api-server/verbs/list",
    replace: ["range(namespace, rv,", "range(namespace, Infinity,"],
    caughtBy: "API-044",
  },
  {
    name: "a stale resourceVersion is accepted",
    file: "api-server/verbs/update",
    replace: ["resourceVersion !== old.metadata.resourceVersion", "false"],
    caughtBy: "API-031",
  },
  {
    name: "a finalizer does not keep an object",
    file: "api-server/verbs/delete",
    replace: ["!object.metadata.finalizers?.length", "true"],
    caughtBy: "API-053",
  },
  {
    name: "a watch misses what happened before it opened",
    file: "api-server/verbs/watch",
    replace: ["table.since(from)", "[]"],
    caughtBy: "API-038",
  },
  {
    name: "a delete ignores its body",
    file: "api-server/verbs/delete",
    replace: ["isObject(value) ? value : {}", "{}"],
    caughtBy: "API-063",
  },
  {
    name: "a delete ignores the version that it must find",
    file: "api-server/verbs/delete",
    replace: ["resourceVersion !== metadata.resourceVersion", "false"],
    caughtBy: "API-063",
  },
  {
    name: "the delete of a collection ignores preconditions",
    file: "api-server/verbs/delete",
    replace: [
      "deleteObject(call, metadata.name, options)",
      "deleteObject(call, metadata.name, { ...options, preconditions: undefined })",
    ],
    caughtBy: "API-064",
  },
];

/** By verb, the Rule that must notice when the server ignores one of these options. */
const options: [verb: string, caughtBy: string, names: string[]][] = [
  [
    "list",
    "API-060",
    ["labelSelector", "fieldSelector", "limit", "continue", "resourceVersion", "resourceVersionMatch"],
  ],
  ["watch", "API-061", ["labelSelector", "fieldSelector", "resourceVersion"]],
  ...["create", "update", "patch"].map((verb): [string, string, string[]] => [
    verb,
    "API-062",
    ["dryRun", "fieldManager", "fieldValidation"],
  ]),
  ["delete", "API-063", ["dryRun", "gracePeriodSeconds", "propagationPolicy", "orphanDependents"]],
  [
    "deletecollection",
    "API-064",
    ["labelSelector", "fieldSelector", "limit", "dryRun", "gracePeriodSeconds", "propagationPolicy"],
  ],
];

const audit = "trail = this.#audit?.open(request, auditId);";
for (const [verb, caughtBy, names] of options)
  for (const name of names)
    faults.push({
      name: `${verb} ignores ${name}`,
      file: "api-server/server",
      replace: [
        audit,
        `if (request.verb === "${verb}" && request.certificates) request.query.delete("${name}"); ${audit}`,
      ],
      caughtBy,
    });

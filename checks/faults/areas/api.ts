import type { Fault } from "../fault.ts";
import { kindFaults } from "./api-kinds.ts";

export const faults: Fault[] = [
  ...kindFaults,
  {
    name: "kinds of one name share their objects",
    file: "api-server/custom/resources",
    replace: ["table: metadata.name,", 'table: metadata.name.replace(".other.", "."),'],
    caughtBy: "API-524",
  },
  {
    name: "the kinds of 1.37 are not served",
    file: "api-server/description",
    replace: ["minor >= since.newerKinds && newer.resources", "false"],
    caughtBy: "API-500",
  },
  {
    name: "a migration never ends",
    file: "controllers/storage-migration",
    replace: ['report("Succeeded", true, "Succeeded");', ""],
    caughtBy: "API-508",
  },
  {
    name: "the store finds a key whatever its case",
    file: "api-server/store",
    replace: [
      "return this.#objects.get(key);",
      "return this.#objects.get(key) ?? this.#objects.get(key.toLowerCase());",
    ],
    caughtBy: "API-520",
  },
  {
    name: "a create keeps its deletionTimestamp",
    file: "api-server/verbs/create",
    replace: ['["deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"]', '["selfLink"]'],
    caughtBy: "API-521",
  },
  {
    name: "the deletion of a collection ignores finalizers",
    file: "api-server/verbs/delete",
    replace: [
      "await deleteObject(call, metadata.name, options);",
      "call.server.store.remove(call.resource.table, keyOf({ metadata }));",
    ],
    caughtBy: "API-522",
  },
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
    replace: ["table.history.since(from)", "[]"],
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
  {
    name: "a status write ignores its resourceVersion",
    file: "api-server/verbs/update",
    replace: [
      'if (resourceVersion && resourceVersion !== "0")',
      'if (resourceVersion && resourceVersion !== "0" && !arguments[0].request.subresource)',
    ],
    caughtBy: "API-110",
  },
  {
    name: "an Eviction takes the Pod of its body",
    file: "api-server/actions/eviction",
    replace: ['checkUrlName(call, metadata.name, "Eviction");', ""],
    caughtBy: "API-111",
  },
  {
    name: "a quantity is stored as it is sent",
    file: "api-server/codec/typed",
    replace: ["return storedSpelling(", "return String("],
    caughtBy: "API-121",
  },
  {
    name: "a caller's own X-Remote-Group reaches an extension server",
    file: "api-server/aggregation/proxy",
    replace: ["[...(user.groups ?? [])]", '[...user.groups, headers["x-remote-group"] ?? "none"]'],
    caughtBy: "API-230",
  },
  {
    name: "a caller's token reaches an extension server",
    file: "api-server/aggregation/proxy",
    replace: ["|authorization|", "|"],
    caughtBy: "API-230",
  },
  {
    name: "any certificate will do for an extension server",
    file: "core/service-routing",
    replace: ["!spec.insecureSkipTLSVerify", "false"],
    caughtBy: "API-230",
  },
  {
    name: "an API whose server is gone is listed as current",
    file: "api-server/aggregation/discovery",
    replace: ['entries ? "Current" : "Stale"', '"Current"'],
    caughtBy: "API-231",
  },
  {
    name: "an extension server is taken to answer",
    file: "controllers/api-services",
    replace: ['unavailable("FailedDiscoveryCheck"', 'unavailable("Passed"'],
    caughtBy: "API-232",
  },
  {
    name: "a deleted definition keeps its APIService",
    file: "controllers/api-services",
    replace: ["return !isServed &&", "return false &&"],
    caughtBy: "API-233",
  },
  {
    name: "a namespace goes while an API cannot be asked",
    file: "controllers/namespaces",
    replace: [" && remains.unknown.length === 0", ""],
    caughtBy: "API-234",
  },
  {
    name: "compaction forgets nothing",
    file: "api-server/compaction",
    replace: [".compact(revision)", ".compact(0)"],
    caughtBy: "API-221",
  },
  {
    name: "a deleted VolumeAttributesClass is never let go",
    file: "controllers/storage/protection",
    replace: ["namesInUse().includes(metadata.name)", "true"],
    caughtBy: "API-200",
  },
  {
    name: "a group prefers a version that it lacks",
    file: "api-server/discovery/discovery",
    replace: [
      "preferredVersion: versions[0]",
      'preferredVersion: name === "policy" ? { groupVersion: "policy/v0" } : versions[0]',
    ],
    caughtBy: "API-211",
  },
  {
    name: "a dry run of a subresource is stored",
    file: "api-server/verbs/update",
    replace: ["else if (!attributes.dryRun)", "else if (!attributes.dryRun || request.subresource)"],
    caughtBy: "API-300",
  },
  {
    name: "a scale's resourceVersion is ignored",
    file: "api-server/verbs/scale",
    replace: ["scale.metadata.resourceVersion || ", ""],
    caughtBy: "API-301",
  },
  {
    name: "a scale's uid is ignored",
    file: "api-server/verbs/scale",
    replace: ["checkUid(call, scale.metadata.uid, live);", ""],
    caughtBy: "API-302",
  },
  {
    name: "a status is not validated",
    file: "api-server/verbs/update",
    replace: ["judge(call, part, settled, old, context);", "isPart || judge(call, part, settled, old, context);"],
    caughtBy: "API-303",
  },
  {
    name: "an update of a scale leaves no record of its manager",
    file: "api-server/verbs/scale",
    replace: [
      "await recordUpdate(live, withReplicas(call, clone(live), replicas), writerOf(call))",
      "withReplicas(call, clone(live), replicas)",
    ],
    caughtBy: "API-305",
  },
  {
    name: "an apply to a status creates the object",
    file: "api-server/verbs/update",
    replace: [' || request.subresource !== "")\n', ")\n"],
    caughtBy: "API-306",
  },
  {
    name: "a custom scale's dry run is stored",
    file: "api-server/verbs/update",
    replace: [
      "else if (!attributes.dryRun)",
      "else if (!attributes.dryRun || (resource.definition && request.subresource))",
    ],
    caughtBy: "API-310",
  },
  {
    name: "a JSON patch ignores its resourceVersion",
    file: "api-server/verbs/patch",
    replace: [
      "object.metadata.resourceVersion ||= live?.metadata.resourceVersion;",
      "if (sent.type === patchTypes.json || !object.metadata.resourceVersion) object.metadata.resourceVersion = live?.metadata.resourceVersion;",
    ],
    caughtBy: "API-710",
  },
  {
    name: "a patch of a status leaves no record of its manager",
    file: "api-server/verbs/patch",
    replace: [
      "return recordUpdate(live, object, writerOf(call));",
      "return request.subresource ? object : recordUpdate(live, object, writerOf(call));",
    ],
    caughtBy: "API-711",
  },
  {
    name: "every apply to a status is forced",
    file: "api-server/verbs/patch",
    replace: ['flag(request.query, "force")', 'flag(request.query, "force") || request.subresource === "status"'],
    caughtBy: "API-712",
  },
  {
    name: "a patch of an object also writes its status",
    file: "api-server/verbs/update",
    replace: [
      'resource.subresources.has("status") ?',
      'resource.subresources.has("status") && request.verb !== "patch" ?',
    ],
    caughtBy: "API-713",
  },
  {
    name: "a scale does not raise the generation",
    file: "api-server/verbs/update",
    replace: ['request.subresource !== "status" &&', 'request.subresource === "" &&'],
    caughtBy: "API-714",
  },
  {
    name: "a scale may name another object",
    file: "api-server/verbs/scale",
    replace: ["checkName(call, scale);", ""],
    caughtBy: "API-716",
  },
  {
    name: "a write to a subresource that changes nothing is stored",
    file: "api-server/verbs/update",
    replace: ["if (equal(withoutTimes(stored)", "if (!request.subresource && equal(withoutTimes(stored)"],
    caughtBy: "API-717",
  },
  {
    name: "an apply that creates ignores its dry run",
    file: "api-server/verbs/create",
    replace: ["dryRun: isDryRun(request)", 'dryRun: request.verb !== "patch" && isDryRun(request)'],
    caughtBy: "API-718",
  },
  {
    name: "a dry run that removes the last finalizer deletes",
    file: "api-server/verbs/update",
    replace: ["!attributes.dryRun && isReleased", "isReleased"],
    caughtBy: "API-719",
  },
  {
    name: "the deletion of a collection takes a broken selector for none",
    file: "api-server/verbs/filter",
    replace: [
      "throw error instanceof",
      'if (request.verb === "deletecollection") return undefined; throw error instanceof',
    ],
    caughtBy: "API-720",
  },
  {
    name: "remainingItemCount is always 1",
    file: "api-server/verbs/list",
    replace: ["remainingItemCount = count - limit", "remainingItemCount = 1"],
    caughtBy: "API-220",
  },
  {
    name: "a later page forgets its label selector",
    file: "api-server/verbs/filter",
    replace: [
      'request.query.get("labelSelector") ?? ""',
      '(!request.query.has("continue") && request.query.get("labelSelector")) || ""',
    ],
    caughtBy: "API-721",
  },
  {
    name: "an update's edits to managedFields are dropped",
    file: "api-server/verbs/update",
    replace: [
      "recordUpdate(live, clone(sent), writerOf(call))",
      "recordUpdate(live, clone({ ...sent, metadata: { ...sent.metadata, managedFields: undefined } }), writerOf(call))",
    ],
    caughtBy: "API-722",
  },
  {
    name: "a scale passes validating admission by",
    file: "api-server/verbs/scale",
    replace: ["await server.admission.validate({ ...attributes, object: scale, type: scaleType });", ""],
    caughtBy: "API-723",
  },
  {
    name: "a custom object's deletion ignores the policy for dependents",
    file: "api-server/verbs/delete",
    replace: ['resource.table !== "events"', 'resource.table !== "events" && !resource.definition'],
    caughtBy: "API-724",
  },
  {
    name: "a strategic merge patch is never strict",
    file: "api-server/verbs/patch",
    replace: [
      "strictComplaint(request, patch.duplicates, unknown)",
      "patch.type === patchTypes.strategic ? undefined : strictComplaint(request, patch.duplicates, unknown)",
    ],
    caughtBy: "API-730",
  },
  {
    name: "a StatefulSet's scale ignores its resourceVersion",
    file: "api-server/verbs/scale",
    replace: ["= scale.metadata.resourceVersion ||", '= (kind !== "StatefulSet" && scale.metadata.resourceVersion) ||'],
    caughtBy: "API-731",
  },
  {
    name: "a pod's status ignores its resourceVersion",
    file: "api-server/verbs/update",
    replace: [
      "checkVersion(call, sent, old);",
      'if (resource.kind !== "Pod" || request.subresource !== "status") checkVersion(call, sent, old);',
    ],
    caughtBy: "API-732",
  },
  {
    name: "a dry run of a resize is stored",
    file: "api-server/verbs/update",
    replace: ["dryRun: isDryRun(request)", 'dryRun: request.subresource !== "resize" && isDryRun(request)'],
    caughtBy: "API-733",
  },
  {
    name: "an eviction ignores its grace period",
    file: "api-server/actions/eviction",
    replace: ["{ ...deleteOptions, preconditions:", "{ preconditions:"],
    caughtBy: "API-734",
  },
  {
    name: "a dry run of an eviction spends the budget",
    file: "api-server/actions/eviction",
    replace: ["metadata.name), dryRun);", "metadata.name), false);"],
    caughtBy: "API-735",
  },
  {
    name: "a container's workingDir is not stored",
    file: "api-server/verbs/create",
    replace: [
      "object.metadata.resourceVersion = attributes.dryRun",
      "delete object.spec?.containers?.[0].workingDir; object.metadata.resourceVersion = attributes.dryRun",
    ],
    caughtBy: "API-700",
  },
  {
    name: "JSON is sent as plain text",
    file: "api-server/http/exchange",
    replace: [
      'headers["content-type"] = mediaType;',
      'headers["content-type"] = mediaType === json ? "text/plain; charset=utf-8" : mediaType;',
    ],
    caughtBy: "API-013",
  },
  {
    name: "a restart begins with an empty store",
    file: "cluster",
    replace: [
      "this.#server = this.#newServer(settings, true);",
      "this.store = new Store(this.clock, usualInstallation().store); this.#server = this.#newServer(settings, true);",
    ],
    caughtBy: "API-051",
  },
  {
    name: "a patch of a DeviceTaintRule writes its status",
    file: "api-server/verbs/update",
    replace: [
      'resource.subresources.has("status") ?',
      'resource.subresources.has("status") && resource.kind !== "DeviceTaintRule" ?',
    ],
    caughtBy: "API-502",
  },
  {
    name: "the API server has no cache for watches",
    file: "../adapters/targets/upstream/control-plane",
    replace: ['"--endpoint-reconciler-type=none",', '"--endpoint-reconciler-type=none", "--watch-cache=false",'],
    caughtBy: "API-043",
    isOnUpstream: true,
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

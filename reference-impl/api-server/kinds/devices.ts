import { equal } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type {
  DeviceClass,
  DeviceTaintRule,
  ResourceClaimSpec,
  ResourceClaimTemplate,
  ResourceSlice,
  ResourceV1ResourceClaim,
} from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { forbidden } from "../field-errors.ts";
import { claimSpec, claimStatus } from "../validation/device-claims.ts";
import { classSpec, sliceSpec, taintRuleSpec } from "../validation/devices.ts";
import { conditions } from "../validation/metadata.ts";
import { templateMetadata } from "../validation/pods/volumes.ts";
import { fixed, type Maybe, maxItems, type Problems, twiceOnUpdate } from "../validation/rules.ts";
import { dropGated, specChanged, statusAlone } from "./changes.ts";
import { column, table } from "./columns.ts";
import type { Kind, KindContext } from "./kind.ts";

const group = "resource.k8s.io";
const adminLabel = "resource.kubernetes.io/admin-access";

function wishesOf({
  devices,
}: ResourceClaimSpec): NonNullable<NonNullable<typeof devices.requests>[number]["exactly"]>[] {
  return (devices.requests ?? []).flatMap(({ exactly, firstAvailable = [] }) => [
    ...(exactly ? [exactly] : []),
    ...firstAvailable,
  ]);
}

function defaultClaim(spec: ResourceClaimSpec): void {
  for (const wish of wishesOf(spec)) {
    for (const toleration of wish.tolerations ?? []) toleration.operator ||= "Equal";
    wish.allocationMode ||= "ExactCount";
    if (wish.allocationMode === "ExactCount") wish.count ||= 1;
  }
}

function dropFromClaim(spec: ResourceClaimSpec): void {
  for (const wish of wishesOf(spec)) dropGated(wish, "capacity");
}

/** Only a namespace that is labelled for it may ask for a device that others use. */
function adminAccess(
  at: string,
  items: Maybe<{ adminAccess?: boolean }[]>,
  { metadata }: KubeObject,
  context: KindContext,
): Problems {
  const index = items?.findIndex((item) => item.adminAccess) ?? -1;
  if (index < 0) return undefined;
  const own = [...context.stored("namespaces")].find((namespace) => namespace.metadata.name === metadata.namespace);
  const why = `admin access to devices requires the \`${adminLabel}: true\` label on the containing namespace`;
  return own?.metadata.labels?.[adminLabel] !== "true" && forbidden(`${at}[${index}].adminAccess`, why);
}

function adminRequests({ devices }: ResourceClaimSpec, object: KubeObject, context: KindContext): Problems {
  return adminAccess(
    "spec.devices.requests",
    devices.requests?.map(({ exactly }) => exactly ?? {}),
    object,
    context,
  );
}

export const deviceClasses: Kind<DeviceClass> = {
  resource: `deviceclasses.${group}`,
  returnsDeleted: true,
  prepare: ({ spec }, _, { minor }) => minor < since.extendedDeviceResources && dropGated(spec, "extendedResourceName"),
  validate: ({ spec }, old) => twiceOnUpdate(old, classSpec("spec", spec)),
  raisesGeneration: specChanged,
  columns: table<DeviceClass>(),
};

export const resourceClaims: Kind<ResourceV1ResourceClaim> = {
  resource: `resourceclaims.${group}`,
  returnsDeleted: true,
  setDefaults: ({ spec }) => defaultClaim(spec),
  prepare: ({ spec }) => dropFromClaim(spec),
  validate: (claim, old, context) => [
    !old && adminRequests(claim.spec, claim, context),
    fixed("", claim, old, "spec"),
    twiceOnUpdate(old, claimSpec("spec", claim.spec)),
  ],
  parts: {
    status: {
      select: statusAlone,
      prepare({ status }) {
        dropGated(status.allocation, "allocationTimestamp");
        for (const device of status.devices ?? []) dropGated(device, "shareID");
        for (const result of status.allocation?.devices.results ?? [])
          dropGated(result, "shareID", "consumedCapacity", "bindingConditions", "bindingFailureConditions");
      },
      validate: (claim, old = claim, context) => [
        !equal(claim.status.allocation, old.status.allocation) &&
          adminAccess("status.allocation.devices.results", claim.status.allocation?.devices.results, claim, context),
        claimStatus(claim, old),
      ],
    },
  },
  columns: table<ResourceV1ResourceClaim>(
    column("State", ({ metadata, status }) => {
      const states = [
        metadata.deletionTimestamp && "deleted",
        status.allocation && "allocated",
        status.reservedFor && "reserved",
      ];
      return states.filter(Boolean).join(",") || "pending";
    }),
  ),
};

export const resourceClaimTemplates: Kind<ResourceClaimTemplate> = {
  resource: `resourceclaimtemplates.${group}`,
  returnsDeleted: true,
  setDefaults: ({ spec }) => defaultClaim(spec.spec),
  prepare: ({ spec }) => dropFromClaim(spec.spec),
  validate: (template, old, context) => [
    !old && adminRequests(template.spec.spec, template, context),
    fixed("", template, old, "spec"),
    twiceOnUpdate(old, [
      templateMetadata("spec.metadata", template.spec.metadata),
      claimSpec("spec.spec", template.spec.spec),
    ]),
  ],
  columns: table<ResourceClaimTemplate>(),
};

const sliceFields: Kind<ResourceSlice>["fields"] = {
  "spec.nodeName": ({ spec }) => spec.nodeName ?? "",
  "spec.driver": ({ spec }) => spec.driver,
};

export const resourceSlices: Kind<ResourceSlice> = {
  resource: `resourceslices.${group}`,
  returnsDeleted: true,
  prepare(slice, old, { minor, clock }) {
    const { metadata, spec } = slice;
    // A change counts even if it is in a field that is then dropped.
    if (old && specChanged(slice, old)) metadata.generation = (old.metadata.generation ?? 0) + 1;
    dropGated(spec, "perDeviceNodeSelection", "sharedCounters");
    for (const device of spec.devices ?? []) {
      dropGated(device, "consumesCounters", "nodeName", "nodeSelector", "allNodes", "allowMultipleAllocations");
      if (minor < since.deviceTaints) dropGated(device, "taints");
      for (const taint of device.taints ?? []) taint.timeAdded ??= timestamp(clock.now());
      dropGated(device, "bindsToNode", "bindingConditions", "bindingFailureConditions");
      for (const capacity of Object.values(device.capacity ?? {})) dropGated(capacity, "requestPolicy");
    }
  },
  validate: ({ spec }, old) => [
    sliceSpec("spec", spec),
    fixed("spec", spec, old?.spec, "driver", "nodeName"),
    fixed("spec.pool", spec.pool, old?.spec.pool, "name"),
  ],
  raisesGeneration: specChanged,
  fields: sliceFields,
  later: [[since.poolSelector, { fields: { ...sliceFields, "spec.pool.name": ({ spec }) => spec.pool.name } }]],
  columns: table<ResourceSlice>(
    column("Node", ({ spec }) => spec.nodeName ?? ""),
    column("Driver", ({ spec }) => spec.driver),
    column("Pool", ({ spec }) => spec.pool.name),
  ),
};

export const taintRules: Kind<DeviceTaintRule> = {
  resource: `devicetaintrules.${group}`,
  returnsDeleted: true,
  prepare({ spec: { taint } }, old, { clock }) {
    // The time is that of the present effect, unless the writer has chosen another.
    const isStale = old && taint.effect !== old.spec.taint.effect && taint.timeAdded === old.spec.taint.timeAdded;
    if (!taint.timeAdded || isStale) taint.timeAdded = timestamp(clock.now());
  },
  validate: ({ spec }) => taintRuleSpec("spec", spec),
  parts: {
    status: {
      select: statusAlone,
      validate: ({ status }) => [maxItems(8), conditions].map((rule) => rule("status.conditions", status.conditions)),
    },
  },
  raisesGeneration: specChanged,
  columns: table<DeviceTaintRule>(
    column("Key", ({ spec }) => spec.taint.key),
    column("Value", ({ spec }) => spec.taint.value ?? ""),
    column("Effect", ({ spec }) => spec.taint.effect),
  ),
};

import { equal } from "../../../common/json.ts";
import type { LimitRange, ResourceQuota } from "../../core/api.generated.ts";
import { invalid } from "../field-errors.ts";
import { limitRangeSpec, quotaSpec, quotaStatus, quotaWarnings } from "../validation/quotas.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { roundAmounts } from "./volume-defaults.ts";

export const limitRanges: Kind<LimitRange> = {
  resource: "limitranges",
  createsOnUpdate: true,
  setDefaults({ spec }) {
    for (const limit of spec.limits ?? [])
      roundAmounts(limit.max, limit.min, limit.default, limit.defaultRequest, limit.maxLimitRequestRatio);
    for (const limit of (spec.limits ?? []).filter(({ type }) => type === "Container")) {
      limit.default = { ...limit.max, ...limit.default };
      limit.defaultRequest = { ...limit.min, ...limit.default, ...limit.defaultRequest };
    }
  },
  prepare({ metadata }, _, { random }) {
    metadata.name ||= random.uuid();
  },
  validate: ({ spec }) => limitRangeSpec("spec", spec),
};

function usage({ status: { hard = {}, used = {} } }: ResourceQuota, ofLimits: boolean): string {
  const names = Object.keys(hard).filter((name) => name.startsWith("limits.") === ofLimits);
  return names.map((name) => `${name}: ${used[name] ?? 0}/${hard[name]}`).join(", ");
}

export const resourceQuotas: Kind<ResourceQuota> = {
  resource: "resourcequotas",
  returnsDeleted: true,
  setDefaults: ({ spec, status }) => roundAmounts(spec.hard, status.hard, status.used),
  validate: ({ spec }, old) => [
    quotaSpec("spec", spec),
    old &&
      !equal([...new Set(spec.scopes)].sort(), [...new Set(old.spec.scopes)].sort()) &&
      invalid("spec.scopes", spec.scopes, "field is immutable"),
  ],
  warnings: ({ spec }, old, { minor }) => !old && minor >= 35 && quotaWarnings(spec),
  parts: { status: { validate: ({ status }) => quotaStatus("status", status) } },
  columns: table<ResourceQuota>(
    column("Request", (quota) => usage(quota, false)),
    column("Limit", (quota) => usage(quota, true)),
  ),
};

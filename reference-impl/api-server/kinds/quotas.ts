import type { LimitRange, LimitRangeItem, ResourceQuota } from "../../core/api.generated.ts";
import { Quantity } from "../../core/quantity.ts";
import { type FieldError, invalid } from "../field-errors.ts";
import { each, when } from "./checks.ts";
import { column, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

type Bound = "min" | "max" | "default" | "defaultRequest";

const wordFor: Record<Bound, string> = {
  min: "min",
  max: "max",
  default: "default",
  defaultRequest: "default request",
};

/** The lower bound, the upper one, the field that is blamed, and the one whose value is shown. */
const orderings: [Bound, Bound, Bound, Bound][] = [
  ["min", "max", "min", "min"],
  ["min", "defaultRequest", "defaultRequest", "defaultRequest"],
  ["defaultRequest", "max", "defaultRequest", "defaultRequest"],
  ["min", "default", "default", "min"],
  ["default", "max", "default", "max"],
];

function validateLimit(field: string, limit: LimitRangeItem): FieldError[] {
  return Object.keys({ ...limit.min, ...limit.max }).flatMap((name) =>
    orderings.flatMap(([lower, upper, blamed, shown]) => {
      const low = limit[lower]?.[name];
      const high = limit[upper]?.[name];
      return when(low && high && Quantity.parse(low).compare(Quantity.parse(high)) > 0, () =>
        invalid(
          `${field}.${blamed}[${name}]`,
          limit[shown]?.[name],
          `${wordFor[lower]} value ${low} is greater than ${wordFor[upper]} value ${high}`,
        ),
      );
    }),
  );
}

export const limitRanges: Kind<LimitRange> = {
  resource: "limitranges",
  createsOnUpdate: true,
  setDefaults({ spec }) {
    for (const limit of (spec.limits ?? []).filter(({ type }) => type === "Container")) {
      limit.default = { ...limit.max, ...limit.default };
      limit.defaultRequest = { ...limit.min, ...limit.default, ...limit.defaultRequest };
    }
  },
  validate: ({ spec }) => each("spec.limits", spec.limits, validateLimit),
};

const countable =
  /\/|^((requests|limits)\.)?(cpu|memory|ephemeral-storage|hugepages-.+)$|^(requests\.storage|pods|resourcequotas|services(\.(nodeports|loadbalancers))?|replicationcontrollers|secrets|configmaps|persistentvolumeclaims)$/;

function usage({ status: { hard = {}, used = {} } }: ResourceQuota, ofLimits: boolean): string {
  const names = Object.keys(hard).filter((name) => name.startsWith("limits.") === ofLimits);
  return names.map((name) => `${name}: ${used[name] ?? 0}/${hard[name]}`).join(", ");
}

export const resourceQuotas: Kind<ResourceQuota> = {
  resource: "resourcequotas",
  returnsDeleted: true,
  validate: ({ spec }) =>
    Object.entries(spec.hard ?? {}).flatMap(([name, amount]) => [
      ...when(!countable.test(name), () =>
        ["type or fully qualified", "for quota"].map((rest) =>
          invalid(`spec.hard[${name}]`, name, `must be a standard resource ${rest}`),
        ),
      ),
      ...when(amount.startsWith("-"), () =>
        invalid(`spec.hard[${name}]`, amount, "must be greater than or equal to 0"),
      ),
    ]),
  columns: table<ResourceQuota>(
    column("Request", (quota) => usage(quota, false)),
    column("Limit", (quota) => usage(quota, true)),
  ),
};

import { equal } from "../../../common/json.ts";
import type { FlowSchema, PriorityLevelConfiguration } from "../../core/api.generated.ts";
import { defaultObjects } from "../bootstrap.ts";
import { invalid } from "../field-errors.ts";
import { flowSchemaSpec, flowStatus, priorityLevelSpec } from "../validation/flow-control.ts";
import type { Problems } from "../validation/rules.ts";
import { specChanged } from "./changes.ts";
import { column, none, table } from "./columns.ts";
import type { Kind, PartRules } from "./kind.ts";

/** The server cannot work without these, so their specs are fixed. */
function validateMandatory(
  { kind, metadata: { name }, spec }: FlowSchema | PriorityLevelConfiguration,
  names: string[],
): Problems {
  const fixed = names.includes(name) && (defaultObjects()[`${kind} /${name}`] as FlowSchema).spec;
  return fixed && !equal(spec, fixed) && invalid("spec", spec, `spec of '${name}' must equal the fixed value`);
}

const parts: Record<string, PartRules<FlowSchema & PriorityLevelConfiguration>> = {
  status: {
    select: ({ status }, stored) => ({ ...stored, status }),
    validate: ({ status }) => flowStatus("status", status),
  },
};

export const flowSchemas: Kind<FlowSchema> = {
  resource: "flowschemas.flowcontrol.apiserver.k8s.io",
  setDefaults({ spec }) {
    spec.matchingPrecedence ||= 1000;
  },
  validate: (schema) => [
    flowSchemaSpec("spec", schema.spec),
    schema.spec.matchingPrecedence === 1 &&
      schema.metadata.name !== "exempt" &&
      invalid("spec.matchingPrecedence", 1, "only the schema named 'exempt' may have matchingPrecedence 1"),
    validateMandatory(schema, ["exempt", "catch-all"]),
  ],
  parts,
  raisesGeneration: specChanged,
  columns: [
    ...table<FlowSchema>(
      column("PriorityLevel", ({ spec }) => spec.priorityLevelConfiguration.name),
      column("MatchingPrecedence", ({ spec }) => spec.matchingPrecedence),
      column("DistinguisherMethod", ({ spec }) => spec.distinguisherMethod?.type ?? none),
    ),
    column("MissingPL", ({ status }) => status.conditions?.find(({ type }) => type === "Dangling")?.status ?? "?"),
  ],
};

export const priorityLevels: Kind<PriorityLevelConfiguration> = {
  resource: "prioritylevelconfigurations.flowcontrol.apiserver.k8s.io",
  setDefaults({ spec: { limited, exempt } }) {
    for (const [settings, shares] of [
      [limited, 30],
      [exempt, 0],
    ] as const) {
      if (settings === undefined) continue;
      settings.nominalConcurrencyShares ??= shares;
      settings.lendablePercent ??= 0;
    }
    const { queuing } = limited?.limitResponse ?? {};
    if (queuing === undefined) return;
    queuing.queues ||= 64;
    queuing.handSize ||= 8;
    queuing.queueLengthLimit ||= 50;
  },
  validate: (level) => [
    (level.metadata.name === "exempt") !== (level.spec.type === "Exempt") &&
      invalid("spec.type", level.spec.type, "must be 'Exempt' if and only if `name` is 'exempt'"),
    priorityLevelSpec("spec", level.spec),
    validateMandatory(level, ["catch-all"]),
  ],
  parts,
  raisesGeneration: specChanged,
  columns: table<PriorityLevelConfiguration>(
    column("Type", ({ spec }) => spec.type),
    column("NominalConcurrencyShares", ({ spec }) => spec.limited?.nominalConcurrencyShares ?? none),
    column("Queues", ({ spec }) => spec.limited?.limitResponse.queuing?.queues ?? none),
    column("HandSize", ({ spec }) => spec.limited?.limitResponse.queuing?.handSize ?? none),
    column("QueueLengthLimit", ({ spec }) => spec.limited?.limitResponse.queuing?.queueLengthLimit ?? none),
  ),
};

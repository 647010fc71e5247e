import { equal } from "../../../common/json.ts";
import type { FlowSchema, LimitResponse, PriorityLevelConfiguration } from "../../core/api.generated.ts";
import { defaultObjects } from "../bootstrap.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { each, oneOf, present, specChanged, when } from "./checks.ts";
import { column, none, table } from "./columns.ts";
import type { Kind } from "./kind.ts";

/** The server cannot work without these, so their specs are fixed. */
function validateMandatory(
  { kind, metadata: { name }, spec }: FlowSchema | PriorityLevelConfiguration,
  names: string[],
): FieldError[] {
  const fixed = names.includes(name) && (defaultObjects()[`${kind} /${name}`] as FlowSchema).spec;
  return when(fixed && !equal(spec, fixed), () =>
    invalid("spec", spec, `spec of '${name}' must equal the fixed value`),
  );
}

function validateResponse(at: string, { type, queuing }: LimitResponse): FieldError[] {
  const known = oneOf(`${at}.type`, type, ["Queue", "Reject"]);
  if (queuing === undefined)
    return [
      ...known,
      ...when(type === "Queue", () =>
        required(`${at}.queuing`, "must not be empty if limited.limitResponse.type is Limited"),
      ),
    ];
  const { queues, handSize } = queuing;
  return [
    ...known,
    ...when(type === "Reject", () =>
      forbidden(`${at}.queuing`, "must be nil if limited.limitResponse.type is not Limited"),
    ),
    ...(["queueLengthLimit", "queues", "handSize"] as const).flatMap((key) =>
      when(queuing[key] <= 0, () => invalid(`${at}.queuing.${key}`, queuing[key], "must be positive")),
    ),
    ...when(handSize > queues, () =>
      invalid(`${at}.queuing.handSize`, handSize, `should not be greater than queues (${queues})`),
    ),
    ...when(handSize <= queues && Math.ceil(Math.log2(queues) * handSize) > 60, () =>
      invalid(
        `${at}.queuing.handSize`,
        handSize,
        `required entropy bits of deckSize ${queues} and handSize ${handSize} should not be greater than 60`,
      ),
    ),
  ];
}

export const flowSchemas: Kind<FlowSchema> = {
  resource: "flowschemas.flowcontrol.apiserver.k8s.io",
  setDefaults({ spec }) {
    spec.matchingPrecedence ||= 1000;
  },
  validate: (schema) => {
    const { matchingPrecedence: precedence, distinguisherMethod, priorityLevelConfiguration, rules } = schema.spec;
    const refuse = (why: string): FieldError => invalid("spec.matchingPrecedence", precedence, why);
    return [
      ...when(precedence < 0, () => refuse("must be a positive value")),
      ...when(precedence > 10_000, () => refuse("must not be greater than 10000")),
      ...when(precedence === 1 && schema.metadata.name !== "exempt", () =>
        refuse("only the schema named 'exempt' may have matchingPrecedence 1"),
      ),
      ...oneOf("spec.distinguisherMethod.type", distinguisherMethod?.type, ["ByNamespace", "ByUser"]),
      ...present(
        "spec.priorityLevelConfiguration.name",
        priorityLevelConfiguration.name,
        "must reference a priority level",
      ),
      ...each("spec.rules", rules, (at, { subjects, resourceRules, nonResourceRules }) => [
        ...present(`${at}.subjects`, subjects, "subjects must contain at least one value"),
        ...present(
          at,
          resourceRules ?? nonResourceRules,
          "at least one of resourceRules and nonResourceRules has to be non-empty",
        ),
      ]),
      ...validateMandatory(schema, ["exempt", "catch-all"]),
    ];
  },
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
    ...when((level.metadata.name === "exempt") !== (level.spec.type === "Exempt"), () =>
      invalid("spec.type", level.spec.type, "must be 'Exempt' if and only if `name` is 'exempt'"),
    ),
    ...oneOf("spec.type", level.spec.type, ["Exempt", "Limited"]),
    ...when(level.spec.type === "Limited" && !level.spec.limited, () =>
      required("spec.limited", "must not be empty when type is Limited"),
    ),
    ...(level.spec.limited ? validateResponse("spec.limited.limitResponse", level.spec.limited.limitResponse) : []),
    ...when((level.spec.limited?.lendablePercent ?? 0) > 100, () =>
      invalid(
        "spec.limited.lendablePercent",
        level.spec.limited?.lendablePercent,
        "must be between 0 and 100, inclusive",
      ),
    ),
    ...validateMandatory(level, ["catch-all"]),
  ],
  raisesGeneration: specChanged,
  columns: table<PriorityLevelConfiguration>(
    column("Type", ({ spec }) => spec.type),
    column("NominalConcurrencyShares", ({ spec }) => spec.limited?.nominalConcurrencyShares ?? none),
    column("Queues", ({ spec }) => spec.limited?.limitResponse.queuing?.queues ?? none),
    column("HandSize", ({ spec }) => spec.limited?.limitResponse.queuing?.handSize ?? none),
    column("QueueLengthLimit", ({ spec }) => spec.limited?.limitResponse.queuing?.queueLengthLimit ?? none),
  ),
};

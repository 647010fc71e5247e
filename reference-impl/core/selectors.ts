import { compareText, member } from "../../common/json.ts";
import type { LabelSelector } from "./api.generated.ts";
import type { Draft } from "./objects.ts";

export type Labels = Readonly<Record<string, string>>;

export type Operator = "=" | "==" | "!=" | "in" | "notin" | "exists" | "!" | ">" | "<";

export interface Requirement {
  key: string;
  operator: Operator;
  values: string[];
}

/** The operators of a `matchExpressions` item, a node selector's among them. */
const expressionOperators: Record<string, Operator> = {
  In: "in",
  NotIn: "notin",
  Exists: "exists",
  DoesNotExist: "!",
  Gt: ">",
  Lt: "<",
};

export function isInteger(text: string): boolean {
  return /^[-+]?\d{1,19}$/.test(text);
}

function holds({ key, operator, values }: Requirement, labels: Labels | undefined): boolean {
  const value = member(labels, key);
  switch (operator) {
    case "exists":
      return value !== undefined;
    case "!":
      return value === undefined;
    case "!=":
    case "notin":
      return value === undefined || !values.includes(value);
    case ">":
    case "<": {
      const [bound = ""] = values;
      if (value === undefined || !isInteger(value) || !isInteger(bound)) return false;
      return operator === ">" ? BigInt(value) > BigInt(bound) : BigInt(value) < BigInt(bound);
    }
    default:
      return value !== undefined && values.includes(value);
  }
}

export function matchesRequirements(requirements: readonly Requirement[], labels: Labels | undefined): boolean {
  return requirements.every((requirement) => holds(requirement, labels));
}

/** A selector object as requirements, in key order. An unknown operator matches nothing. */
export function requirementsOf(selector: Draft<LabelSelector>): Requirement[] {
  const equalities = Object.entries(selector.matchLabels ?? {}).map(
    ([key, value = ""]): Requirement => ({ key, operator: "=", values: [value] }),
  );
  const expressions = (selector.matchExpressions ?? []).map(({ key = "", operator = "", values = [] }): Requirement => {
    const known = member(expressionOperators, operator);
    return known === undefined ? { key, operator: "in", values: [] } : { key, operator: known, values };
  });
  return [...equalities, ...expressions].sort((a, b) => compareText(a.key, b.key));
}

/** An absent selector matches nothing, and an empty one everything. */
export function matchesSelector(
  selector: Draft<LabelSelector> | null | undefined,
  labels: Labels | undefined,
): boolean {
  return selector !== undefined && selector !== null && matchesRequirements(requirementsOf(selector), labels);
}

/** The text of a `labelSelector` parameter, such as `app=web,tier in (a,b)`. */
export function formatRequirements(requirements: readonly Requirement[]): string {
  const format = ({ key, operator, values }: Requirement): string => {
    if (operator === "exists") return key;
    if (operator === "!") return `!${key}`;
    if (operator === "in" || operator === "notin") return `${key} ${operator} (${values.toSorted().join(",")})`;
    return `${key}${operator}${values[0]}`;
  };
  return requirements.map(format).join(",");
}

import type * as Cel from "@marcbachmann/cel-js";
import { isObject } from "../../../common/json.ts";
import type { Access, Decision } from "../security/access.ts";
import { CelError, compile, type Expression } from "./expression.ts";
import { newEnvironment } from "./library.ts";
import { structsAsMaps } from "./struct-literals.ts";

/** A question to the authorizer, which an expression builds up call by call. */
export class Question {
  constructor(
    readonly access: Access,
    readonly ask: (access: Access) => Decision,
  ) {}

  get requestResource(): Question {
    return this;
  }

  with(about: Partial<Access>): Question {
    return new Question({ ...this.access, ...about }, this.ask);
  }
}

class Answer {
  constructor(readonly decision: Decision) {}
}

class PatchHelpers {}

const blank = { isResource: true, namespace: "", plural: "", subresource: "", name: "" };

const functions: Record<string, (receiver: never, text: string) => unknown> = {
  "Authorizer.group(string): Authorizer": (question: Question, group) => question.with({ ...blank, group }),
  "Authorizer.path(string): Authorizer": (question: Question, path) =>
    question.with({ ...blank, isResource: false, path }),
  "Authorizer.resource(string): Authorizer": (question: Question, plural) => question.with({ plural }),
  "Authorizer.subresource(string): Authorizer": (question: Question, subresource) => question.with({ subresource }),
  "Authorizer.namespace(string): Authorizer": (question: Question, namespace) => question.with({ namespace }),
  "Authorizer.name(string): Authorizer": (question: Question, name) => question.with({ name }),
  "Authorizer.check(string): Decision": ({ access, ask }: Question, verb) => new Answer(ask({ ...access, verb })),
  "Decision.allowed(): bool": ({ decision }: Answer) => decision.allowed,
  "Decision.reason(): string": ({ decision }: Answer) => decision.reason,
  "Decision.errored(): bool": ({ decision }: Answer) => decision.evaluationError !== undefined,
  "JsonPatch.escapeKey(string): string": (_, key) => key.replaceAll("~", "~0").replaceAll("/", "~1"),
};

let environment: Cel.Environment | undefined;
const compiled = new Map<string, Expression | CelError>();

function admissionEnvironment(): Cel.Environment {
  const made = newEnvironment();
  made.registerType("Authorizer", { ctor: Question, fields: { requestResource: "dyn" } });
  made.registerType("Decision", Answer).registerType("JsonPatch", PatchHelpers);
  made.registerConstant("jsonpatch", "JsonPatch", new PatchHelpers()).registerVariable("authorizer", "Authorizer");
  for (const name of ["object", "oldObject", "request", "params", "namespaceObject", "variables"])
    made.registerVariable(name, "dyn");
  for (const [signature, handler] of Object.entries(functions)) made.registerFunction(signature, handler as never);
  return made;
}

/** An expression of a policy or a match condition, or why it does not compile. */
export function admissionExpression(source: string): Expression | CelError {
  environment ??= admissionEnvironment();
  if (compiled.size > 5000) compiled.clear();
  try {
    compiled.set(source, compiled.get(source) ?? compile(environment, structsAsMaps(source)));
  } catch (error) {
    if (!(error instanceof CelError)) throw error;
    compiled.set(source, error);
  }
  return compiled.get(source) as Expression | CelError;
}

function mapLeaves(value: unknown, convert: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, convert));
  if (!isObject(value)) return convert(value);
  const entries = (value instanceof Map ? [...value] : Object.entries(value)).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, mapLeaves(item, convert)]));
}

export function toCel(data: unknown): unknown {
  return mapLeaves(data ?? null, (leaf) => (Number.isInteger(leaf) ? BigInt(leaf as number) : leaf));
}

export function fromCel(value: unknown): unknown {
  return mapLeaves(value, (leaf) => (typeof leaf === "bigint" ? Number(leaf) : leaf));
}

import { dnsLabelProblems, dnsSubdomainProblems } from "../../../core/names.ts";
import { type Access, type Decision, serviceAccountGroups } from "../../security/access.ts";
import { fail } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { creationCosts, type Price, scan } from "../language/prices.ts";
import { Instance, type Value } from "../language/values.ts";

type Stage = "Authorizer" | "PathCheck" | "GroupCheck" | "ResourceCheck";

const prefix = "kubernetes.authorization";

/** A question to the authorizer, which an expression builds up call by call. */
export class Question extends Instance {
  readonly typeName: string;

  constructor(
    stage: Stage,
    readonly access: Access,
    readonly ask: (access: Access) => Decision,
  ) {
    super();
    this.typeName = `${prefix}.${stage}`;
  }

  next(stage: Stage, about: Partial<Access>): Question {
    return new Question(stage, { ...this.access, ...about }, this.ask);
  }

  equals(other: Value): boolean {
    return other === this;
  }
}

class Answer extends Instance {
  readonly typeName = `${prefix}.Decision`;

  constructor(readonly decision: Decision) {
    super();
  }

  equals(other: Value): boolean {
    return other === this;
  }
}

function nonEmpty(what: string, text: string): string {
  return text.trim() === "" ? fail(`${what} must not be empty`) : text;
}

function asServiceAccount(question: Question, namespace: string, name: string): Question {
  if (dnsSubdomainProblems(name).length > 0) fail("Invalid service account name");
  if (dnsLabelProblems(namespace).length > 0) fail("Invalid service account namespace");
  const user = { username: `system:serviceaccount:${namespace}:${name}`, groups: serviceAccountGroups(namespace) };
  return question.next("Authorizer", { user });
}

/** So dear that one expression can ask only twice. */
const asking: Price = { bySize: () => 350_000 };

const selecting: Price = {
  bySize: (_, length) =>
    creationCosts.list + scan(length) + Math.ceil(length / 2) * (creationCosts.list + creationCosts.struct),
};

export function authorizer(): Library {
  const check = ({ access, ask }: Question, verb: string): Answer => new Answer(ask({ ...access, verb }));
  const narrowing = (key: keyof Access) => (question: Question, text: string) =>
    question.next("ResourceCheck", { [key]: text });
  const byFields = (question: Question, selector: string): Question =>
    question.next("ResourceCheck", { selectedNode: /(?:^|,)spec\.nodeName==?([^,]*)/.exec(selector)?.[1] });
  const resourceCheck = `${prefix}.ResourceCheck`;
  return {
    [`${prefix}.Authorizer.serviceAccount(string, string): ${prefix}.Authorizer`]: asServiceAccount,
    [`${prefix}.Authorizer.path(string): ${prefix}.PathCheck`]: (question: Question, path: string) =>
      question.next("PathCheck", { isResource: false, path: nonEmpty("path", path) }),
    [`${prefix}.Authorizer.group(string): ${prefix}.GroupCheck`]: (question: Question, group: string) =>
      question.next("GroupCheck", { group }),
    [`${prefix}.GroupCheck.resource(string): ${resourceCheck}`]: (question: Question, plural: string) =>
      question.next("ResourceCheck", { plural: nonEmpty("resource", plural) }),
    [`${resourceCheck}.subresource(string): ${resourceCheck}`]: narrowing("subresource"),
    [`${resourceCheck}.namespace(string): ${resourceCheck}`]: narrowing("namespace"),
    [`${resourceCheck}.name(string): ${resourceCheck}`]: narrowing("name"),
    [`${resourceCheck}.fieldSelector(string): ${resourceCheck}`]: [byFields, selecting],
    // None of this server's authorizers looks at labels.
    [`${resourceCheck}.labelSelector(string): ${resourceCheck}`]: [(question: Question) => question, selecting],
    [`${resourceCheck}.check(string): ${prefix}.Decision`]: [check, asking],
    [`${prefix}.PathCheck.check(string): ${prefix}.Decision`]: [check, asking],
    [`${prefix}.Decision.allowed(): bool`]: ({ decision }: Answer) => decision.allowed,
    [`${prefix}.Decision.reason(): string`]: ({ decision }: Answer) => decision.reason,
    [`${prefix}.Decision.errored(): bool`]: ({ decision }: Answer) => decision.evaluationError !== undefined,
    [`${prefix}.Decision.error(): string`]: ({ decision }: Answer) => decision.evaluationError ?? "",
  };
}

import type { MutatingAdmissionPolicySpec } from "../../core/api.generated.ts";
import { namespaceType, patchEnvironment, requestType } from "./admission-types.ts";
import { environmentWith } from "./base-environment.ts";
import { CelError, compile, type Expression } from "./expression.ts";
import type { Environment } from "./language/environment.ts";
import { dyn, objectOf, showType, type Type } from "./language/types.ts";

/** A policy's spec, or a webhook. */
export type Owner = Pick<MutatingAdmissionPolicySpec, "matchConditions" | "variables" | "paramKind" | "mutations">;

/** What an expression is for decides what it can name, and what type it must have. */
export type Purpose = keyof typeof resultTypes;

const resultTypes = {
  variable: [],
  condition: ["bool"],
  validation: ["bool"],
  message: ["string"],
  annotation: ["string", "null"],
  applyConfiguration: ["Object"],
  jsonPatch: ["list(JSONPatch)"],
} satisfies Record<string, string[]>;

/** A variable keeps its type only as far as that is made of scalars, lists and maps. */
function typeAsVariable(type: Type): Type {
  if (type.name === "list" || type.name === "map") return { ...type, parameters: type.parameters.map(typeAsVariable) };
  return type.field || type.parameters.length > 0 || type.name.startsWith("net.") ? dyn : type;
}

/** Compiles the expressions of one policy or webhook, each once. */
export class AdmissionCompiler {
  readonly #compiled = new Map<string, Expression | CelError>();
  readonly #variableTypes = new Map<string, Type>();
  /** In the order of their definitions. Each sees only those before it. */
  readonly variables: (Expression | CelError)[] = [];

  /** Objects and parameters are `dyn`, except when a policy is checked against schemas. */
  constructor(
    private readonly owner: Owner,
    private readonly types: { object: Type; params: Type } = { object: dyn, params: dyn },
  ) {
    for (const { name, expression } of owner.variables ?? []) {
      const variable = compile(expression ?? "", this.#environment("variable"));
      this.variables.push(variable);
      this.#variableTypes.set(name, variable instanceof CelError ? dyn : typeAsVariable(variable.type));
    }
  }

  compile(source: string, purpose: Purpose): Expression | CelError {
    const key = `${purpose} ${source}`;
    const expression = this.#compiled.get(key) ?? this.#compileAnew(source, purpose);
    this.#compiled.set(key, expression);
    return expression;
  }

  /** What keeps an expression from compiling, whatever the type of its result. */
  mistakesIn(source: string): string | undefined {
    const expression = compile(source, this.#environment("validation"));
    return expression instanceof CelError ? expression.message : undefined;
  }

  #compileAnew(source: string, purpose: Purpose): Expression | CelError {
    const expression = compile(source, this.#environment(purpose));
    if (expression instanceof CelError) return new CelError(`compilation failed: ${expression.message}`);
    const wanted: string[] = resultTypes[purpose];
    const found = showType(expression.type);
    if (wanted.length === 0 || wanted.includes(found)) return expression;
    return new CelError(`must evaluate to ${wanted.join(" or ")} but got ${found}`);
  }

  #environment(purpose: Purpose): Environment {
    const { object, params } = this.types;
    const environment = environmentWith({
      object,
      oldObject: object,
      request: requestType(),
      namespaceObject: namespaceType(),
      ...(this.owner.paramKind && { params }),
      ...(purpose !== "condition" && {
        variables: objectOf("kubernetes.variables", Object.fromEntries(this.#variableTypes)),
      }),
      ...(purpose !== "message" && {
        authorizer: objectOf("kubernetes.authorization.Authorizer", {}),
        "authorizer.requestResource": objectOf("kubernetes.authorization.ResourceCheck", {}),
      }),
    });
    const canPatch = purpose === "applyConfiguration" || purpose === "jsonPatch";
    return canPatch ? patchEnvironment(environment) : environment;
  }
}

const compilers = new WeakMap<Owner, AdmissionCompiler>();

export function compilerOf(owner: Owner): AdmissionCompiler {
  const compiler = compilers.get(owner) ?? new AdmissionCompiler(owner);
  compilers.set(owner, compiler);
  return compiler;
}

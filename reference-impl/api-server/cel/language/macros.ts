import { Mistake } from "./errors.ts";
import { type Call, call, type Loop, literal, method, type Node, resultName } from "./syntax.ts";

type Fold = Pick<Loop, "initial" | "step"> & Partial<Pick<Loop, "condition" | "result">>;

/** `bodies` are the arguments after the variables. */
type Folder = (at: number, bodies: Node[], variables: string[]) => Fold;

function name(offset: number, text = resultName): Node {
  return { kind: "name", offset, name: text };
}

function list(offset: number, ...items: Node[]): Node {
  return { kind: "list", offset, entries: items.map((value) => ({ value, isOptional: false })) };
}

/** Of two bodies, the first says whether the item counts. */
function filtered(at: number, bodies: Node[], stepWith: (body: Node) => Node): Node {
  const step = stepWith(bodies.at(-1) as Node);
  return bodies.length === 1 ? step : call(at, "_?_:_", bodies[0] as Node, step, name(at));
}

const all: Folder = (at, bodies) => ({
  initial: literal(at, true),
  condition: call(at, "@not_strictly_false", name(at)),
  step: call(at, "_&&_", name(at), ...bodies),
});

const exists: Folder = (at, bodies) => ({
  initial: literal(at, false),
  condition: call(at, "@not_strictly_false", call(at, "!_", name(at))),
  step: call(at, "_||_", name(at), ...bodies),
});

const existsOne: Folder = (at, bodies) => ({
  initial: literal(at, 0n),
  step: filtered(at, [...bodies, literal(at, 1n)], (one) => call(at, "_+_", name(at), one)),
  result: call(at, "_==_", name(at), literal(at, 1n)),
});

const toList: Folder = (at, bodies) => ({
  initial: list(at),
  step: filtered(at, bodies, (item) => call(at, "_+_", name(at), list(at, item))),
});

const filter: Folder = (at, bodies, variables) => toList(at, [...bodies, name(at, variables[0])], variables);

const toMap: Folder = (at, bodies, [key]) => ({
  initial: { kind: "map", offset: at, entries: [] },
  step: filtered(at, bodies, (value) => call(at, "cel.@mapInsert", name(at), name(at, key), value)),
});

const toEntries: Folder = (at, bodies) => ({
  initial: { kind: "map", offset: at, entries: [] },
  step: filtered(at, bodies, (entries) => call(at, "cel.@mapInsert", name(at), entries)),
});

/** By name and number of arguments. */
const loops: Record<string, [variables: number, Folder]> = {
  "all/2": [1, all],
  "all/3": [2, all],
  "exists/2": [1, exists],
  "exists/3": [2, exists],
  "exists_one/2": [1, existsOne],
  "exists_one/3": [2, existsOne],
  "existsOne/3": [2, existsOne],
  "filter/2": [1, filter],
  "map/2": [1, toList],
  "map/3": [1, toList],
  "transformList/3": [2, toList],
  "transformList/4": [2, toList],
  "transformMap/3": [2, toMap],
  "transformMap/4": [2, toMap],
  "transformMapEntry/3": [2, toEntries],
  "transformMapEntry/4": [2, toEntries],
};

function variableName(node: Node): string {
  if (node.kind !== "name") throw new Mistake(node.offset, "argument must be a simple name");
  if (node.name === "__result__") throw new Mistake(node.offset, "iteration variable overwrites accumulator variable");
  return node.name;
}

function expandLoop({ offset, args }: Call, count: number, folder: Folder): Loop {
  const [range, ...rest] = args as [Node, ...Node[]];
  const variables = rest.slice(0, count).map(variableName);
  if (variables[0] === variables[1]) throw new Mistake(offset, `duplicate variable name: ${variables[0]}`);
  const defaults = { accumulator: resultName, condition: literal(offset, true), result: name(offset) };
  return { kind: "loop", offset, range, variables, ...defaults, ...folder(offset, rest.slice(count), variables) };
}

/** A loop over nothing, whose accumulator gives a name to a value. */
function bind(offset: number, accumulator: string, initial: Node, result: Node): Loop {
  const idle = { range: list(offset), variables: ["#unused"], condition: literal(offset, false) };
  return { kind: "loop", offset, ...idle, accumulator, initial, step: name(offset, accumulator), result };
}

function expandOptionalMap({ offset, name: macro, args }: Call): Node {
  const [optional, variable, body] = args as [Node, Node, Node];
  const mapped = bind(offset, variableName(variable), method(offset, "value", optional), body);
  const present = macro === "optMap" ? call(offset, "optional.of", mapped) : mapped;
  return call(offset, "_?_:_", method(offset, "hasValue", optional), present, call(offset, "optional.none"));
}

function expandHas(argument: Node, offset: number): Node {
  if (argument.kind === "select" && argument.mode === "plain") return { ...argument, offset, mode: "test" };
  throw new Mistake(argument.offset, "invalid argument to has() macro");
}

/** A call as it is, or what it stands for if it is a macro. Costs are those of the expansion, as in Kubernetes. */
export function expand(node: Call): Node {
  const { name: macro, isMethod, args, offset } = node;
  if (!isMethod) return macro === "has" && args.length === 1 ? expandHas(args[0] as Node, offset) : node;
  if ((macro === "optMap" || macro === "optFlatMap") && args.length === 3) return expandOptionalMap(node);
  const loop = loops[`${macro}/${args.length - 1}`];
  return loop ? expandLoop(node, ...loop) : node;
}

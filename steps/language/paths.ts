import { isObject } from "../../common/json.ts";
import { jsonPath } from "../../common/json-path.ts";
import { Mistake } from "./mistakes.ts";

/** One move along a path. `text` is the move as it was written. */
export type Move = { text: string } & (
  | { to: "member"; name: string }
  | { to: "item" | "children" | "descendants" }
  | { to: "matches"; tested: Move[] }
);

const name = String.raw`(?:\\.|[^.[\]\\=<>!"'(){}*,&|])+`;
const literal = String.raw`"[^"]*"|'[^']*'|[\w./-]+`;

const grammar: [RegExp, (...groups: string[]) => object][] = [
  [/^\.(?=\.\w)/, () => ({ to: "descendants" })],
  [/^(?:\.\*|\[\*\])/, () => ({ to: "children" })],
  [new RegExp(`^\\.(${name})`), (written = "") => ({ to: "member", name: written.replace(/\\(.)/g, "$1") })],
  [/^\[(?:-?\d+|-?\d*:-?\d*)\]/, () => ({ to: "item" })],
  [/^\[(?:"([^"\]]+)"|'([^'\]]+)'|([\w./-]+))\]/, (...names) => ({ to: "member", name: names.find(Boolean) })],
  [
    new RegExp(String.raw`^\[\?\(@([^=!<>\s]*?)(?:\s*(?:[=!]=|[<>]=?)\s*(?:${literal}))?\)\]`),
    (tested = "") => ({ to: "matches", tested: tested === "" ? [] : parsePath(tested) }),
  ],
];

function rooted(path: string): string {
  return /^[.[]/.test(path) ? path : `.${path}`;
}

function firstMove(text: string): Move | undefined {
  for (const [pattern, moveOf] of grammar) {
    const match = pattern.exec(text);
    if (match) return { text: match[0], ...moveOf(...match.slice(1)) } as Move;
  }
  return undefined;
}

/** Reads kubectl's dialect of JSONPath to its very end. */
export function parsePath(path: string): Move[] {
  const moves: Move[] = [];
  for (let rest = rooted(path); rest !== ""; ) {
    const move = firstMove(rest);
    if (move === undefined) throw new Mistake(`the path "${path}" is malformed at "${rest}"`);
    moves.push(move);
    rest = rest.slice(move.text.length);
  }
  return moves;
}

/** Whether the path has a wildcard or a filter, and so stands for the list of all that it finds. */
export function isPlural(path: string): boolean {
  return parsePath(path).some(({ to }) => to === "children" || to === "matches");
}

export function fieldAt(root: unknown, path: string): unknown {
  const found = jsonPath(root, rooted(path));
  return isPlural(path) ? found : found[0];
}

export function namesAlong(moves: readonly Move[]): string[] {
  return moves.flatMap((move) => (move.to === "member" ? move.name : []));
}

/** Whether the names lead somewhere, through any item of the lists on the way. */
export function leadsInto(value: unknown, [first, ...rest]: readonly string[]): boolean {
  if (first === undefined) return true;
  if (Array.isArray(value)) return value.some((item) => leadsInto(item, [first, ...rest]));
  return isObject(value) && Object.hasOwn(value, first) && leadsInto(value[first], rest);
}

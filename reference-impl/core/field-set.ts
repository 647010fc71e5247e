import { compareText, isObject, type JsonObject } from "../../common/json.ts";
import { goJson, plain, quote } from "./go-text.ts";

const stepOrder = "fkvi";

function compareSteps(left: string, right: string): number {
  return stepOrder.indexOf(left[0] as string) - stepOrder.indexOf(right[0] as string) || compareText(left, right);
}

function showValue(value: unknown): string {
  return typeof value === "string" ? quote(value) : plain(value);
}

/** A step as messages print it: `.spec`, `[name="web"]` or `[="value"]`. */
export function showStep(step: string): string {
  const text = step.slice(2);
  if (step[0] === "f") return `.${text}`;
  if (step[0] === "i") return `[${text}]`;
  const value: unknown = JSON.parse(text);
  if (step[0] === "v") return `[=${showValue(value)}]`;
  const keys = Object.entries(value as JsonObject).map(([key, item]) => `${key}=${showValue(item)}`);
  return `[${keys.join(",")}]`;
}

/**
 * A set of paths into an object, as a tree. Steps are written as in managedFields: `f:name` for a field, `k:{…}` for
 * a list item by its keys, and `v:…` for an item of a set. No operation changes its operands.
 */
export class FieldSet {
  static readonly empty: FieldSet = new FieldSet(false);
  static readonly leaf: FieldSet = new FieldSet(true);
  /** Whether the path that leads here is itself in the set. */
  readonly isMember: boolean;
  readonly children: ReadonlyMap<string, FieldSet>;

  constructor(isMember: boolean, children: Iterable<[string, FieldSet]> = []) {
    const kept = new Map<string, FieldSet>();
    for (const [step, child] of children) if (!child.isEmpty) kept.set(step, child);
    this.isMember = isMember;
    this.children = kept;
  }

  /** The set of these paths, each a list of field names. */
  static of(...paths: (readonly string[])[]): FieldSet {
    const single = (path: readonly string[]): FieldSet =>
      path.reduceRight((child, name) => new FieldSet(false, [[`f:${name}`, child]]), FieldSet.leaf);
    return paths.map(single).reduce((all, one) => all.union(one), FieldSet.empty);
  }

  /** Reads `fieldsV1`, and throws where it is malformed. */
  static parse(fields: unknown, isRoot = true): FieldSet {
    if (!isObject(fields)) throw new SyntaxError("a field set must be an object");
    const steps = Object.keys(fields).filter((step) => step !== ".");
    const children = steps.map((step): [string, FieldSet] => {
      if (!/^[fkvi]:/.test(step)) throw new SyntaxError(`unknown path element: ${step}`);
      const canonical = step[0] === "f" ? step : `${step[0]}:${goJson(JSON.parse(step.slice(2)))}`;
      return [canonical, FieldSet.parse(fields[step], false)];
    });
    return new FieldSet(!isRoot && (steps.length === 0 || "." in fields), children);
  }

  get isEmpty(): boolean {
    return !this.isMember && this.children.size === 0;
  }

  child(step: string): FieldSet {
    return this.children.get(step) ?? FieldSet.empty;
  }

  has(path: readonly string[]): boolean {
    return path.reduce<FieldSet>((set, name) => set.child(`f:${name}`), this).isMember;
  }

  union(other: FieldSet): FieldSet {
    if (other.isEmpty) return this;
    if (this.isEmpty) return other;
    const children = new Map(this.children);
    for (const [step, child] of other.children) children.set(step, this.child(step).union(child));
    return new FieldSet(this.isMember || other.isMember, children);
  }

  intersection(other: FieldSet): FieldSet {
    if (other.isEmpty) return other;
    return this.combine(this.isMember && other.isMember, (child, step) => child.intersection(other.child(step)));
  }

  minus(other: FieldSet): FieldSet {
    if (other.isEmpty) return this;
    return this.combine(this.isMember && !other.isMember, (child, step) => child.minus(other.child(step)));
  }

  /** Without the other's members and all that lies beneath them. */
  minusSubtrees(other: FieldSet): FieldSet {
    if (other.isEmpty) return this;
    if (other.isMember) return FieldSet.empty;
    return this.combine(this.isMember, (child, step) => child.minusSubtrees(other.child(step)));
  }

  /** The members as messages print them, those of one level before the deeper ones. */
  paths(prefix = ""): string[] {
    const entries = this.sorted().map(([step, child]) => ({ path: prefix + showStep(step), child }));
    return [
      ...entries.filter(({ child }) => child.isMember).map(({ path }) => path),
      ...entries.flatMap(({ path, child }) => child.paths(path)),
    ];
  }

  /** The `fieldsV1` form. */
  toJSON(): JsonObject {
    const fields: JsonObject = this.isMember && this.children.size > 0 ? { ".": {} } : {};
    for (const [step, child] of this.sorted()) fields[step] = child.toJSON();
    return fields;
  }

  private sorted(): [string, FieldSet][] {
    return [...this.children].sort(([a], [b]) => compareSteps(a, b));
  }

  private combine(isMember: boolean, change: (child: FieldSet, step: string) => FieldSet): FieldSet {
    return new FieldSet(
      isMember,
      Array.from(this.children, ([step, child]) => [step, change(child, step)]),
    );
  }
}

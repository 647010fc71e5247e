import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { type Document, isMap, isScalar, LineCounter, type Pair, parseDocument, Scalar, YAMLMap } from "yaml";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { readText, writeWhole } from "../../common/files.ts";
import type { Scenario } from "../selection/catalog.ts";
import { valuesOf } from "../selection/tags.ts";
import type { Outcome, Status } from "./result.ts";

const sections = { failed: "failures", skipped: "skips" } as const;
type Entry = { status: Status; map: YAMLMap; pair: Pair<Scalar, unknown> };

/** An outcome that is not the expected one. */
export interface Surprise {
  outcome: Outcome;
  expected: Status;
}

/** A file of the scenarios that are known to fail or to be skipped. Every other is expected to pass. */
export class Expectations {
  readonly #path: string;
  readonly #document: Document;
  /** By the scenario's present id. */
  readonly #entries = new Map<string, Entry>();
  readonly #lines = new LineCounter();

  /** `known` are all the scenarios that an id may name, selected or not. */
  constructor(path: string, known: readonly Scenario[], mayBeNew = false) {
    this.#path = path;
    try {
      const text = mayBeNew && !existsSync(path) ? "" : readText(path);
      this.#document = parseDocument(text.replace(/\r\n?/g, "\n").replace(/(\n---\s*)+$/, "\n"), {
        lineCounter: this.#lines,
        prettyErrors: false,
      });
    } catch (error) {
      throw new CannotRun(`cannot read ${path}: ${messageOf(error)}`);
    }
    const {
      errors: [error],
      contents,
    } = this.#document;
    const ids = new Map(known.flatMap(({ id, tags }) => [id, ...valuesOf(tags, "was")].map((name) => [name, id])));
    if (error) this.#refuse(error.pos[0], error.message);
    if (isScalar(contents) && contents.value === null) return;
    if (contents !== null && !isMap(contents))
      this.#refuse(contents.range?.[0], "the file must be a map with `failures` and `skips`");
    for (const { key, value } of (contents?.items ?? []) as Pair<Scalar, unknown>[]) this.#read(key, value, ids);
  }

  /** A file that does not list skips at all does not judge them. */
  surprises(outcomes: readonly Outcome[]): Surprise[] {
    return outcomes
      .map((outcome) => ({ outcome, expected: this.#entries.get(outcome.scenario.id)?.status ?? "passed" }))
      .filter(
        ({ outcome: { status }, expected }) =>
          status !== expected && (status !== "skipped" || this.#document.has(sections.skipped)),
      );
  }

  /** Changes only the entries of these scenarios. Comments, reasons and the way the file was saved stay. */
  update(outcomes: readonly Outcome[]): void {
    const document = this.#document;
    if (!isMap(document.contents)) {
      document.commentBefore =
        [document.commentBefore, document.contents?.commentBefore, document.contents?.comment]
          .filter(Boolean)
          .join("\n") || null;
      document.contents = new YAMLMap();
    }
    document.set("format", 1);
    for (const {
      scenario: { id },
      status,
      reason = "",
    } of outcomes) {
      const entry = this.#entries.get(id);
      if (entry?.status === status) entry.pair.key.value = id;
      else if (entry) this.#remove(entry);
      if (entry?.status !== status && status !== "passed")
        this.#section(sections[status]).add(document.createPair(id, reason.split("\n")[0]?.slice(0, 200)));
    }
    for (const name of Object.values(sections)) this.#section(name).flow = this.#section(name).items.length === 0;
    this.#save(document.toString({ lineWidth: 0 }));
  }

  #refuse(offset: number | undefined, why: string): never {
    throw new CannotRun(`${this.#path}:${this.#lines.linePos(offset ?? 0).line || 1}: ${why}`);
  }

  #read(key: Scalar, value: unknown, ids: Map<string, string>): void {
    const at = key?.range?.[0];
    const status = (["failed", "skipped"] as const).find((each) => sections[each] === key?.value);
    if (key?.value === "format")
      return void (String(value) === "1" || this.#refuse(at, `format ${value} is not one that this kube-tck knows`));
    if (status === undefined) this.#refuse(at, `unknown key "${key}": choose format, failures, skips`);
    if (isScalar(value) && value.value === null) return;
    if (!isMap(value)) this.#refuse(at, `${key} must map scenario ids to reasons`);
    for (const pair of value.items as Pair<Scalar, unknown>[]) {
      const id = ids.get(String(pair.key)) ?? this.#refuse(pair.key?.range?.[0], `no scenario has the id ${pair.key}`);
      if (this.#entries.has(id)) this.#refuse(pair.key.range?.[0], `${id} is listed twice`);
      this.#entries.set(id, { status, map: value, pair });
    }
  }

  #section(name: string): YAMLMap {
    const old = this.#document.get(name, true) as YAMLMap | Scalar | undefined;
    if (isMap(old)) return old;
    const map = Object.assign(new YAMLMap(), { comment: old?.comment, commentBefore: old?.commentBefore });
    this.#document.delete(name);
    this.#document.set(new Scalar(name), map);
    return map;
  }

  /** Its comments may be about more than itself, so they pass to what follows. */
  #remove({ map, pair }: Entry): void {
    const index = map.items.indexOf(pair);
    const next = map.items[index + 1]?.key;
    const own = [pair.key.commentBefore, (pair.value as Scalar | null)?.comment];
    map.items.splice(index, 1);
    if (isScalar(next)) next.commentBefore = [...own, next.commentBefore].filter(Boolean).join("\n") || undefined;
    else map.comment = [...own, map.comment].filter(Boolean).join("\n") || undefined;
  }

  #save(text: string): void {
    try {
      if (!existsSync(this.#path)) writeWhole(this.#path, text);
      const path = realpathSync(this.#path);
      const old = readFileSync(this.#path);
      const start = old.toString("hex", 0, 2);
      const lines = readText(path).includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
      const bytes = Buffer.from(
        /^(efbb|fffe|feff)$/.test(start) ? `\uFEFF${lines}` : lines,
        /^f[ef]f/.test(start) ? "utf16le" : "utf8",
      );
      writeWhole(path, start === "feff" ? bytes.swap16() : bytes, statSync(path).mode);
    } catch (error) {
      throw new CannotRun(`cannot write ${this.#path}: ${messageOf(error)}`);
    }
  }
}

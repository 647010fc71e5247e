import { type JsonObject, valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { columns, filled, free, type Row, type Table, wholeNumber } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { definitionOf, definitions, install } from "./custom-kinds.ts";
import { Isolation } from "./isolation.ts";
import { describe, type Request, Session } from "./session.ts";

interface Cause {
  field: string;
  reason: string;
  message: string;
}

const error = "(an error)";
const refusal = "(does not compile)";
const costLimit = 10_000_000;
const shortText = { type: "string", maxLength: 100 };

/** Each row has a field of its own, so a cause tells by its path which row it is about. */
function rowOf({ field }: Cause): number {
  return Number(/\brow(\d+)\b/.exec(field)?.[1] ?? -1);
}

function withRules({ schema }: Row, rules: JsonObject[]): JsonObject {
  return { ...(schema ? (parseYaml(schema) as JsonObject) : shortText), "x-kubernetes-validations": rules };
}

function fieldsOf(values: unknown[]): JsonObject {
  return Object.fromEntries(values.map((value, index) => [`row${index}`, value]));
}

function definitionWith(world: World, kind: string, schemas: JsonObject[]): ReturnType<typeof definitionOf> {
  return definitionOf(world, kind, JSON.stringify({ spec: { properties: fieldsOf(schemas) } }));
}

async function causesOf(world: World, { path, body }: Pick<Request, "path" | "body">): Promise<Cause[]> {
  await world.state(Isolation).prepare(path);
  const response = await world.state(Session).send({ method: "POST", path: `${path}?dryRun=All`, body });
  expectThat(response.status === 201 || response.status === 422, "201 or 422", describe(response));
  return (valueAt(response.data, ["details", "causes"]) ?? []) as Cause[];
}

/**
 * The first rule must hold and the second must not, which shows that both have run. An error is Invalid.
 * Lists of one item keep the estimated cost low where a result's size is unknown.
 */
function rulesFor({ expression, result }: Row): JsonObject[] {
  if (result === error || result === refusal)
    return [{ rule: `size([${expression}]) == 0`, reason: "FieldValueForbidden" }];
  return [
    { rule: `[${expression}] == [${result}]`, reason: "FieldValueRequired" },
    { rule: `[${expression}] != [${result}]`, reason: "FieldValueForbidden" },
  ];
}

function checkSaying({ expression, result, saying }: Row): void {
  if (saying && result !== error && result !== refusal)
    throw new Mistake(`${expression} has a value, so it says nothing`);
}

function report(world: World, rows: Row[], causes: Cause[], wanted: (row: Row) => string): void {
  const problems = rows.flatMap((row, index) => {
    const own = causes.filter((cause) => rowOf(cause) === index);
    const isWorded = !row.saying || own.every(({ message }) => world.wording.says(message, row.saying ?? ""));
    if (isWorded && [...new Set(own.map(({ reason }) => reason))].join() === wanted(row)) return [];
    const found = own.map(({ message }) => message.slice(-200)).join(", ") || "nothing was refused";
    return `${row.expression}${row.self ? ` for ${row.self}` : ""}: expected ${row.result}${row.saying ? ` saying "${row.saying}"` : ""}, but found: ${found}`;
  });
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

step(
  "these CEL expressions give:",
  columns({ "schema?": free, "self?": free, expression: filled, result: filled, "saying?": free }, checkSaying),
  async (world, table: Table) => {
    const schemasOf = (rows: Row[]): JsonObject[] => rows.map((row) => withRules(row, rulesFor(row)));
    const all = table.hashes();
    const compiled = await causesOf(world, { path: definitions, body: definitionWith(world, "Draft", schemasOf(all)) });
    report(world, all, compiled, ({ result }) => (result === refusal ? "FieldValueInvalid" : ""));
    const rows = all.filter(({ result }) => result !== refusal);
    if (rows.length === 0) return;
    await install(world, definitionWith(world, "Fact", schemasOf(rows)));
    const spec = fieldsOf(rows.map(({ self = "", schema }) => (schema ? parseYaml(self) : self)));
    const body = { apiVersion: world.expand("$GROUP/v1"), kind: "Fact", metadata: { name: "a" }, spec };
    const causes = await causesOf(world, { path: world.expand("/apis/$GROUP/v1/namespaces/$NAMESPACE/facts"), body });
    report(world, rows, causes, ({ result }) => (result === error ? "FieldValueInvalid" : "FieldValueForbidden"));
  },
);

/** An estimate shows only at the limit. A rule on the items of a list counts once for each that the list may have. */
async function causesForLists(world: World, row: Row, counts: number[]): Promise<Cause[]> {
  const items = withRules(row, [{ rule: row.rule }]);
  const lists = counts.map((maxItems) => ({ type: "array", maxItems, items }));
  return causesOf(world, { path: definitions, body: definitionWith(world, "Draft", lists) });
}

step(
  "these CEL rules are estimated to cost:",
  columns({ "schema?": free, rule: filled, cost: wholeNumber }),
  async (world, table: Table) => {
    const problems: string[] = [];
    for (const row of table.hashes()) {
      const most = Math.floor(costLimit / Number(row.cost));
      const causes = await causesForLists(world, row, [most, most + 1]);
      if (causes.map((cause) => `${rowOf(cause)} ${cause.reason}`).join() === "1 FieldValueForbidden") continue;
      problems.push(`${row.rule}: expected the cost ${row.cost}, but ${causes[0]?.message ?? "it is lower"}`);
    }
    if (problems.length > 0) throw new Error(problems.join("\n"));
  },
);

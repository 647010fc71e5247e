import type { JsonObject } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { parameter } from "../language/parameters.ts";
import { type Column, columns, filled, free, oneOf, type Row, type Table, yaml } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { type Address, Addresses, checkedQuery, type Reference, referenceOf, withQuery } from "../objects/addresses.ts";
import { fieldsIn, manifestOf } from "../objects/manifests.ts";
import { expectSaying, tryEach } from "../objects/request-tables.ts";
import { describe, type Request, type Response, Session } from "../objects/session.ts";
import { changed, patchOf } from "./changes.ts";
import { impersonation } from "./identities.ts";
import { asksForTable, checkOutcomeCells, expectOutcome } from "./outcomes.ts";

const methods: Row = {
  get: "GET",
  list: "GET",
  watch: "GET",
  create: "POST",
  update: "PUT",
  change: "PUT",
  patch: "PATCH",
  delete: "DELETE",
  deletecollection: "DELETE",
};
/** The columns that name what flow control chose: the header, and the resource whose uid it holds. */
const classes = {
  schema: ["x-kubernetes-pf-flowschema-uid", "flowschemas"],
  level: ["x-kubernetes-pf-prioritylevel-uid", "prioritylevelconfigurations"],
} as const;

const expectations = {
  "answer?": [/^[1-5]\d\d$/, "a status code"] as Column,
  "causes?": free,
  "saying?": free,
  "warning?": free,
  "returns?": free,
  "columns?": free,
  "shows?": free,
  "schema?": free,
  "level?": free,
};

function labelOf({ user, verb, object, at, using, with: fields }: Row): string {
  return [user, verb, object, using && `using ${using}`, at && `at ${at}`, fields && `with ${fields}`]
    .filter(Boolean)
    .join(" ");
}

function checkExpectations(row: Row): void {
  if (!Object.keys(expectations).some((name) => row[name.slice(0, -1)]))
    throw new Mistake(`the row for ${labelOf(row)} expects nothing`);
  checkOutcomeCells(row);
}

function checkRow(row: Row): void {
  const { user, groups, verb = "", object = "", using = "", with: fields } = row;
  checkExpectations(row);
  if (groups && !user) throw new Mistake("groups need a user");
  if (fields && (object.startsWith("/") || !/^(create|update|change|patch)$/.test(verb)))
    throw new Mistake(`${verb} ${object} sends no fields`);
  if (!object.startsWith("/")) referenceOf(object);
  checkedQuery(using);
}

const changeColumns = { "at?": free, "with?": free, ...expectations };
const requestTable = columns(
  {
    "user?": free,
    "groups?": free,
    verb: oneOf(...Object.keys(methods)),
    object: filled,
    "using?": free,
    ...changeColumns,
  },
  checkRow,
);

/** What the rows for an object start from, besides the smallest valid manifest. By kind and name. */
class Drafts {
  readonly fields = new Map<string, JsonObject>();
}

/** A row, with the object that it is about unless that is a path. */
interface Trial {
  row: Row;
  reference: Reference | undefined;
}

async function bodyOf(world: World, row: Row, reference: Reference, address: Address): Promise<unknown> {
  const { kind, name, subresource } = reference;
  if (row.verb === "patch") return patchOf(row);
  if (row.verb === "change")
    return changed(await world.state(Session).must({ method: "GET", path: address.path }), row);
  if (row.verb !== "create" && row.verb !== "update") return undefined;
  // A subresource that is created, such as a binding, is of a kind of its own.
  if (row.verb === "create" && subresource !== undefined) return changed({ metadata: { name } }, row);
  return changed(manifestOf(world, address, name, world.state(Drafts).fields.get(`${kind} ${name}`)), row);
}

/** Writes are dry runs, so that the table can be tried again. */
async function requestOf(world: World, { row, reference }: Trial): Promise<Request> {
  const { user, groups, verb = "", object = "", using = "" } = row;
  const method = methods[verb] ?? "";
  const headers = {
    ...(user && impersonation(user, groups)),
    ...(asksForTable(row) && { accept: "application/json;as=Table;g=meta.k8s.io;v=v1" }),
  };
  const query = [
    using,
    verb === "list" && !using.includes("limit=") && !row.returns && "limit=1",
    verb === "watch" && "watch=true",
    method !== "GET" && "dryRun=All",
  ]
    .filter(Boolean)
    .join("&");
  const isEndless = verb === "watch";
  if (reference === undefined) return { method, path: withQuery(object, { query }), headers, isEndless };
  const address = await world.state(Addresses).of(reference);
  const path = withQuery(verb === "create" && !reference.subresource ? address.collection : address.path, { query });
  const contentType = verb === "patch" ? "application/merge-patch+json" : undefined;
  return { method, path, headers, isEndless, contentType, body: await bodyOf(world, row, reference, address) };
}

/** The word `none` stands for no warning. */
function hasWarning(world: World, { headers }: Response, wanted: string): boolean {
  const warnings = headers.warning?.replaceAll('\\"', '"');
  return wanted === "none" ? warnings === undefined : world.wording.says(warnings, wanted);
}

async function check(world: World, row: Row, response: Response): Promise<void> {
  const { answer, warning } = row;
  const session = world.state(Session);
  if (answer) expectThat(answer === String(response.status), answer, describe(response));
  await expectOutcome(world, row, response);
  expectSaying(world, row, response);
  if (warning) expectThat(hasWarning(world, response, warning), `the warning ${warning}`, response.headers.warning);
  for (const [column, [header, plural]] of Object.entries(classes).filter(([name]) => row[name])) {
    const { items } = await session.must({ method: "GET", path: `/apis/flowcontrol.apiserver.k8s.io/v1/${plural}` });
    const found = (items as { metadata: JsonObject }[]).find(
      ({ metadata }) => metadata.uid === response.headers[header],
    )?.metadata.name;
    expectThat((found ?? "none") === row[column], `the ${column} ${row[column]}`, found);
  }
}

/** A partial server may carry a dry run out, and its later answers would follow from our own write. */
async function insistOnDryRuns(world: World): Promise<void> {
  const session = world.state(Session);
  const name = world.expand("$ID-dry");
  const body = { apiVersion: "v1", kind: "Namespace", metadata: { name } };
  await session.sendUnobserved({ method: "POST", path: "/api/v1/namespaces?dryRun=All", body });
  const { status } = await session.sendUnobserved({ method: "GET", path: `/api/v1/namespaces/${name}` });
  if (status === 200) world.skip("api", "it asks its questions by dry runs, which the server carries out");
}

/** A row that reads the object first is tried again at once if somebody else has written in between. */
async function answerTo(world: World, trial: Trial): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const response = await world.state(Session).send(await requestOf(world, trial), true);
    if (trial.row.verb !== "change" || response.status !== 409 || tries === 3) return response;
  }
}

async function tryAll(world: World, trials: Trial[]): Promise<void> {
  // This makes the namespaces and finds the kinds, neither of which is worth a wait.
  for (const { reference } of trials) if (reference) await world.state(Addresses).of(reference);
  if (world.stage.target.isPartial && trials.some(({ row }) => methods[row.verb ?? ""] !== "GET"))
    await insistOnDryRuns(world);
  await world.state(Session).eventually(() =>
    tryEach(
      trials,
      ({ row }) => labelOf(row),
      async (trial) => check(world, trial.row, await answerTo(world, trial)),
    ),
  );
}

step("these reads and dry runs soon get these answers:", requestTable, (world, table: Table) =>
  tryAll(
    world,
    table.hashes().map((row) => ({
      row,
      reference: row.object?.startsWith("/") ? undefined : referenceOf(row.object ?? ""),
    })),
  ),
);

parameter("write", /(create|change)/, (verb: string) => ({ verb }));
parameter("at", /(?: at "([^"]*)")?/, (path?: string) => ({ at: path ?? "" }));

step(
  "dry runs that {write} {object}{at} get these answers:",
  columns(changeColumns, checkExpectations),
  (world, write: Row, reference: Reference, { at = "" }: Row, table: Table) =>
    tryAll(
      world,
      // A row's own `at` goes on from the sentence's.
      table.hashes().map((row) => ({ row: { ...row, ...write, at: at + (row.at ?? "") }, reference })),
    ),
);

step("{object} is drafted with:", yaml, (world, { kind, name }: Reference, fields: string) => {
  world.state(Drafts).fields.set(`${kind} ${name}`, fieldsIn(fields));
});

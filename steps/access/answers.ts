import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { columns, filled, free, oneOf, type Row, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, checkedQuery, referenceOf, withQuery } from "../objects/addresses.ts";
import { fieldsIn, manifestOf } from "../objects/manifests.ts";
import { messageIn } from "../objects/responses.ts";
import { describe, type Request, type Response, Session } from "../objects/session.ts";
import { impersonation } from "./identities.ts";

const methods: Row = {
  get: "GET",
  list: "GET",
  watch: "GET",
  create: "POST",
  update: "PUT",
  patch: "PATCH",
  delete: "DELETE",
  deletecollection: "DELETE",
};
/** The columns that name what flow control chose: the header, and the resource whose uid it holds. */
const classes = {
  schema: ["x-kubernetes-pf-flowschema-uid", "flowschemas"],
  level: ["x-kubernetes-pf-prioritylevel-uid", "prioritylevelconfigurations"],
} as const;

function checkRow(row: Row): void {
  const { user, groups, verb = "", object = "", using = "", with: fields } = row;
  if (!["answer", "saying", "warning", ...Object.keys(classes)].some((name) => row[name]))
    throw new Mistake(`the row for ${verb} ${object} expects nothing`);
  if (groups && !user) throw new Mistake("groups need a user");
  if (fields && (object.startsWith("/") || !/^(create|update|patch)$/.test(verb)))
    throw new Mistake(`${verb} ${object} sends no fields`);
  if (!object.startsWith("/")) referenceOf(object);
  checkedQuery(using);
}

const requestTable = columns(
  {
    "user?": free,
    "groups?": free,
    verb: oneOf(...Object.keys(methods)),
    object: filled,
    "using?": free,
    "with?": free,
    "answer?": [/^[1-5]\d\d$/, "a status code"],
    "saying?": free,
    "warning?": free,
    "schema?": free,
    "level?": free,
  },
  checkRow,
);

/** Writes are dry runs, so that the table can be tried again. */
async function requestOf(
  world: World,
  { user, groups, verb = "", object = "", using = "", with: fields }: Row,
): Promise<Request> {
  const method = methods[verb] ?? "";
  const headers = user ? impersonation(user, groups) : undefined;
  const query = [
    using,
    verb === "list" && !using.includes("limit=") && "limit=1",
    verb === "watch" && "watch=true",
    method !== "GET" && "dryRun=All",
  ]
    .filter(Boolean)
    .join("&");
  const isEndless = verb === "watch";
  if (object.startsWith("/")) return { method, path: withQuery(object, { query }), headers, isEndless };
  const reference = referenceOf(object);
  const address = await world.state(Addresses).of(reference);
  const path = withQuery(verb === "create" && !reference.subresource ? address.collection : address.path, { query });
  if (verb === "patch")
    return { method, path, headers, body: fieldsIn(fields), contentType: "application/merge-patch+json" };
  if (verb !== "create" && verb !== "update") return { method, path, headers, isEndless };
  // A subresource that is created, such as a binding, is of a kind of its own.
  const isOtherKind = verb === "create" && reference.subresource !== undefined;
  const body = isOtherKind
    ? mergePatch({ metadata: { name: reference.name } }, fieldsIn(fields))
    : manifestOf(world, address, reference.name, fieldsIn(fields));
  return { method, path, headers, body };
}

/** The word `none` stands for no warning. */
function hasWarning(world: World, { headers }: Response, wanted: string): boolean {
  const warnings = headers.warning?.replaceAll('\\"', '"');
  return wanted === "none" ? warnings === undefined : world.wording.says(warnings, wanted);
}

async function check(world: World, row: Row, response: Response): Promise<void> {
  const { answer, saying = "", warning } = row;
  const session = world.state(Session);
  const what = [row.user, row.verb, row.object].filter(Boolean).join(" ");
  expectThat(
    (!answer || answer === String(response.status)) && (!saying || world.wording.says(messageIn(response), saying)),
    `${what} to get ${answer ?? ""} ${saying}`.trim(),
    describe(response),
  );
  if (warning)
    expectThat(hasWarning(world, response, warning), `${what} to get the warning ${warning}`, response.headers.warning);
  for (const [column, [header, plural]] of Object.entries(classes).filter(([name]) => row[name])) {
    const { items } = await session.must({ method: "GET", path: `/apis/flowcontrol.apiserver.k8s.io/v1/${plural}` });
    const found = (items as { metadata: JsonObject }[]).find(
      ({ metadata }) => metadata.uid === response.headers[header],
    )?.metadata.name;
    expectThat((found ?? "none") === row[column], `${what} to get the ${column} ${row[column]}`, found);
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

step("these reads and dry runs soon get these answers:", requestTable, async (world, table: Table) => {
  const session = world.state(Session);
  const trials: [Row, Request][] = [];
  for (const row of table.hashes()) trials.push([row, await requestOf(world, row)]);
  if (world.stage.target.isPartial && trials.some(([, { method }]) => method !== "GET")) await insistOnDryRuns(world);
  await session.eventually(async () => {
    for (const [row, request] of trials) await check(world, row, await session.send(request, true));
  });
});

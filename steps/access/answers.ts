import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, manifestOf, referenceOf, withQuery } from "../objects/addresses.ts";
import { describe, type Request, type Response, Session } from "../objects/session.ts";
import { impersonation } from "./identities.ts";

type Row = Record<string, string>;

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
const columns: readonly string[] = [
  "user",
  "groups",
  "verb",
  "object",
  "using",
  "with",
  "answer",
  "saying",
  "warning",
  ...Object.keys(classes),
];

/** Writes are dry runs, so that the table can be tried again. */
async function requestOf(
  world: World,
  { user, groups, verb = "", object = "", using = "", with: fields }: Row,
): Promise<Request> {
  const method = methods[verb];
  const headers = user ? impersonation(user, groups) : undefined;
  if (method === undefined) throw new Error(`unknown verb "${verb}": choose ${Object.keys(methods).join(", ")}`);
  if (object.startsWith("/")) return { method, path: object, headers };
  const reference = referenceOf(object);
  const address = await world.state(Addresses).of(reference);
  const query = [using, verb === "watch" && "watch=true", method !== "GET" && "dryRun=All"].filter(Boolean).join("&");
  const path = withQuery(verb === "create" && !reference.subresource ? address.collection : address.path, { query });
  if (verb === "patch")
    return { method, path, headers, body: parseYaml(fields || "{}"), contentType: "application/merge-patch+json" };
  const body = verb === "create" || verb === "update" ? manifestOf(address, reference.name, fields || "{}") : undefined;
  return { method, path, headers, body, isEndless: verb === "watch" };
}

async function check(session: Session, row: Row, response: Response): Promise<void> {
  const { answer, saying = "", warning } = row;
  const what = [row.user, row.verb, row.object].filter(Boolean).join(" ");
  const message = String(response.data?.message ?? response.bytes);
  const warnings = String(response.headers.warning ?? "none").replaceAll('\\"', '"');
  expectThat(
    (!answer || answer === String(response.status)) && message.includes(saying),
    `${what} to get ${answer} ${saying}`.trim(),
    describe(response),
  );
  expectThat(!warning || warnings.includes(warning), `${what} to get the warning ${warning}`, warnings);
  for (const [column, [header, plural]] of Object.entries(classes).filter(([name]) => row[name])) {
    const { items } = await session.must({ method: "GET", path: `/apis/flowcontrol.apiserver.k8s.io/v1/${plural}` });
    const found = (items as { metadata: JsonObject }[]).find(
      ({ metadata }) => metadata.uid === response.headers[header],
    )?.metadata.name;
    expectThat((found ?? "none") === row[column], `${what} to get the ${column} ${row[column]}`, found);
  }
}

step("these requests soon get these answers:", async (world, table: Table) => {
  const stranger = table.raw()[0]?.find((name) => !columns.includes(name));
  if (stranger !== undefined) throw new Error(`unknown column "${stranger}": choose ${columns.join(", ")}`);
  const session = world.state(Session);
  const trials: [Row, Request][] = [];
  for (const row of table.hashes()) trials.push([row, await requestOf(world, row)]);
  await session.eventually(async () => {
    for (const [row, request] of trials) await check(session, row, await session.send(request, true));
  });
});

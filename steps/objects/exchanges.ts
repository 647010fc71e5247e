import { parseYaml } from "../../common/yaml.ts";
import { impersonation } from "../access/identities.ts";
import { expectSame, expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { type Column, columns, free, type Row, type Table, tableOf } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, referenceOf, withQuery } from "./addresses.ts";
import { Isolation } from "./isolation.ts";
import { fieldsIn, manifestOf } from "./manifests.ts";
import { expectSaying, pairsIn, tryEach } from "./request-tables.ts";
import { causesOf, expectHeaders, judgeBody } from "./responses.ts";
import { describe, type Request, type Response, Session } from "./session.ts";

const mediaTypes: Row = {
  JSON: "application/json-patch+json",
  merge: "application/merge-patch+json",
  strategic: "application/strategic-merge-patch+json",
  apply: "application/apply-patch+yaml",
};

const hexadecimal: Column = [/^([\da-f]{2} ?)+$/, "bytes in hexadecimal"];

const exchangeTable = columns({
  "user?": free,
  "groups?": free,
  request: [/^[A-Z]+ \S/, "a method and an object or a path"],
  "using?": free,
  "header?": [/^\S+: /, 'a header, such as "Accept: text/plain"'],
  "type?": free,
  "with?": free,
  "text?": free,
  "hex?": hexadecimal,
  answer: [/^[1-5]\d\d( [A-Z]\w+)?$/, "a status code, and perhaps a reason"],
  "causes?": free,
  "saying?": free,
  "returns?": free,
  "returns hex?": hexadecimal,
  "headers?": free,
});

async function requestOf(world: World, row: Row): Promise<Request> {
  const { user, groups, request = "", using: query = "", type, with: fields, hex } = row;
  const text = hex ? Buffer.from(hex.replaceAll(" ", ""), "hex") : row.text;
  const [, method = "", target = ""] = /^(\w+) (.*)$/.exec(request) ?? [];
  const own = Object.fromEntries(pairsIn(row.header).map(([name, value]) => [name.toLowerCase(), value]));
  const headers = { ...(user && impersonation(user, groups)), ...own };
  // As text, a body may break its kind's schema on purpose.
  const written = text || (fields ? JSON.stringify(parseYaml(fields)) : undefined);
  const common = { method, headers, contentType: type ? (mediaTypes[type] ?? type) : undefined, body: written };
  if (target.startsWith("/")) {
    await world.state(Isolation).prepare(target);
    return { ...common, path: withQuery(target, { query }) };
  }
  const reference = referenceOf(target);
  const address = await world.state(Addresses).of(reference);
  const isCreation = method === "POST" && !reference.subresource;
  const path = withQuery(isCreation ? address.collection : address.path, { query });
  if (text || !(isCreation || method === "PUT" || type === "apply")) return { ...common, path };
  const header = { apiVersion: address.apiVersion, kind: address.kind, metadata: { name: reference.name } };
  const whole =
    type === "apply"
      ? mergeHeader(header, fieldsIn(fields))
      : manifestOf(world, address, reference.name, fieldsIn(fields));
  return { ...common, path, body: JSON.stringify(whole) };
}

/** Unlike a merge patch, this keeps nulls, which mean something in an apply. */
function mergeHeader(header: { metadata: object }, given: { metadata?: unknown }): object {
  return { ...header, ...given, metadata: { ...header.metadata, ...(given.metadata as object) } };
}

async function check(world: World, row: Row, response: Response): Promise<void> {
  const { answer = "", causes, returns, "returns hex": hex, headers } = row;
  const found = answer.includes(" ") ? `${response.status} ${response.data?.reason}` : String(response.status);
  expectThat(found === answer, answer, describe(response));
  if (causes) expectSame(causes.split(", ").sort(), [...new Set(causesOf(response).map(({ field }) => field))].sort());
  expectSaying(world, row, response);
  if (hex) expectThat(response.bytes.includes(hex.replaceAll(" ", ""), 0, "hex"), hex, response.bytes.toString("hex"));
  if (returns) await judgeBody(world, response, tableOf(pairsIn(returns)));
  expectHeaders(world, response, pairsIn(headers));
}

step("these requests, one after another, get these answers:", exchangeTable, (world, table: Table) =>
  tryEach(
    table.hashes(),
    ({ request }, index) => `row ${index + 1}, ${request}`,
    async (row) => check(world, row, await world.state(Session).send(await requestOf(world, row), true)),
  ),
);

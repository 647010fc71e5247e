import { messageOf, Unsupported } from "../../common/errors.ts";
import { valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { impersonation } from "../access/identities.ts";
import { expectSame, expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { meets } from "../language/relations.ts";
import { type Column, columns, free, type Row, type Table, tableOf } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, referenceOf, withQuery } from "./addresses.ts";
import { Isolation } from "./isolation.ts";
import { fieldsIn, manifestOf } from "./manifests.ts";
import { judgeBody } from "./responses.ts";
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
  "returns?": free,
  "returns hex?": hexadecimal,
  "headers?": free,
});

/** Reads `a: 1; b: 2`. */
function pairsIn(cell = ""): [string, string][] {
  return (cell === "" ? [] : cell.split("; ")).map((pair) => {
    const [, name, value] = /^(.+?): (.+)$/s.exec(pair) ?? [];
    if (name === undefined || value === undefined) throw new Mistake(`"${pair}" is not written as "name: value"`);
    return [name, value];
  });
}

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
  if (causes) {
    const listed = (valueAt(response.data, ["details", "causes"]) ?? []) as { field?: string }[];
    expectSame(causes.split(", ").sort(), [...new Set(listed.map(({ field }) => field))].sort());
  }
  if (hex) expectThat(response.bytes.includes(hex.replaceAll(" ", ""), 0, "hex"), hex, response.bytes.toString("hex"));
  if (returns) await judgeBody(world, response, tableOf(pairsIn(returns)));
  for (const [name, cell] of pairsIn(headers)) {
    const value = response.headers[name.toLowerCase()];
    const isWarning = name.toLowerCase() === "warning" && value !== undefined;
    expectThat(isWarning ? world.wording.meets(value, cell) : meets(value, cell), `${name}: ${cell}`, value);
  }
}

step("these requests, one after another, get these answers:", exchangeTable, async (world, table: Table) => {
  const problems: string[] = [];
  for (const [index, row] of table.hashes().entries()) {
    const response = await world.state(Session).send(await requestOf(world, row), true);
    try {
      await check(world, row, response);
    } catch (error) {
      if (error instanceof Mistake || error instanceof Unsupported) throw error;
      problems.push(`row ${index + 1}, ${row.request}: ${messageOf(error)}`);
    }
  }
  if (problems.length > 0) throw new Error(problems.join("\n"));
});

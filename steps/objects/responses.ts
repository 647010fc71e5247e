import { STATUS_CODES } from "node:http";
import { valueAt } from "../../common/json.ts";
import { printValue } from "../../common/json-path.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { unknownName } from "../language/mistakes.ts";
import { type Placeholder, parameter } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { meets, parseCell } from "../language/relations.ts";
import { embedded, ofKind, prose, record, type Shape, scalar } from "../language/shapes.ts";
import { fieldTable, itemTable, pairs, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { headerNames } from "./headers.ts";
import { judgeFields, judgeRows } from "./judging.ts";
import { describe, type Response, Session } from "./session.ts";
import { versionInfo } from "./unpublished-kinds.ts";

export interface Status {
  code: number;
  /** The reason of the Status for a refusal, and HTTP's phrase for a success. */
  reason: string | undefined;
}

parameter(
  "status",
  /([1-5]\d\d)(?: ([A-Z]\w*))?/,
  (code, reason): Status => ({ code: Number(code), reason: reason ?? undefined }),
);

function responseOf(world: World): Response {
  return world.state(Session).response;
}

/** The body, or for one that is neither JSON nor YAML its `text`. */
function bodyOf({ data, headers, bytes }: Response): unknown {
  return (
    data ??
    (headers["content-type"] === "application/yaml"
      ? parseYaml(bytes.toString())
      : { text: bytes.toString("latin1").replaceAll("\0", "\\0") })
  );
}

function expectStatus(world: World, { code, reason }: Status): void {
  const response = responseOf(world);
  const found = code < 400 ? STATUS_CODES[response.status] : response.data?.reason;
  expectThat(
    response.status === code && (reason ?? found) === found,
    `${code} ${reason ?? ""}`.trim(),
    describe(response),
  );
}

interface Soon {
  isSoon: boolean;
}

parameter("soon", /( soon)?/, (word): Soon => ({ isSoon: Boolean(word) }));

/** The shape of the body. The text of a refusal is the server's own wording. */
function shapeOf({ data, headers, status }: Response): Shape {
  if (data?.kind === "APIVersions") return ofKind("v1", "APIVersions");
  if (data?.gitVersion !== undefined) return versionInfo;
  if (data !== undefined || headers["content-type"] === "application/yaml") return embedded;
  return record("", { text: status >= 400 ? prose : scalar });
}

/** With "soon", the request is sent again until the check passes. */
async function expectResponse(
  world: World,
  { isSoon }: Soon,
  status: Status,
  check: (response: Response) => Promise<void> | void,
): Promise<void> {
  const checkAll = async (): Promise<void> => {
    expectStatus(world, status);
    await check(responseOf(world));
  };
  await (isSoon ? world.state(Session).repeatUntil(checkAll) : checkAll());
}

export function judgeBody(world: World, response: Response, table: Table): Promise<void> {
  return judgeFields(world, bodyOf(response), shapeOf(response), table);
}

export function messageIn({ data, bytes }: Response): string {
  return String(data?.message ?? bytes);
}

export function causesOf({ data }: Response): { field?: string; reason?: string }[] {
  return (valueAt(data, ["details", "causes"]) ?? []) as { field?: string; reason?: string }[];
}

export function expectHeaders(world: World, { headers }: Response, wanted: string[][]): void {
  for (const [name = "", cell = ""] of wanted) {
    const value = headers[name.toLowerCase()];
    const isWarning = name.toLowerCase() === "warning" && value !== undefined;
    expectThat(isWarning ? world.wording.meets(value, cell) : meets(value, cell), `${name}: ${cell}`, value);
  }
}

step("the response{soon} is {status}( with:)", fieldTable, (world, soon: Soon, status: Status, table?: Table) =>
  expectResponse(world, soon, status, (response) => table && judgeBody(world, response, table)),
);

step("the response{soon} is {status}, saying {string}", (world, soon: Soon, status: Status, text: string) =>
  expectResponse(world, soon, status, (response) =>
    expectThat(
      world.wording.says(messageIn(response), text),
      `a message with ${JSON.stringify(text)}`,
      messageIn(response),
    ),
  ),
);

step("the response{soon} is {status} for these causes:", itemTable, (world, soon: Soon, status: Status, table: Table) =>
  expectResponse(world, soon, status, (response) =>
    judgeRows(world, causesOf(response), ofKind("v1", "Status", "details", "causes"), table, { isOrdered: false }),
  ),
);

step("the response lists {string}", (world, names: string) => {
  expectStatus(world, { code: 200, reason: undefined });
  const found = (fieldAt(bodyOf(responseOf(world)), "items[*].metadata.name") as string[]).join(", ");
  expectThat(found === names && Array.isArray(responseOf(world).data?.items), `the items "${names}"`, found);
});

const headerTable = pairs((name, cell) => {
  const saysAbsent = parseCell(cell).relation === "absent";
  if (saysAbsent && !headerNames.includes(name.toLowerCase())) throw unknownName("header", name, headerNames);
});

step("the response has these headers:", headerTable, (world, table: Table) =>
  expectHeaders(world, responseOf(world), table.raw()),
);

step("I note the response's {string} as {placeholder}", (world, path: string, { name }: Placeholder) => {
  const response = responseOf(world);
  const value = fieldAt(bodyOf(response), path) ?? response.headers[path.toLowerCase()];
  expectThat(value !== undefined, `a field or header ${path}`, describe(response));
  world.define(name, printValue(value));
});

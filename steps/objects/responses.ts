import { STATUS_CODES } from "node:http";
import { valueAt } from "../../common/json.ts";
import { printValue } from "../../common/json-path.ts";
import { parseYaml } from "../../common/yaml.ts";
import { formerStep, type Placeholder, parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectRows, expectThat, fieldAt, meets } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { describe, type Response, Session } from "./session.ts";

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

export interface Soon {
  isSoon: boolean;
}

parameter("soon", /( soon)?/, (word): Soon => ({ isSoon: Boolean(word) }));

/** With "soon", the request is sent again until the check passes. */
function responseStep<Detail>(ending: string, check?: (response: Response, detail: Detail) => void): void {
  step(`the response{soon} is {status}${ending}`, (world, { isSoon }: Soon, status: Status, detail: Detail) => {
    const checkAll = (): void => {
      expectStatus(world, status);
      check?.(responseOf(world), detail);
    };
    return isSoon ? world.state(Session).repeatUntil(checkAll) : checkAll();
  });
}

responseStep("");
responseStep(" with:", (response, table: Table) => expectFields(bodyOf(response), table));
responseStep(", saying {string}", ({ data, bytes }, text: string) => {
  const message = String(data?.message ?? bytes);
  expectThat(message.includes(text), `a message with ${JSON.stringify(text)}`, message);
});

step("the response is {status} for these causes:", (world, status: Status, table: Table) => {
  expectStatus(world, status);
  expectRows((valueAt(responseOf(world).data, ["details", "causes"]) ?? []) as unknown[], table, false);
});

step("the response lists {string}", (world, names: string) => {
  expectStatus(world, { code: 200, reason: undefined });
  const found = (fieldAt(bodyOf(responseOf(world)), "items[*].metadata.name") as string[]).join(", ");
  expectThat(found === names && Array.isArray(responseOf(world).data?.items), `the items "${names}"`, found);
});

step("the response has these headers:", (world, table: Table) => {
  const { headers } = responseOf(world);
  for (const [name = "", cell = ""] of table.raw()) {
    expectThat(meets(headers[name.toLowerCase()], cell), `${name}: ${cell}`, headers[name.toLowerCase()]);
  }
});

step("I note the response's {string} as {placeholder}", (world, path: string, { name }: Placeholder) => {
  const response = responseOf(world);
  const value = fieldAt(bodyOf(response), path) ?? response.headers[path.toLowerCase()];
  expectThat(value !== undefined, `a field or header ${path}`, describe(response));
  world.define(name, printValue(value));
});

formerStep("GET {string} soon answers {status} with:", (world, path: string, { code }: Status, table: Table) => {
  const session = world.state(Session);
  return session.eventually(async () => {
    const response = await session.send({ method: "GET", path });
    expectThat(response.status === code, String(code), describe(response));
    expectFields(bodyOf(response), table);
  });
});

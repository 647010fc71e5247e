import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { execute } from "../../common/programs.ts";
import { Reproduction } from "./reproduction.ts";

function scriptOf(...requests) {
  const world = { script: { index: 0 }, stage: { sentences: requests.map(() => ({ text: "a step" })) } };
  const reproduction = new Reproduction(world);
  for (const [index, request] of requests.entries()) {
    world.script.index = index;
    reproduction.note({ headers: {}, status: 200, ...request });
  }
  return reproduction.script("expected 409\necho this is no command");
}

test("a script repeats the requests word for word, with the version that the server gives this time", async () => {
  const data = { note: "it's `true` and $(true) and $HOME", count: "7" };
  const script = scriptOf(
    { method: "GET", path: "/unused" },
    { method: "GET", path: "/a", answer: { metadata: { resourceVersion: "7" } } },
    { method: "POST", path: "/b", body: {} },
    { method: "PUT", path: "/a", body: { metadata: { resourceVersion: "7" }, data } },
  );
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push(`${request.method} ${request.url} ${await text(request)}`);
    response.end('{"metadata": {"resourceVersion": "90"}}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = { PATH: process.env.PATH, SERVER: `http://127.0.0.1:${server.address().port}` };
  const { stdout } = await execute("sh", ["-c", script], { env }).finally(() => server.close());
  const put = `PUT /a ${JSON.stringify({ metadata: { resourceVersion: "90" }, data })}`;
  expect(seen).toEqual(["GET /a ", "POST /b {}", put]);
  expect(stdout).not.toContain("no command");
});

test("a script holds neither a token nor the data of a Secret", () => {
  const path = "/api/v1/namespaces/a/secrets";
  const script = scriptOf(
    { method: "POST", path, headers: { authorization: "Bearer sesame" }, body: { data: { key: "sesame" } } },
    { method: "POST", path, body: "stringData: {key: sesame}" },
  );
  expect(script).toContain(path);
  expect(script).not.toContain("sesame");
});

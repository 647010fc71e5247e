import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Recorder } from "./recorder.ts";

test("a request whose body comes after its head is recorded only with that body", async () => {
  const recorder = new Recorder({ state: () => ({ noteExchange() {} }), addEvidence() {} });
  const server = createServer(recorder.handler(() => ({ status: 200, body: {} })));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sent = request({ host: "127.0.0.1", port: server.address().port, method: "PUT", path: "/lock" });

  sent.flushHeaders();
  await once(server, "request");
  expect(recorder.requests).toEqual([]);
  expect(recorder.answered).toBeUndefined();

  await once(sent.end('{"holder":"me"}'), "response");
  expect(recorder.requests).toMatchObject([{ request: "PUT /lock", body: { holder: "me" }, status: 200 }]);
  expect(recorder.answered).toBe(1);
});

import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Wire } from "./connection.ts";

async function serve(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, wire: new Wire({ server: `http://127.0.0.1:${server.address().port}` }) };
}

test("hanging up on one server closes its idle connection, and spares a request to another", async () => {
  const going = await serve((_, response) => response.end("first"));
  const staying = await serve();
  const connected = once(going.server, "connection");
  await going.wire.json("/");
  const [idle] = await connected;
  const answer = staying.wire.json("/");
  const [, response] = await once(staying.server, "request");

  going.wire.hangUp();
  await once(idle, "close");
  response.end("second");

  expect(await answer).toBe("second");
});

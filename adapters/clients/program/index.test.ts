import { afterAll, expect, test, vi } from "vitest";
import { Unsupported } from "../../../common/errors.ts";
import { Scratch } from "../../../common/files.ts";
import { bundledClient, programClient } from "./index.ts";

const scratch = new Scratch();
const setting = {
  variables: { HOME: scratch.path, PATH: "/usr/bin:/bin" },
  workingDirectory: scratch.path,
  overrides: {},
};
const call = { ask: "call", verb: "request", path: "/ping" };
let count = 0;

afterAll(() => scratch.remove());

/** A program of the long-lived protocol, which meets each call with this shell command. */
function programThat(command) {
  const name = `program-${count++}.sh`;
  const script = `#!/bin/sh
while read -r line; do case "$line" in
  *'"describe"'*) echo '{"protocol": 2, "name": "mine", "version": "v1"}' ;;
  *'"call"'*) ${command} ;;
  *) echo '{}' ;;
esac; done`;
  scratch.write({ [name]: script }, 0o755);
  return programClient(scratch.pathOf(name));
}

async function answerOf(client, onEvent = () => {}) {
  const library = await client.start({ run: "library" }, setting, onEvent);
  const answer = await library.ask(call);
  await library.stop();
  return answer;
}

test("one process serves task after task, and a command gets a new one", async () => {
  const client = programThat(`echo '{"text": "'$$'"}'`);
  const first = await answerOf(client);
  expect(await answerOf(client)).toEqual(first);
  const { text } = await client.run({ do: "request", path: "/ping" }, setting);
  expect(text).toMatch(/^\d+$/);
  expect(text).not.toBe(first.text);
});

test("an event before an answer is not taken for it", async () => {
  const onEvent = vi.fn();
  const client = programThat(`echo '{"event": {"type": "END"}}'; echo '{"text": "pong"}'`);
  expect(await answerOf(client, onEvent)).toEqual({ text: "pong" });
  expect(onEvent.mock.calls).toEqual([[{ type: "END" }]]);
});

test.each([
  [`echo '{"txet": "pong"}'`, /breaks client.schema.json.*txet/],
  [`echo '{"code": "404"}'`, /callAnswer\/code must be integer/],
  [`echo '{"event": {"type": "ADDDED"}}'`, /breaks client.schema.json/],
  ["echo pong", /no JSON object: "pong"/],
  ["echo oops >&2; exit 3", /crashed with exit code 3: oops/],
])("a program that does %s is refused", async (command, message) => {
  await expect(answerOf(programThat(command))).rejects.toThrow(message);
});

test("what a program cannot do is a skip", async () => {
  await expect(answerOf(programThat(`echo '{"unsupported": "no"}'`))).rejects.toThrow(Unsupported);
});

test("a program of the one-shot protocol gets whole operations, and no tasks", async () => {
  const script = `#!/bin/sh
case "$(cat)" in *'"describe"'*) echo '{"name": "old", "version": "v1"}' ;; *'"do":"request"'*) echo '{"text": "pong"}' ;; esac`;
  scratch.write({ "old.sh": script }, 0o755);
  const client = programClient(scratch.pathOf("old.sh"));
  expect(await client.run({ do: "request", path: "/ping" }, setting)).toEqual({ text: "pong" });
  await expect(answerOf(client)).rejects.toThrow(Unsupported);
});

test("a missing toolchain is named", async () => {
  vi.stubEnv("PATH", scratch.path).stubEnv("KUBE_TCK_CACHE", scratch.path);
  await expect(bundledClient("kube-rs").finally(vi.unstubAllEnvs)).rejects.toThrow(/Rust .*cargo is not in PATH/);
});

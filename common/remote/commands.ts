// The client's side of an exec or an attach.
import { finished } from "node:stream/promises";
import { valueAt } from "../json.ts";
import { bytesOf } from "../streams.ts";
import { Channels, closingChannel, commandChannels, versionOf } from "./channels.ts";
import { SpdySession } from "./spdy.ts";
import type { Upgraded } from "./upgrades.ts";

export interface CommandResult {
  stdout: Buffer;
  stderr: Buffer;
  /** Absent where the server tells none, and `error` is what it says instead. */
  code?: number;
  error?: string;
}

type Input = string | Buffer | undefined;
/** What has come as output, as errors, and about the command's end. */
type Received = [stdout: Buffer, stderr: Buffer, outcome: Buffer];

/** Without `argv`, that of an attach. */
export function commandQuery(container: string, argv: string[], input: Input): URLSearchParams {
  return new URLSearchParams([
    ...Object.entries({ container, stdout: "true", stderr: "true", ...(input !== undefined && { stdin: "true" }) }),
    ...argv.map((word): [string, string] => ["command", word]),
  ]);
}

async function overWebSocket({ connection, protocol }: Upgraded, input: Input): Promise<Received> {
  const channels = new Channels(connection, protocol);
  const chunks: Buffer[][] = [[], [], [], []];
  channels.onData((channel, data) => chunks[channel]?.push(data));
  if (input !== undefined) channels.send(commandChannels.stdin, input);
  if (input !== undefined && versionOf(protocol) >= 5)
    channels.send(closingChannel, Buffer.from([commandChannels.stdin]));
  await finished(connection, { writable: false });
  return chunks.slice(1).map((each) => Buffer.concat(each)) as Received;
}

async function overSpdy({ connection }: Upgraded, input: Input): Promise<Received> {
  const session = new SpdySession(connection);
  const outcome = await session.open({ streamtype: "error" });
  const stdin = input === undefined ? undefined : await session.open({ streamtype: "stdin" });
  const outputs = [await session.open({ streamtype: "stdout" }), await session.open({ streamtype: "stderr" })];
  stdin?.end(input);
  return (await Promise.all([...outputs, outcome].map(bytesOf))) as Received;
}

/** Since version 4 the end is a Status. Before, it was nothing for a success, and a text otherwise. */
function endOf(outcome: string, protocol: string): Pick<CommandResult, "code" | "error"> {
  if (versionOf(protocol) < 4) return outcome === "" ? { code: 0 } : { error: outcome };
  const { status, reason, message = "the connection ended without a status", details } = JSON.parse(outcome || "{}");
  if (status === "Success") return { code: 0 };
  return reason === "NonZeroExitCode"
    ? { code: Number(valueAt(details?.causes?.[0], ["message"])) }
    : { error: message };
}

/** Sends all the input, and waits for the command to end. */
export async function converse(upgraded: Upgraded, input: Input): Promise<CommandResult> {
  const receiving = (upgraded.transport === "SPDY" ? overSpdy : overWebSocket)(upgraded, input);
  const [stdout, stderr, outcome] = await receiving.finally(() => upgraded.connection.destroy());
  return { stdout, stderr, ...endOf(outcome.toString(), upgraded.protocol) };
}

// Kubernetes' protocols for a WebSocket, in which each message starts with the number of its channel.
import { Duplex } from "node:stream";
import type { WebSocket } from "ws";

export const commandChannels = { stdin: 0, stdout: 1, stderr: 2, error: 3 } as const;
/** In version 5, a message on this channel names another that has ended. */
export const closingChannel = 255;
export const forwardingProtocol = "portforward.k8s.io";
/** A WebSocket that carries a whole SPDY connection. */
export const tunnelProtocol: string = `SPDY/3.1+${forwardingProtocol}`;

/** A WebSocket as a stream of its messages. It sends a string as text, and ends as Go's clients expect. */
export function messagesOf(socket: WebSocket): Duplex {
  const messages = new Duplex({
    objectMode: true,
    read() {},
    write(message, _, done) {
      socket.send(message);
      done();
    },
    final(done) {
      socket.close(1000);
      done();
    },
    destroy(_, done) {
      socket.terminate();
      done(null);
    },
  });
  socket.on("error", () => socket.terminate());
  socket.on("message", (message) => messages.push(message)).on("close", () => messages.push(null));
  return messages;
}

/** The number in a protocol's name, such as 4 for `v4.channel.k8s.io`. The first had none. */
export function versionOf(protocol: string): number {
  return Number(/^v(\d+)\./.exec(protocol)?.[1] ?? 1);
}

/** Go copies a stream in pieces of this size, and some libraries refuse messages that are much larger. */
const largestPiece = 32 * 1024;

export class Channels {
  readonly #messages: Duplex;
  readonly #isText: boolean;

  constructor(messages: Duplex, protocol: string) {
    this.#messages = messages;
    this.#isText = protocol.includes("base64");
  }

  send(channel: number, data: string | Buffer): void {
    const bytes = Buffer.from(data);
    if (!this.#messages.writable) return;
    if (bytes.length > largestPiece) {
      for (let at = 0; at < bytes.length; at += largestPiece) this.send(channel, bytes.subarray(at, at + largestPiece));
      return;
    }
    this.#messages.write(
      this.#isText ? channel + bytes.toString("base64") : Buffer.concat([Buffer.from([channel]), bytes]),
    );
  }

  onData(listener: (channel: number, data: Buffer) => void): void {
    this.#messages.on("data", (message: Buffer) => {
      if (message.length === 0) return;
      if (this.#isText)
        listener(Number(message.toString("latin1", 0, 1)), Buffer.from(message.toString("latin1", 1), "base64"));
      else listener(message.readUInt8(0), message.subarray(1));
    });
  }
}

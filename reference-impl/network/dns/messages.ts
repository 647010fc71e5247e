import type { Duplex } from "node:stream";
import { lazy } from "../../../common/lazy.ts";

export const dnsPacket: () => typeof import("dns-packet") = lazy("dns-packet");
export const dnsPort = 53;
export const responseCodes = { NOERROR: 0, NXDOMAIN: 3, REFUSED: 5 } as const;

/** Over TCP, each message follows its length. */
export function framed(message: Buffer): Buffer {
  return Buffer.concat([Buffer.from([message.length >> 8, message.length & 0xff]), message]);
}

export function onMessages(socket: Duplex, listener: (message: Buffer) => void): void {
  let unread = Buffer.alloc(0);
  socket.on("data", (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE(0)) {
      const end = 2 + unread.readUInt16BE(0);
      listener(unread.subarray(2, end));
      unread = unread.subarray(end);
    }
  });
}

import { addressOf, numberOf } from "./addresses.ts";

export const etherType = { ip: 0x0800, arp: 0x0806 } as const;
export const protocols = { icmp: 1, ipip: 4, tcp: 6, udp: 17 } as const;
export const headerSize = { ethernet: 14, ip: 20, udp: 8, vxlan: 8, tcp: 20 } as const;

export interface Frame {
  source: string;
  destination: string;
  type: number;
  payload: Buffer;
}

/** An IPv4 packet. Of TCP and UDP, the payload starts with the two ports. */
export interface Packet {
  source: string;
  destination: string;
  ttl: number;
  protocol: number;
  payload: Buffer;
}

function macBytes(mac: string): Buffer {
  return Buffer.from(mac.replaceAll(":", ""), "hex");
}

const hexOf = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function macAt(bytes: Buffer, offset: number): string {
  let mac = hexOf[bytes[offset] ?? 0] ?? "";
  for (let at = offset + 1; at < offset + 6; at++) mac += `:${hexOf[bytes[at] ?? 0]}`;
  return mac;
}

function words(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value >>> 8, value]));
}

export function encodeFrame({ source, destination, type, payload }: Frame): Buffer {
  return Buffer.concat([macBytes(destination), macBytes(source), words(type), payload]);
}

export function decodeFrame(bytes: Buffer): Frame {
  return {
    destination: macAt(bytes, 0),
    source: macAt(bytes, 6),
    type: bytes.readUInt16BE(12),
    payload: bytes.subarray(headerSize.ethernet),
  };
}

export function encodePacket({ source, destination, ttl, protocol, payload }: Packet): Buffer {
  const addresses = [source, destination].map(numberOf).flatMap((number) => [number >>> 16, number & 0xffff]);
  const fields = [0x4500, headerSize.ip + payload.length, 0, 0x4000, (ttl << 8) | protocol];
  const checksum = 0xffff - ([...fields, ...addresses].reduce((sum, word) => sum + word) % 0xffff);
  return Buffer.concat([words(...fields, checksum, ...addresses), payload]);
}

export function decodePacket(bytes: Buffer): Packet {
  const [source = "", destination = ""] = [12, 16].map((offset) => addressOf(bytes.readUInt32BE(offset)));
  return {
    source,
    destination,
    ttl: bytes.readUInt8(8),
    protocol: bytes.readUInt8(9),
    payload: bytes.subarray(headerSize.ip, bytes.readUInt16BE(2)),
  };
}

/** A UDP header without a checksum, and the data. */
export function datagram(from: number, to: number, data: Buffer): Buffer {
  return Buffer.concat([words(from, to, headerSize.udp + data.length, 0), data]);
}

/** A TCP header that opens a connection, or answers one that does. */
export function segment(from: number, to: number, isAnswer: boolean): Buffer {
  return words(from, to, 0, 0, 0, 0, isAnswer ? 0x5012 : 0x5002, 0xffff, 0, 0);
}

export function vxlanPayload(vni: number, frame: Buffer): Buffer {
  return Buffer.concat([words(0x0800, 0, vni >>> 8, (vni & 0xff) << 8), frame]);
}

export function encodeArp(isAnswer: boolean, mac: string, sender: string, wanted: string): Buffer {
  const bytes = (address: string): Buffer => Buffer.from(address.split(".").map(Number));
  return Buffer.concat([
    words(1, etherType.ip, 0x0604, isAnswer ? 2 : 1),
    macBytes(mac),
    bytes(sender),
    Buffer.alloc(6),
    bytes(wanted),
  ]);
}

export function decodeArp(bytes: Buffer): { isAnswer: boolean; sender: string; wanted: string } {
  return {
    isAnswer: bytes[7] === 2,
    sender: addressOf(bytes.readUInt32BE(14)),
    wanted: addressOf(bytes.readUInt32BE(24)),
  };
}

/** The address that a frame asks for, if it is an ARP frame. Every host on a switch reads this much of each. */
export function arpTargetOf(frame: Buffer): string | undefined {
  return frame.readUInt16BE(12) === etherType.arp ? addressOf(frame.readUInt32BE(headerSize.ethernet + 24)) : undefined;
}

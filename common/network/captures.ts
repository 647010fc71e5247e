import { decodeFrame, decodePacket, etherType, headerSize, protocols } from "./packets.ts";

/** One header of a captured frame. */
export interface Layer {
  name: "Ethernet" | "IP" | "UDP" | "VXLAN" | "ICMP";
  source?: string;
  destination?: string;
  ttl?: number;
  size?: number;
  port?: number;
  vni?: number;
  /** Of ICMP: its type and code, such as `11/0`. */
  message?: string;
}

/** The UDP ports behind which there is another packet. */
export const tunnelPorts = { vxlan: 8472, plain: 8285 } as const;
const pcap = { magic: 0xa1b23c4d, header: 24, record: 16 };

function ipLayers(bytes: Buffer): Layer[] {
  const { source, destination, ttl, protocol, payload } = decodePacket(bytes);
  const ip: Layer = { name: "IP", source, destination, ttl, size: headerSize.ip + payload.length };
  if (protocol === protocols.ipip) return [ip, ...ipLayers(payload)];
  if (protocol === protocols.icmp) return [ip, { name: "ICMP", message: `${payload[0]}/${payload[1]}` }];
  if (protocol !== protocols.udp) return [ip];
  const port = payload.readUInt16BE(2);
  const data = payload.subarray(headerSize.udp);
  const inner: Layer[] =
    port === tunnelPorts.vxlan
      ? [{ name: "VXLAN", vni: data.readUIntBE(4, 3) }, ...layersOf(data.subarray(headerSize.vxlan))]
      : port === tunnelPorts.plain
        ? ipLayers(data)
        : [];
  return [ip, { name: "UDP", port }, ...inner];
}

/** A frame's headers, from the outside in. */
export function layersOf(frame: Buffer): Layer[] {
  const { source, destination, type, payload } = decodeFrame(frame);
  return [{ name: "Ethernet", source, destination }, ...(type === etherType.ip ? ipLayers(payload) : [])];
}

function numbers(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}

/** A file for Wireshark, in which the frames are a millisecond apart. */
export function pcapOf(frames: readonly Buffer[]): Buffer {
  const records = frames.flatMap((frame, index) => [
    numbers(Math.floor(index / 1000), (index % 1000) * 1e6, frame.length, frame.length),
    frame,
  ]);
  return Buffer.concat([numbers(pcap.magic, 0x0004_0002, 0, 0, 65_535, 1), ...records]);
}

/** The whole records of a little-endian capture with nanoseconds. */
export function framesOf(file: Buffer): { at: bigint; frame: Buffer }[] {
  const frames = [];
  for (let at = pcap.header; at + pcap.record <= file.length; ) {
    const end = at + pcap.record + file.readUInt32LE(at + 8);
    if (end <= file.length)
      frames.push({
        at: BigInt(file.readUInt32LE(at)) * 1_000_000_000n + BigInt(file.readUInt32LE(at + 4)),
        frame: file.subarray(at + pcap.record, end),
      });
    at = end;
  }
  return frames;
}

/** One value of the encoding that certificates use. */
export interface Element {
  tag: number;
  content: Buffer;
  /** With its tag and length. */
  whole: Buffer;
}

export function der(tag: number, ...parts: Uint8Array[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}

export function sequence(...parts: Uint8Array[]): Buffer {
  return der(0x30, ...parts);
}

/** The values that follow one another in the bytes. Throws where they are cut short. */
export function elementsOf(bytes: Buffer = Buffer.alloc(0)): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; ) {
    const first = bytes.readUInt8(at + 1);
    const start = at + 2 + (first < 0x80 ? 0 : first - 0x80);
    const end = start + (first < 0x80 ? first : bytes.readUIntBE(at + 2, first - 0x80));
    if (end > bytes.length) throw new Error("asn1: syntax error: data truncated");
    elements.push({ tag: bytes.readUInt8(at), content: bytes.subarray(start, end), whole: bytes.subarray(at, end) });
    at = end;
  }
  return elements;
}

export function pem(label: string, bytes: Buffer): string {
  return `-----BEGIN ${label}-----\n${bytes.toString("base64").replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`;
}

export interface PemBlock {
  label: string;
  hasHeaders: boolean;
  bytes: Buffer;
}

/** Text between the blocks is passed over. */
export function pemBlocksIn(text: string): PemBlock[] {
  const blocks = text.matchAll(/^-----BEGIN ([^\n-]*)-----\r?\n((?:(?!-----).*\r?\n)*)-----END \1-----/gm);
  return [...blocks].map(([, label = "", body = ""]) => ({
    label,
    hasHeaders: body.includes(":"),
    bytes: Buffer.from(body.replace(/^.*:.*$/gm, ""), "base64"),
  }));
}

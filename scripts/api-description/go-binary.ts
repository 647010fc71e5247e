import { readFileSync } from "node:fs";

export interface GoField {
  name: string;
  tag: string;
  type: GoType;
}

const kindNames: Record<number, string> = {
  1: "bool",
  2: "int64",
  5: "int32",
  6: "int64",
  8: "uint8",
  14: "float64",
  20: "interface",
  21: "map",
  22: "pointer",
  23: "slice",
  24: "string",
  25: "struct",
};

/** The size of the header that every runtime type starts with. */
const header = 48;

interface Section {
  name: string;
  address: number;
  offset: number;
  size: number;
}

/** The run-time type information of a 64-bit little-endian Go executable in ELF format. */
export class GoBinary {
  private readonly bytes: Buffer;
  private readonly sections: Section[];
  private readonly typesAddress: number;

  constructor(path: string) {
    this.bytes = readFileSync(path);
    if (this.bytes.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") throw new Error(`${path} is not a 64-bit ELF file`);
    this.sections = this.readSections();
    this.typesAddress = this.section(".data.rel.ro", ".rodata").address;
  }

  /** Every named struct that the program has a pointer type for. */
  *structs(): Generator<GoType> {
    const links = this.section(".data.rel.ro.typelink", ".typelink");
    for (let at = 0; at < links.size; at += 4) {
      const type = new GoType(this, this.typesAddress + this.bytes.readInt32LE(links.offset + at));
      if (type.kind === "pointer" && type.element.kind === "struct" && type.element.packagePath) yield type.element;
    }
  }

  byte(address: number): number {
    return this.bytes.readUInt8(this.offsetOf(address));
  }

  word(address: number): number {
    return Number(this.bytes.readBigUInt64LE(this.offsetOf(address)));
  }

  /** The name that the 32-bit offset at this address leads to. */
  nameVia(address: number): string {
    const offset = this.bytes.readInt32LE(this.offsetOf(address));
    return offset === 0 ? "" : this.name(this.typesAddress + offset).name;
  }

  name(address: number): { name: string; tag: string } {
    let at = this.offsetOf(address);
    const hasTag = (this.bytes.readUInt8(at++) & 2) !== 0;
    const text = (): string => {
      let length = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        const byte = this.bytes.readUInt8(at++);
        length |= (byte & 0x7f) << shift;
        more = byte >= 0x80;
      }
      at += length;
      return this.bytes.toString("utf8", at - length, at);
    };
    return { name: text(), tag: hasTag ? text() : "" };
  }

  private readSections(): Section[] {
    const long = (at: number): number => Number(this.bytes.readBigUInt64LE(at));
    const entry = (index: number): number => long(40) + index * 64;
    const names = long(entry(this.bytes.readUInt16LE(62)) + 24);
    return Array.from({ length: this.bytes.readUInt16LE(60) }, (_, index) => {
      const at = entry(index);
      const start = names + this.bytes.readUInt32LE(at);
      const name = this.bytes.toString("latin1", start, this.bytes.indexOf(0, start));
      return { name, address: long(at + 16), offset: long(at + 24), size: long(at + 32) };
    });
  }

  /** A position-independent executable has the first name, any other the second. */
  private section(...names: string[]): Section {
    const found = names.flatMap((name) => this.sections.filter((section) => section.name === name))[0];
    if (found === undefined) throw new Error(`the executable has no section ${names.join(" or ")}`);
    return found;
  }

  private offsetOf(address: number): number {
    const section = this.sections.find((each) => address >= each.address && address < each.address + each.size);
    if (section === undefined) throw new Error(`no section holds address ${address}`);
    return address - section.address + section.offset;
  }
}

export class GoType {
  private readonly binary: GoBinary;
  private readonly address: number;

  constructor(binary: GoBinary, address: number) {
    this.binary = binary;
    this.address = address;
  }

  get kind(): string {
    return kindNames[this.binary.byte(this.address + 23) & 31] ?? "other";
  }

  /** As Go prints it, such as `[]v1.Container`. */
  get text(): string {
    return this.binary.nameVia(this.address + 40).slice(this.flag(2) ? 1 : 0);
  }

  get named(): boolean {
    return this.flag(4);
  }

  /** A struct's import path. */
  get packagePath(): string {
    return this.flag(1) ? this.binary.nameVia(this.address + header + 32) : "";
  }

  /** What a pointer, a slice or a map holds. */
  get element(): GoType {
    return new GoType(this.binary, this.binary.word(this.address + header + (this.kind === "map" ? 8 : 0)));
  }

  get fields(): GoField[] {
    const first = this.binary.word(this.address + header + 8);
    return Array.from({ length: this.binary.word(this.address + header + 16) }, (_, index) => ({
      ...this.binary.name(this.binary.word(first + index * 24)),
      type: new GoType(this.binary, this.binary.word(first + index * 24 + 8)),
    }));
  }

  private flag(bit: number): boolean {
    return (this.binary.byte(this.address + 20) & bit) !== 0;
  }
}

import type Protobuf from "protobufjs/minimal.js";
import type { Reader, Writer } from "protobufjs/minimal.js";
import { isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import { lazy } from "../../../common/lazy.ts";
import { isSpecial, type SpecialType, type WireField } from "../../core/wire-types.ts";
import { metaTypes, typeNameOf, wireTypes } from "../description.ts";
import { depthLimit, parseJson } from "./json.ts";
import { DecodeError, schemaPropsType } from "./typed.ts";

const protobuf = lazy<typeof Protobuf>("protobufjs/minimal.js");

const magic: Buffer = Buffer.from("k8s\0");

function message(...types: string[]): WireField[] {
  return types.map((type, index) => [String(index + 1), type, index + 1, ""]);
}

/** A type whose JSON form is not its message: the message's fields, named by number, and the way there and back. */
interface Special {
  fields: WireField[];
  toMessage(value: unknown): JsonObject;
  fromMessage(fields: JsonObject): unknown;
}

function time(fraction: boolean): Special {
  return {
    fields: message("*int64", "*int32"),
    toMessage(value) {
      if (typeof value !== "string") return {};
      return { 1: Math.floor(Date.parse(value) / 1000), 2: fraction ? Number(value.slice(20, 26)) * 1000 : 0 };
    },
    fromMessage({ 1: seconds, 2: nanos = 0 }) {
      const date = new Date(Number(seconds) * 1000);
      if (Number.isNaN(date.getTime())) return null;
      const micros = fraction ? `.${String(Math.floor(Number(nanos) / 1000)).padStart(6, "0")}` : "";
      return `${date.toISOString().slice(0, 19)}${micros}Z`;
    },
  };
}

const embeddedJson: Special = {
  fields: message("bytes"),
  toMessage: (value) => (value === null ? {} : { 1: Buffer.from(JSON.stringify(value)) }),
  fromMessage: ({ 1: raw }) => (raw ? parseJson(Buffer.from(raw as string, "base64").toString()).value : null),
};

function schemaOr(listType: string): Special {
  return {
    fields: message(`*${schemaPropsType}`, listType),
    toMessage: (value) => (Array.isArray(value) ? { 2: value } : { 1: value }),
    fromMessage: (fields) => fields[2] ?? fields[1],
  };
}

const specials: Record<SpecialType, Special> = {
  Time: time(false),
  MicroTime: time(true),
  Quantity: { fields: message("string"), toMessage: (value) => ({ 1: value }), fromMessage: (fields) => fields[1] },
  IntOrString: {
    fields: message("int64", "int32", "string"),
    toMessage: (value) => (typeof value === "string" ? { 1: 1, 3: value } : { 2: value }),
    fromMessage: (fields) => (fields[1] === 1 ? (fields[3] ?? "") : (fields[2] ?? 0)),
  },
  RawExtension: embeddedJson,
  FieldsV1: embeddedJson,
  JSON: embeddedJson,
  JSONSchemaPropsOrArray: schemaOr(`[]${schemaPropsType}`),
  JSONSchemaPropsOrStringArray: schemaOr("[]string"),
  JSONSchemaPropsOrBool: {
    fields: message("bool", `*${schemaPropsType}`),
    toMessage: (value) => (isObject(value) ? { 1: true, 2: value } : { 1: value }),
    fromMessage: (fields) => fields[2] ?? fields[1] ?? false,
  },
};

/** A named slice is a message of its own only as a map's value. */
function specialOf(type: string): Special | undefined {
  if (!type.startsWith("()")) return isSpecial(type) ? specials[type] : undefined;
  const fields = message(`[]${type.slice(2)}`);
  return { fields, toMessage: (value) => ({ 1: value }), fromMessage: (found) => found[1] ?? [] };
}

const scalarZeroes: JsonObject = { string: "", bool: false, int32: 0, int64: 0, float64: 0 };

function writeValue(writer: Writer, number: number, type: string, value: unknown): void {
  const tag = (wireType: number): Writer => writer.uint32((number << 3) | wireType);
  if (type === "string") tag(2).string(value as string);
  else if (type === "bool") tag(0).bool(value as boolean);
  else if (type === "int32" || type === "int64") tag(0).int64(Math.min(value as number, 2 ** 63 - 1024));
  else if (type === "float64") tag(1).double(value as number);
  else if (type === "bytes") tag(2).bytes(typeof value === "string" ? Buffer.from(value, "base64") : (value as Buffer));
  else {
    const special = specialOf(type);
    const fields = special?.fields ?? (wireTypes[type] as WireField[]);
    writeFields(tag(2).fork(), fields, special ? special.toMessage(value) : (value as JsonObject)).ldelim();
  }
}

function writeFields(writer: Writer, fields: WireField[], object: JsonObject | null): Writer {
  for (const [name, declared, number] of fields.toSorted((a, b) => a[2] - b[2])) {
    const value = name === "" ? object : (object?.[name] ?? member(scalarZeroes, declared));
    if (number === 0 || value === undefined || value === null) continue;
    const type = declared.replace(/^[*!]/, "");
    if (type[0] === "[" || type[0] === "(") {
      for (const item of value as unknown[]) writeValue(writer, number, type.slice(2).replace("*", ""), item);
    } else if (type[0] === "{") {
      for (const [key, item] of Object.entries(value)) {
        writer.uint32((number << 3) | 2).fork();
        writeValue(writer, 1, "string", key);
        writeValue(writer, 2, type.slice(2), item ?? "");
        writer.ldelim();
      }
    } else {
      writeValue(writer, number, type, value);
    }
  }
  return writer;
}

function readValue(reader: Reader, type: string, depth: number): unknown {
  if (type === "string") return reader.string();
  if (type === "bool") return reader.bool();
  if (type === "int32") return reader.int32();
  if (type === "int64") return Number(reader.int64());
  if (type === "float64") return reader.double();
  if (type === "bytes") return Buffer.from(reader.bytes()).toString("base64");
  const special = specialOf(type);
  const fields = readFields(reader.bytes(), special?.fields ?? (wireTypes[type] as WireField[]), depth + 1);
  return special ? special.fromMessage(fields) : fields;
}

function readFields(bytes: Uint8Array, fields: WireField[], depth: number): JsonObject {
  if (depth > depthLimit) throw new DecodeError("exceeded max depth");
  const reader = protobuf().Reader.create(bytes);
  const object: JsonObject = {};
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    const field = tag >>> 3 === 0 ? undefined : fields.find(([, , number]) => number === tag >>> 3);
    if (field === undefined) {
      reader.skipType(tag & 7);
      continue;
    }
    const [name, declared] = field;
    const type = declared.replace(/^[*!]/, "");
    if (type[0] === "[" || type[0] === "(") {
      const itemType = type.slice(2).replace("*", "");
      object[name] ??= [];
      const source = (tag & 7) === 2 && itemType.startsWith("int") ? protobuf().Reader.create(reader.bytes()) : reader;
      do (object[name] as unknown[]).push(readValue(source, itemType, depth));
      while (source !== reader && source.pos < source.len);
    } else if (type[0] === "{") {
      const entry = readFields(reader.bytes(), message("string", `=${type.slice(2)}`), depth + 1);
      object[name] ??= {};
      setMember(object[name] as JsonObject, String(entry[1] ?? ""), entry[2] ?? null);
    } else if (name === "") {
      Object.assign(object, readValue(reader, type, depth));
    } else {
      // A map's value is marked with "=", since a named slice there is one message and not a repeated field.
      object[name] = readValue(reader, type.replace("=", ""), depth);
    }
  }
  return object;
}

const typeMeta: WireField[] = message("string", "string");
const envelope: WireField[] = message("bytes", "bytes", "string", "string");

function encodeMessage(fields: WireField[], object: JsonObject): Buffer {
  return Buffer.from(writeFields(protobuf().Writer.create(), fields, object).finish());
}

/** A built-in object in the envelope that names its type. */
export function encodeProtobuf(object: JsonObject): Buffer {
  const type = typeNameOf(object.apiVersion as string, object.kind as string) as string;
  const header = encodeMessage(typeMeta, { 1: object.apiVersion, 2: object.kind });
  const content = encodeMessage(wireTypes[type] as WireField[], object);
  return Buffer.concat([magic, encodeMessage(envelope, { 1: header, 2: content })]);
}

/** One frame of a watch: a length, and a bare event around the object's envelope. */
export function encodeProtobufEvent(type: string, object: JsonObject): Buffer {
  const raw = encodeMessage(message("bytes"), { 1: encodeProtobuf(object) });
  const event = encodeMessage(message("string", "bytes"), { 1: type, 2: raw });
  const length = Buffer.alloc(4);
  length.writeUInt32BE(event.length);
  return Buffer.concat([length, event]);
}

/** The JSON data in an envelope. `expected` is the type to assume where the envelope names none that is known. */
export function decodeProtobuf(bytes: Buffer, expected = `${metaTypes}Status`): JsonObject {
  if (!bytes.subarray(0, 4).equals(magic)) {
    throw new DecodeError("provided data does not appear to be a protobuf message, expected prefix [107 56 115 0]");
  }
  try {
    const parts = readFields(bytes.subarray(4), envelope, 0) as Record<string, string>;
    const header = Buffer.from(parts[1] ?? "", "base64");
    const content = Buffer.from(parts[2] ?? "", "base64");
    const { 1: apiVersion = "", 2: kind = "" } = readFields(header, typeMeta, 0) as Record<string, string>;
    return { apiVersion, kind, ...readFields(content, wireTypes[typeNameOf(apiVersion, kind) ?? expected] ?? [], 0) };
  } catch (error) {
    throw error instanceof DecodeError ? error : new DecodeError("unexpected EOF");
  }
}

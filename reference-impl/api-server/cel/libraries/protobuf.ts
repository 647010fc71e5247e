import type { Struct } from "../language/environment.ts";
import { fail } from "../language/errors.ts";
import { nullable, objectOf, parseTypes, type Type } from "../language/types.ts";
import { CelMap, Duration, nanosPerSecond, Timestamp, Uint, type Value } from "../language/values.ts";

function typeIn(text: string): Type {
  return parseTypes(text)[0] as Type;
}

function struct(type: Type, fields: Record<string, string>, create: Struct["create"]): Struct {
  return { type, field: (name) => (Object.hasOwn(fields, name) ? typeIn(fields[name] as string) : undefined), create };
}

function wrapper<T extends Value>(type: string, zero: T, narrow: (value: T) => Value = (value) => value): Struct {
  return struct(nullable(typeIn(type)), { value: type }, (fields) => narrow((fields.get("value") ?? zero) as T));
}

function nanosOf(fields: CelMap): bigint {
  return ((fields.get("seconds") ?? 0n) as bigint) * nanosPerSecond + ((fields.get("nanos") ?? 0n) as bigint);
}

/** Protobuf's well-known types. Every CEL has them, and a literal of one is a plain value. */
export function protobufStructs(): Map<string, Struct> {
  const time = { seconds: "int", nanos: "int" };
  const json = {
    null_value: "int",
    number_value: "double",
    string_value: "string",
    bool_value: "bool",
    struct_value: "map<string, dyn>",
    list_value: "list<dyn>",
  };
  const structs: Record<string, Struct> = {
    BoolValue: wrapper("bool", false),
    BytesValue: wrapper("bytes", new Uint8Array()),
    StringValue: wrapper("string", ""),
    DoubleValue: wrapper("double", 0),
    FloatValue: wrapper("double", 0 as number, Math.fround),
    Int64Value: wrapper("int", 0n),
    Int32Value: wrapper("int", 0n as bigint, (value) =>
      BigInt.asIntN(32, value) === value ? value : fail("integer overflow"),
    ),
    UInt64Value: wrapper("uint", new Uint(0n)),
    UInt32Value: wrapper("uint", new Uint(0n), (given) =>
      given.value < 2n ** 32n ? given : fail("unsigned integer overflow"),
    ),
    Duration: struct(typeIn("duration"), time, (fields) => new Duration(nanosOf(fields))),
    Timestamp: struct(typeIn("timestamp"), time, (fields) => new Timestamp(nanosOf(fields))),
    ListValue: struct(typeIn("list<dyn>"), { values: "list<dyn>" }, (fields) => fields.get("values") ?? []),
    Struct: struct(
      typeIn("map<string, dyn>"),
      { fields: "map<string, dyn>" },
      (fields) => fields.get("fields") ?? new CelMap(),
    ),
    Value: struct(
      typeIn("dyn"),
      json,
      (fields) => fields.entries().findLast(([name]) => name !== "null_value")?.[1] ?? null,
    ),
    Empty: struct(objectOf("google.protobuf.Empty", {}), {}, (fields) => fields),
    Any: struct(typeIn("dyn"), { type_url: "string", value: "bytes" }, () => fail("no message type can be unpacked")),
  };
  return new Map(Object.entries(structs).map(([name, each]) => [`google.protobuf.${name}`, each]));
}

import protobuf from "protobufjs/minimal.js";
import type { JsonObject } from "../../common/json.ts";

const magic = "k8s\0";
const lengthDelimited = 2;
const metadataFields: Record<number, string> = { 1: "name", 2: "generateName", 5: "uid", 6: "resourceVersion" };

function fieldsOf(message: Uint8Array = new Uint8Array()): Map<number, Uint8Array> {
  const fields = new Map<number, Uint8Array>();
  const reader = protobuf.Reader.create(message);
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if ((tag & 7) === lengthDelimited) fields.set(tag >>> 3, reader.bytes());
    else reader.skipType(tag & 7);
  }
  return fields;
}

/** Enough of an object in Kubernetes' protobuf, as Go programs send them, to tell which one it is. */
export function identityInProtobuf(bytes: Buffer): JsonObject | undefined {
  if (bytes.toString("latin1", 0, magic.length) !== magic) return undefined;
  const object = fieldsOf(bytes.subarray(magic.length)).get(2);
  const named = [...fieldsOf(fieldsOf(object).get(1))].filter(([number]) => number in metadataFields);
  return {
    metadata: Object.fromEntries(named.map(([number, text]) => [metadataFields[number], Buffer.from(text).toString()])),
  };
}

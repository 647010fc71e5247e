import { isObject, type JsonObject, member, sortKeys } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { spanOf } from "../custom/formats.ts";
import { fieldOf, itemsOf, keysOf } from "../custom/schema-walk.ts";
import { fieldNameOf, propertyOf } from "./field-names.ts";
import { attempt, CelError, fail } from "./language/errors.ts";
import {
  Duration,
  Instance,
  Mapping,
  numberOf,
  Optional,
  Timestamp,
  unorderedLists,
  type Value,
} from "./language/values.ts";
import { textOf } from "./libraries/conversions.ts";
import { parseDuration, parseTimestamp } from "./libraries/time.ts";
import { asResource } from "./schema-types.ts";

/** A JSON object whose members become values only when they are read. */
class DataMapping extends Mapping {
  readonly #members = new Map<string, Value>();
  #keys: string[] | undefined;

  constructor(
    readonly data: JsonObject,
    private readonly schema: JSONSchemaProps | undefined,
  ) {
    super();
  }

  keys(): string[] {
    this.#keys ??= this.#properties().map((key) => (this.schema?.properties && fieldNameOf(key)) ?? key);
    return this.#keys;
  }

  /** A field that is null counts as absent. An entry of a map does not. */
  get(key: Value): Value | undefined {
    if (typeof key !== "string") return undefined;
    if (!this.schema?.properties) return this.#member(key);
    const property = propertyOf(key);
    return fieldOf(this.schema, property) && (this.#member(property) ?? undefined);
  }

  /** Unknown fields cannot be read, but they do make two objects differ. */
  override entries(): [Value, Value][] {
    const keys = this.keys();
    return this.#properties().map((property, index) => [keys[index] as string, this.#member(property) ?? null]);
  }

  #properties(): string[] {
    return Object.keys(this.data).filter((key) => this.data[key] !== undefined);
  }

  #member(property: string): Value | undefined {
    const data = member(this.data, property);
    if (data !== undefined && !this.#members.has(property))
      this.#members.set(property, toCel(data, this.schema && fieldOf(this.schema, property)));
    return this.#members.get(property);
  }
}

/** The format `duration` also allows spans such as `2 days`. */
function durationIn(text: string): Duration {
  const exact = attempt(() => parseDuration(text));
  if (!(exact instanceof CelError)) return exact;
  return new Duration(spanOf(text) ?? fail(exact.message));
}

function textToCel(text: string, format: string | undefined): Value {
  if (format === "byte") return Buffer.from(text, "base64");
  if (format === "duration") return durationIn(text);
  if (format === "date") return parseTimestamp(`${text}T00:00:00Z`);
  return format === "date-time" ? parseTimestamp(text.toUpperCase()) : text;
}

function listToCel(data: unknown[], schema: JSONSchemaProps | undefined): Value[] {
  const list = data.map((item) => toCel(item, schema && itemsOf(schema)));
  const sort = schema?.["x-kubernetes-list-type"];
  if (sort === "set") unorderedLists.set(list, (item) => JSON.stringify(sortKeys(fromCel(item))));
  if (schema && sort === "map") unorderedLists.set(list, (item) => JSON.stringify(keysOf(fromCel(item), schema)));
  return list;
}

/** JSON data as a value. Without a schema, whole numbers are ints and objects are maps. Throws `CelError`. */
export function toCel(data: unknown, schema?: JSONSchemaProps): Value {
  if (typeof data === "string") return textToCel(data, schema?.format);
  if (typeof data === "number") return Number.isInteger(data) && schema?.type !== "number" ? BigInt(data) : data;
  if (Array.isArray(data)) return listToCel(data, schema);
  if (isObject(data))
    return new DataMapping(data, schema?.["x-kubernetes-embedded-resource"] ? asResource(schema) : schema);
  return (data ?? null) as Value;
}

/** A value as JSON data. Throws `CelError`. */
export function fromCel(value: Value): unknown {
  if (Array.isArray(value)) return value.map(fromCel);
  if (value instanceof DataMapping) return value.data;
  if (value instanceof Mapping)
    return Object.fromEntries(value.entries().map(([key, item]) => [textOf(key), fromCel(item)]));
  if (value instanceof Optional) return fromCel(value.value ?? null);
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof Duration || value instanceof Timestamp) return textOf(value);
  if (numberOf(value) !== undefined) return Number(numberOf(value));
  return value instanceof Instance ? fail(`a value of type ${value.typeName} cannot be written as JSON`) : value;
}

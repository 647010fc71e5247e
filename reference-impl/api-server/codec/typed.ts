import { clone, isObject, type JsonObject, member, setMember, sortKeys } from "../../../common/json.ts";
import { quote } from "../../core/go-text.ts";
import { QuantityError, storedSpelling } from "../../core/quantity.ts";
import { isSpecial, type SpecialType, shortName, type WireField } from "../../core/wire-types.ts";
import { type FieldNames, wireTypes } from "../description.ts";

/** A value that Go could not have decoded into its field. */
export class DecodeError extends Error {}

/** A type's text, taken apart once. */
interface Type {
  text: string;
  form: "pointer" | "list" | "map" | "special" | "struct" | "scalar";
  /** What it points to or holds. */
  inner?: Type;
  struct?: Struct;
}

interface Field {
  name: string;
  index: number;
  type: Type;
  /** Whether its zero is omitted, once that is known. */
  isOptional?: boolean;
  omit: WireField[3];
  goType: string | undefined;
}

interface Struct {
  fields: Field[];
  byName: Map<string, Field>;
}

const types = new Map<string, Type>();

function parseType(text: string): Type {
  if (text[0] === "*" || text[0] === "!") return { text, form: "pointer", inner: typeOf(text.slice(1)) };
  if (text[0] === "[" || text[0] === "{")
    return { text, form: text[0] === "[" ? "list" : "map", inner: typeOf(text.slice(2)) };
  return { text, form: isSpecial(text) ? "special" : Object.hasOwn(wireTypes, text) ? "struct" : "scalar" };
}

function typeOf(text: string): Type {
  if (!types.has(text)) types.set(text, parseType(text));
  return types.get(text) as Type;
}

function inlined(type: string): WireField[] {
  return (wireTypes[type] as WireField[]).flatMap((field) => (field[0] === "" ? inlined(field[1]) : [field]));
}

/** Optional lists that get a default only when they are missing. An empty one is kept, for validation to refuse. */
const keptWhenEmpty = new Set(["io.k8s.api.autoscaling.v2.HPAScalingRules.policies"]);

function structOf({ text }: Type): Struct {
  const fields = inlined(text).map(
    ([name, type, , omit, goType], index): Field => ({
      name,
      index,
      type: typeOf(type.replace("()", "[]")),
      omit: keptWhenEmpty.has(`${text}.${name}`) ? "zero" : omit,
      goType,
    }),
  );
  return { fields, byName: new Map(fields.map((field) => [field.name, field])) };
}

export const schemaPropsType = "io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps";

const zeroes: JsonObject = { string: "", bool: false, int32: 0, int64: 0, float64: 0, Quantity: "0", IntOrString: 0 };
/** Valid and canonical at a glance. */
const plainTime =
  /^2\d{3}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)T([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/;
const timeLayouts = { Time: "2006-01-02T15:04:05Z07:00", MicroTime: "2006-01-02T15:04:05.000000Z07:00" };

export function jsonTypeOf(value: unknown): string {
  return Array.isArray(value) ? "array" : typeof value === "boolean" ? "bool" : typeof value;
}

/** Why a time does not parse, as Go puts it: by the first part of the layout that the text does not fit. */
function timeProblem(text: string, layout: string): string {
  let rest = text;
  for (const part of layout.match(/Z07:00|\.0+|\d+|./g) ?? []) {
    const pattern = part === "Z07:00" ? "Z|[-+]\\d\\d:\\d\\d" : part.replace(".", "\\.").replace(/\d/g, "\\d");
    const found = new RegExp(`^(${pattern})`).exec(rest);
    if (found === null) return `parsing time ${quote(text)} as "${layout}": cannot parse ${quote(rest)} as "${part}"`;
    rest = rest.slice(found[0].length);
  }
  return `parsing time ${quote(text)}: ${rest === "" ? "value out of range" : `extra text: ${quote(rest)}`}`;
}

function decodeTime(text: string, type: "Time" | "MicroTime"): string | null {
  if (type === "Time" && plainTime.test(text)) return text;
  const match = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)$/.exec(text);
  const time = match === null || (type === "MicroTime" && match[1]?.length !== 7) ? Number.NaN : Date.parse(text);
  // JavaScript would take February 30 for a day in March.
  if (Number.isNaN(time) || !new Date(`${text.slice(0, 19)}Z`).toISOString().startsWith(text.slice(0, 19)))
    throw new DecodeError(timeProblem(text, timeLayouts[type]));
  const seconds = new Date(time).toISOString().slice(0, 19);
  if (seconds === "0001-01-01T00:00:00") return null;
  return `${seconds}${type === "MicroTime" ? match?.[1] : ""}Z`;
}

function isEmpty(value: unknown, { text, form }: Type): boolean {
  if (text[0] === "*") return value === null;
  if (Array.isArray(value) && form !== "special") return value.length === 0;
  if (form === "map") return value === null || Object.keys(value as JsonObject).length === 0;
  return !value && form !== "special";
}

function isOmitted(value: unknown, { omit, type }: Field): boolean {
  return omit === "zero" ? value === null : omit === "empty" && isEmpty(value, type);
}

class Decoder {
  readonly unknown: string[] = [];
  /** Field names, list indexes and, in brackets of their own, map keys. */
  readonly #path: (string | number | [string])[] = [];
  #struct = "";

  constructor(
    private readonly dropsEmptyLists: boolean,
    private readonly hidden: FieldNames,
  ) {}

  value(value: unknown, type: Type, goType?: string): unknown {
    if (value === null || value === undefined) return this.#zero(type);
    switch (type.form) {
      case "pointer":
        return this.value(value, type.inner as Type, goType) ?? this.#zero(type);
      case "list": {
        if (!Array.isArray(value)) this.#mismatch(value, goType ?? type.text);
        if (value.length === 0 && this.dropsEmptyLists) return null;
        const itemType = goType?.replace(/^\[\]|^[^[]*$/, "");
        return value.map((item, index) => this.#at(index, item, type.inner as Type, itemType));
      }
      case "map":
        return this.#map(value, type, goType);
      case "special":
        return this.#special(value, type.text as SpecialType);
      case "struct":
        return this.#object(value, type, goType);
      default:
        return this.#scalar(value, type.text, goType);
    }
  }

  #zero(type: Type): unknown {
    if (type.text[0] === "!") return [];
    return type.form === "struct" ? this.#object({}, type) : (member(zeroes, type.text) ?? null);
  }

  #at(step: string | number | [string], value: unknown, type: Type, goType?: string): unknown {
    this.#path.push(step);
    const decoded = this.value(value, type, goType || undefined);
    this.#path.pop();
    return decoded;
  }

  #mismatch(value: unknown, goType: string, shown = jsonTypeOf(value)): never {
    const names = this.#path.filter((step) => typeof step === "string").join(".");
    const place = names === "" ? "value" : `struct field ${shortName(this.#struct)}.${names}`;
    throw new DecodeError(`json: cannot unmarshal ${shown} into Go ${place} of type ${goType}`);
  }

  #scalar(value: unknown, type: string, goType = type): unknown {
    if (type === "bytes") {
      if (typeof value !== "string") this.#mismatch(value, "[]uint8");
      const text = value.replace(/[\r\n]/g, "");
      const bad = text.search(/[^A-Za-z0-9+/=]|=(?!=?$)/);
      if (bad < 0 && text.length % 4 === 0) return Buffer.from(text, "base64").toString("base64");
      throw new DecodeError(`illegal base64 data at input byte ${bad < 0 ? text.length - (text.length % 4) : bad}`);
    }
    if (typeof value !== typeof zeroes[type]) this.#mismatch(value, goType);
    if (typeof value !== "number" || type === "float64") return value;
    const fits = type === "int32" ? value === (value | 0) : Number.isInteger(value) && Math.abs(value) <= 2 ** 63;
    return fits ? value : this.#mismatch(value, goType, `number ${value}`);
  }

  #map(value: unknown, type: Type, goType = type.text): JsonObject {
    if (!isObject(value)) this.#mismatch(value, goType);
    const result: JsonObject = {};
    const itemType = goType.startsWith("map[") ? goType.slice(goType.indexOf("]") + 1) : undefined;
    for (const key of Object.keys(value).sort()) {
      if (value[key] !== undefined) setMember(result, key, this.#at([key], value[key], type.inner as Type, itemType));
    }
    return result;
  }

  #object(value: unknown, type: Type, goType?: string): JsonObject {
    if (!isObject(value)) this.#mismatch(value, goType ?? type.text.split(".").slice(-2).join("."));
    type.struct ??= structOf(type);
    const { fields, byName } = type.struct;
    const outer = this.#struct;
    const given = new Array<unknown>(fields.length);
    this.#struct = type.text;
    const hidden = this.hidden[type.text];
    for (const key in value) {
      const field = hidden?.includes(key) ? undefined : byName.get(key);
      if (field !== undefined) given[field.index] = this.#at(key, value[key], field.type, field.goType);
      else if (value[key] !== undefined) this.unknown.push(this.#pathTo(key));
    }
    this.#struct = outer;
    const result: JsonObject = {};
    for (const field of fields) {
      field.isOptional ??= isOmitted(this.#zero(field.type), field);
      if (given[field.index] === undefined && field.isOptional) continue;
      const decoded = given[field.index] ?? this.#zero(field.type);
      if (!isOmitted(decoded, field)) result[field.name] = decoded;
    }
    return result;
  }

  #pathTo(key: string): string {
    const steps = [...this.#path, key].map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    return steps.join("").slice(1);
  }

  #special(value: unknown, type: SpecialType): unknown {
    switch (type) {
      case "Time":
      case "MicroTime":
        return decodeTime(this.#scalar(value, "string") as string, type);
      case "Quantity":
        return storedSpelling(typeof value === "string" ? value.trim() : JSON.stringify(value));
      case "IntOrString":
        return typeof value === "string" ? value : this.#scalar(value, "int32");
      case "JSONSchemaPropsOrArray":
        return this.value(value, typeOf(Array.isArray(value) ? `[]${schemaPropsType}` : schemaPropsType));
      case "JSONSchemaPropsOrBool":
        if (typeof value === "boolean") return value;
        if (!isObject(value)) throw new DecodeError("boolean or JSON schema expected");
        return this.value(value, typeOf(schemaPropsType));
      case "JSONSchemaPropsOrStringArray":
        return this.value(value, typeOf(Array.isArray(value) ? "[]string" : schemaPropsType));
      case "JSON":
        return sortKeys(value);
      default:
        return clone(value);
    }
  }
}

/**
 * What Go makes of JSON data by decoding it into a built-in type and encoding it again: a private copy with fields in
 * order, canonical quantities and times, and no empty optional values. `unknown` has the paths of dropped fields.
 * `dropsEmptyLists` makes them `null`, as a trip through protobuf does. The fields in `hidden` count as unknown.
 */
export function decodeTyped<T>(
  value: unknown,
  type: string,
  dropsEmptyLists = false,
  hidden: FieldNames = {},
): { object: T; unknown: string[] } {
  const decoder = new Decoder(dropsEmptyLists, hidden);
  try {
    return { object: decoder.value(value, typeOf(type)) as T, unknown: decoder.unknown };
  } catch (error) {
    throw error instanceof QuantityError ? new DecodeError(error.message) : error;
  }
}

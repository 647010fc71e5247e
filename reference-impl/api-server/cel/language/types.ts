/** A type as the checker knows it. Types with the same name and parameters are the same. */
export interface Type {
  name: string;
  parameters: readonly Type[];
  /** Objects have this, and it gives `undefined` for a field that they lack. */
  field?(name: string): Type | undefined;
  /** It stands for a type that is yet to be inferred. */
  isVariable?: boolean;
  acceptsNull?: boolean;
}

export function named(name: string, ...parameters: Type[]): Type {
  return { name, parameters };
}

export function nullable(type: Type): Type {
  return { ...type, acceptsNull: true };
}

export const bool: Type = named("bool");
export const bytes: Type = named("bytes");
export const double: Type = named("double");
export const dyn: Type = named("dyn");
export const int: Type = named("int");
export const string: Type = named("string");
export const duration: Type = nullable(named("google.protobuf.Duration"));
export const timestamp: Type = nullable(named("google.protobuf.Timestamp"));
/** The type of what has a mistake. It fits anywhere, so that one mistake is reported once. */
export const mistaken: Type = named("!error!");

export function listOf(item: Type): Type {
  return named("list", item);
}

export function mapOf(key: Type, value: Type): Type {
  return named("map", key, value);
}

export function optionalOf(value: Type): Type {
  return nullable(named("optional_type", value));
}

export function objectOf(name: string, fields: Readonly<Record<string, Type>>): Type {
  return { ...nullable(named(name)), field: (key) => (Object.hasOwn(fields, key) ? fields[key] : undefined) };
}

export function parameterOf(type: Type, index = 0): Type {
  return type.parameters[index] ?? dyn;
}

export function isDynamic({ name }: Type): boolean {
  return name === dyn.name || name === mistaken.name;
}

export function isOptional({ name }: Type): boolean {
  return name === "optional_type";
}

export function isSameType(a: Type, b: Type): boolean {
  return a.name === b.name && a.parameters.every((each, index) => isSameType(each, parameterOf(b, index)));
}

const shortNames = new Map([
  [duration.name, "duration"],
  [timestamp.name, "timestamp"],
  ["null_type", "null"],
]);

export function showType({ name, parameters }: Type): string {
  return parameters.length > 0 ? `${name}(${parameters.map(showType).join(", ")})` : (shortNames.get(name) ?? name);
}

function typeNamed(name: string, parameters: Type[]): Type {
  if (name === "duration") return duration;
  if (name === "timestamp") return timestamp;
  if (name === "optional") return optionalOf(parameters[0] ?? dyn);
  if (/^[A-Z]$/.test(name)) return { name, parameters, isVariable: true };
  if (name.startsWith("kubernetes.")) return objectOf(name, {});
  return { name, parameters, acceptsNull: name.includes(".") };
}

/** Reads types as signatures write them, such as `map<K, list<string>>, int`. A single capital is a variable. */
export function parseTypes(text: string): Type[] {
  const words = text.match(/[\w.]+|[<>]/g) ?? [];
  const untilClosed = (): Type[] => {
    const types: Type[] = [];
    for (let name = words.shift(); name !== undefined && name !== ">"; name = words.shift()) {
      const hasParameters = words[0] === "<";
      if (hasParameters) words.shift();
      types.push(typeNamed(name, hasParameters ? untilClosed() : []));
    }
    return types;
  };
  return untilClosed();
}

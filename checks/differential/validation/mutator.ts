import { clone, isObject, type JsonObject, setMember } from "../../../common/json.ts";
import type { Random } from "../../../reference-impl/core/random.ts";
import { type Field, fieldsOf, isList, isMap, isStruct, itemOf, type Place, placesOf, valueAtPlace } from "./places.ts";
import { samples } from "./samples.ts";
import * as values from "./values.ts";

/** The valid values of the samples, by the kind of place that they fit. */
const donors = new Map<string, unknown[]>();

function donorKey({ name, type }: Field): string {
  return isStruct(type) ? type : `${name} ${type}`;
}

for (const { object, type } of samples) {
  for (const place of placesOf(object, type)) {
    const value = valueAtPlace(place);
    if (value === undefined || value === null) continue;
    if (!donors.has(donorKey(place))) donors.set(donorKey(place), []);
    donors.get(donorKey(place))?.push(value);
  }
}

function extras(table: [RegExp, string[]][], name: string): string[] {
  return table.flatMap(([pattern, more]) => (pattern.test(name) ? more : []));
}

/** Makes random changes to objects, as their schemas suggest. */
export class Mutator {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.#random.below(items.length)] as T;
  }

  chance(probability: number): boolean {
    return this.#random.fraction() < probability;
  }

  /** Changes one place whose path matches, and says how. */
  mutate(object: JsonObject, type: string, within: RegExp): string {
    const place = this.#choose(placesOf(object, type), within);
    const value = valueAtPlace(place);
    if (value !== undefined && this.chance(0.22)) {
      if (Array.isArray(place.holder)) place.holder.splice(Number(place.key), 1);
      else delete place.holder[place.key];
      return `${place.path} removed`;
    }
    const changed = clone(this.#changed(place, value));
    setMember(place.holder, place.key, changed);
    return `${place.path} = ${JSON.stringify(changed).slice(0, 200)}`;
  }

  /** Every kind has the same metadata, and most fields are absent, so both get less than their share. */
  #choose(all: Place[], within: RegExp): Place {
    const wanted = this.chance(0.93) ? all.filter(({ path }) => within.test(path)) : all;
    const inMetadata = this.chance(0.08);
    const isSet = this.chance(0.6);
    const section = wanted.filter(({ path }) => /(^|\.)metadata\b/.test(path) === inMetadata);
    const narrow = section.filter((place) => (valueAtPlace(place) !== undefined) === isSet);
    return this.pick([narrow, section, wanted, all].find((places) => places.length > 0) ?? all);
  }

  #changed(field: Field, value: unknown): unknown {
    if (this.chance(0.01)) return this.pick<unknown>([null, "text", 1.5, true, ["text"], { unknown: 1 }]);
    if (Array.isArray(value) && isList(field.type) && value.length > 0) return this.#changedList(field, value);
    if (isObject(value) && isMap(field.type)) return this.chance(0.1) ? {} : { ...value, ...this.#entry(field) };
    if (typeof value === "boolean") return !value;
    if (typeof value === "number" && this.chance(0.25)) return value + this.pick([-1, 1]);
    if (isStruct(field.type) && this.chance(0.2)) return {};
    return this.chance(isStruct(field.type) ? 0.7 : 0.25) ? this.#plausible(field, 0) : this.#invented(field, 0);
  }

  #changedList(field: Field, items: unknown[]): unknown[] {
    const changes = [
      () => [],
      () => [...items, this.pick(items)],
      () => [...items, this.pick(items)],
      () => [...items, this.#plausible(itemOf(field), 0)],
      () => [...items, this.#invented(itemOf(field), 0)],
      () => items.toReversed(),
      () => this.#lengthened(items),
    ];
    return this.pick(changes)();
  }

  #lengthened(items: unknown[]): unknown[] {
    const [first] = items;
    const size = JSON.stringify(first).length > 200 ? 3 : this.pick(values.listSizes);
    return Array.from({ length: size }, (_, index) =>
      isObject(first) && typeof first.name === "string" ? { ...first, name: `n${index}-${first.name}` } : first,
    );
  }

  #entry(field: Field): JsonObject {
    const special = field.type === "{}Quantity" ? values.resourceNames : extras(values.keysByField, field.name);
    const key = this.pick(special.length > 0 && this.chance(0.7) ? special : values.mapKeys);
    return { [key]: this.chance(0.5) ? this.#plausible(itemOf(field), 1) : this.#invented(itemOf(field), 1) };
  }

  /** A value that is right in some sample, if there is one. */
  #plausible(field: Field, depth: number): unknown {
    const known = donors.get(donorKey(field));
    if (known) return this.pick(known);
    if (field.type === "string") return this.pick(field.choices ?? ["word"]);
    return this.#invented(field, depth);
  }

  #invented(field: Field, depth: number): unknown {
    const { type } = field;
    if (isList(type))
      return [this.chance(0.5) ? this.#plausible(itemOf(field), depth) : this.#invented(itemOf(field), depth)];
    if (isMap(type)) return this.#entry(field);
    if (!isStruct(type)) return this.#scalar(field);
    const all = fieldsOf(type);
    const filled = all.filter(() => depth < 3 && this.chance(Math.min(0.7, 4 / all.length)));
    return Object.fromEntries(filled.map((inner) => [inner.name, this.#plausible(inner, depth + 1)]));
  }

  #scalar({ name, type, choices }: Field): unknown {
    switch (type) {
      case "string": {
        const special = choices ?? extras(values.textsByField, name);
        return this.pick(special.length > 0 && this.chance(0.55) ? special : values.texts);
      }
      case "bool":
        return this.chance(0.75);
      case "int32":
      case "float64":
        return this.pick(values.numbers);
      case "int64":
        return this.pick([...values.numbers, ...values.largeNumbers]);
      case "Quantity":
        return this.pick(values.quantities);
      case "IntOrString":
        return this.pick(values.countsOrNames);
      case "Time":
        return `${this.pick(values.times)}Z`;
      case "MicroTime":
        return `${this.pick(values.times)}.000000Z`;
      case "bytes":
        return this.pick(values.bytes);
      default:
        return this.pick(values.rawValues);
    }
  }
}

import { isObject, type JsonObject, member, valueAt } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { packagePath } from "../../common/package-root.ts";
import { readYamlFile } from "../../common/yaml-files.ts";
import { Mistake } from "../language/mistakes.ts";
import type { World } from "../language/world.ts";
import { writtenDocuments, writtenValue } from "../language/written-yaml.ts";
import { Addresses, type Type } from "./addresses.ts";
import { Session } from "./session.ts";

/** By the image that its pods have. */
const stocks = new Map<string, Record<string, JsonObject>>();

function stockOf({ stage: { image } }: World): Record<string, JsonObject> {
  if (!stocks.has(image)) {
    const text = JSON.stringify(readYamlFile(packagePath("fixtures", "manifests", "stock.yaml")));
    stocks.set(image, JSON.parse(text.replaceAll('"$IMAGE"', () => JSON.stringify(image))));
  }
  return stocks.get(image) ?? {};
}

/** A doc string or a cell that holds an object's fields. */
export function fieldsIn(text = ""): JsonObject {
  const fields = writtenValue(text) ?? {};
  if (!isObject(fields)) throw new Mistake(`expected a map of fields, such as {a: b}, and the text is ${text}`);
  return fields;
}

/** The smallest valid object of a kind, with the scenario's fields laid over it. A `null` there removes a field. */
export function manifestOf(
  world: World,
  { apiVersion, kind }: Pick<Type, "apiVersion" | "kind">,
  name: string | undefined,
  fields: JsonObject = {},
): JsonObject {
  return mergePatch({ apiVersion, kind, metadata: { name }, ...member(stockOf(world), kind) }, fields) as JsonObject;
}

/** A list such as `kubectl get` prints stands for its items, which may leave their kind to it. */
function unwrapped(manifest: unknown): JsonObject[] {
  if (!isObject(manifest) || typeof manifest.kind !== "string") throw new Mistake("each manifest needs a kind");
  const { apiVersion, kind, items } = manifest;
  if (!kind.endsWith("List") || !(Array.isArray(items) || kind === "List")) return [manifest];
  const type = kind === "List" ? {} : { apiVersion, kind: kind.replace(/List$/, "") };
  if (!Array.isArray(items) && items !== null) throw new Mistake("a List needs items");
  return (items ?? []).flatMap((item) => unwrapped(isObject(item) ? { ...type, ...item } : item));
}

/** The objects in a text of YAML documents. */
export function manifestsIn(text: string): JsonObject[] {
  return writtenDocuments(text).flatMap(({ value }) => (value === null ? [] : unwrapped(value)));
}

/** Sets the objects up, one after another, and returns them as the server has them. */
export async function createAll(world: World, manifests: JsonObject[]): Promise<JsonObject[]> {
  const created: JsonObject[] = [];
  for (const body of manifests) {
    const { collection } = await world.state(Addresses).of({
      kind: String(body.kind),
      namespace: valueAt(body, ["metadata", "namespace"]) as string | undefined,
      version: body.apiVersion as string | undefined,
    });
    created.push(await world.state(Session).must({ method: "POST", path: collection, body }));
  }
  return created;
}

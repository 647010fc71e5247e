import type { JsonObject } from "../../../common/json.ts";
import type { ListMeta } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import type { Call } from "../context.ts";
import { defaultColumns } from "../kinds/columns.ts";
import type { Format } from "../negotiation.ts";
import { badRequest } from "../refusals.ts";
import type { Page } from "./list.ts";

function metadataOnly(apiVersion: string, { metadata }: KubeObject): JsonObject {
  return { kind: "PartialObjectMetadata", apiVersion, metadata };
}

const listItems = new WeakMap<KubeObject, object>();

/** The same item each time, so that its encoding can be kept. */
function untyped(object: KubeObject): object {
  const known = listItems.get(object);
  if (known) return known;
  const { apiVersion: _version, kind: _kind, ...rest } = object;
  listItems.set(object, rest);
  return rest;
}

/** Shows objects, given in the form that the rules see, as the Accept header asked: whole, as a table, or as metadata. */
export class Presenter {
  readonly #call: Call;
  readonly #as: Format["as"];
  #hasSentColumns = false;

  constructor(call: Call, format: Format) {
    this.#call = call;
    this.#as = format.as;
  }

  one(object: KubeObject): JsonObject {
    const as = this.#as;
    if (as === undefined) return this.#call.resource.toServed(object) as unknown as JsonObject;
    if (as.kind === "Table") return this.#table([object], { resourceVersion: object.metadata.resourceVersion });
    if (as.kind === "PartialObjectMetadata") return metadataOnly(as.apiVersion, object);
    throw new StatusError(406, "NotAcceptable", `you requested ${as.kind}, but the requested object is not a list`);
  }

  page({ items, metadata }: Page): JsonObject {
    const { resource } = this.#call;
    const { apiVersion, listKind: kind } = resource;
    const as = this.#as;
    if (as?.kind === "Table") return this.#table(items, metadata);
    if (as?.kind === "PartialObjectMetadataList") {
      return { ...as, metadata, items: items.map((item) => metadataOnly(as.apiVersion, item)) };
    }
    if (as) throw new StatusError(406, "NotAcceptable", `you requested ${as.kind}, but the requested object is a list`);
    if (resource.definition) return { apiVersion, items, kind, metadata: { continue: "", ...metadata } };
    return { kind, apiVersion, metadata, items: items.map((item) => untyped(resource.toServed(item))) };
  }

  #table(objects: KubeObject[], metadata: ListMeta): JsonObject {
    const { server, request, resource } = this.#call;
    const apiVersion = this.#as?.apiVersion as string;
    const include = request.query.get("includeObject") || "Metadata";
    if (!["Metadata", "Object", "None"].includes(include)) {
      throw badRequest(
        `Unable to convert to Table as requested: includeObject: Invalid value: ${quote(include)}: must be 'Metadata', 'Object', 'None', or empty`,
      );
    }
    const columns = resource.rules.columns ?? defaultColumns;
    const now = server.clock.now();
    const rows = objects.map((object) => ({
      cells: columns.map((column) => (object.metadata.name ? (column.cell(object, now) ?? null) : "")),
      object:
        include === "None" ? null : include === "Object" ? resource.toServed(object) : metadataOnly(apiVersion, object),
    }));
    const definitions = columns.map(({ name, type = "string", format = "", description = "", priority = 0 }) => ({
      name,
      type,
      format,
      description,
      priority,
    }));
    // A watch names the columns once.
    const columnDefinitions = this.#hasSentColumns ? null : definitions;
    this.#hasSentColumns = true;
    return { kind: "Table", apiVersion, metadata, columnDefinitions, rows };
  }
}

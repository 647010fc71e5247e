import { isObject, type JsonObject } from "../../../common/json.ts";
import { formatYaml } from "../../../common/yaml.ts";
import { goJson } from "../../core/go-text.ts";
import type { WatchEvent } from "../../core/transport.ts";
import { encodeProtobuf, encodeProtobufEvent } from "../codec/protobuf.ts";
import { protobuf, yaml } from "../negotiation.ts";
import { flag, type Incoming } from "../request.ts";

/** People at a terminal or in a browser get indented JSON. */
function wantsPretty({ query, headers }: Incoming): boolean {
  return query.has("pretty") ? flag(query, "pretty") : /^(curl|Wget|Mozilla)/.test(headers["user-agent"] ?? "");
}

const longList = 100;
/** Nobody changes an object that has been served, and between two lists most objects stay. */
const encodedItems = new WeakMap<object, string>();

/** The list's last member is `items`. */
function encodeList(list: JsonObject, items: JsonObject[]): string {
  const texts = items.map((item) => {
    if (!encodedItems.has(item)) encodedItems.set(item, goJson(item));
    return encodedItems.get(item);
  });
  return `${goJson({ ...list, items: [] }).slice(0, -2)}${texts.join(",")}]}\n`;
}

export function encodeObject(object: unknown, mediaType: string, incoming: Incoming): string | Buffer {
  if (mediaType === protobuf) return encodeProtobuf(object as JsonObject);
  if (mediaType === yaml) return formatYaml(object);
  if (wantsPretty(incoming)) return JSON.stringify(object, undefined, 2);
  const items = isObject(object) && Array.isArray(object.items) ? object.items : [];
  return items.length > longList && Object.keys(object as object).at(-1) === "items" && items.every(isObject)
    ? encodeList(object as JsonObject, items)
    : `${goJson(object)}\n`;
}

/** All watchers of a change get it one after another, so the latest encodings are the ones to keep. */
const latest = new Map<string, WatchEvent<JsonObject> & { bytes: Buffer }>();

export function encodeEvent({ type, object }: WatchEvent<JsonObject>, mediaType: string): Buffer {
  const known = latest.get(mediaType);
  if (known?.object === object && known.type === type) return known.bytes;
  const bytes =
    mediaType === protobuf ? encodeProtobufEvent(type, object) : Buffer.from(`${goJson({ type, object })}\n`);
  latest.set(mediaType, { type, object, bytes });
  return bytes;
}

import type { JsonObject } from "../common/json.ts";
import { lengthened } from "../common/polling.ts";
import { Refused, type Wire } from "./connection.ts";

export interface Metadata {
  name: string;
  namespace?: string;
  uid?: string;
  labels?: Record<string, string>;
  finalizers?: string[];
  deletionTimestamp?: string;
  ownerReferences?: { uid: string }[];
}

export type Item = JsonObject & { metadata: Metadata };

const pageSize = "250";
const patience = 10_000;

/** Asks for metadata alone, so that no Secret's data travels. A server that cannot do that sends the whole. */
function metadataOnly(kind: string): { accept: string } {
  return { accept: `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json` };
}

export function readMetadata(wire: Wire, path: string): Promise<Item> {
  return wire.read({ path, headers: metadataOnly("PartialObjectMetadata"), patience: lengthened(patience) });
}

/** Gives nothing only where the server says that there is no such object. */
export function findMetadata(wire: Wire, path: string): Promise<Metadata | undefined> {
  return readMetadata(wire, path).then(
    ({ metadata }) => metadata ?? Promise.reject(new Error("the answer is no object")),
    (error) => (error instanceof Refused && error.status === 404 ? undefined : Promise.reject(error)),
  );
}

/** Every item of a collection, read in pages. The server may have ignored the selector, so the caller checks each item. */
export async function listInPages(
  wire: Wire,
  collection: string,
  { labelSelector, isWhole }: { labelSelector?: string; isWhole?: boolean } = {},
): Promise<Item[]> {
  const query = new URLSearchParams({ ...(labelSelector && { labelSelector }), limit: pageSize });
  const headers = isWhole ? {} : metadataOnly("PartialObjectMetadataList");
  const items: Item[] = [];
  const tokens = new Set<string>();
  for (;;) {
    const page = await wire.read<{ items?: Item[] | null; metadata?: { continue?: string } }>({
      path: `${collection}?${query}`,
      headers,
      patience: lengthened(patience),
    });
    if (typeof page !== "object") throw new Error(`GET ${collection} got no list`);
    // Without a name, an item's path would be that of its whole collection.
    items.push(...(page.items ?? []).filter((item) => /[^.]/.test(item?.metadata?.name ?? "")));
    const token = page.metadata?.continue;
    if (!token || tokens.has(token)) return items;
    tokens.add(token);
    query.set("continue", token);
  }
}

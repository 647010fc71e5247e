/** What the path of a request names. */
export interface Place {
  namespace?: string;
  plural: string;
  name?: string;
  subresource?: string;
  /** The path of the collection, in the namespace if there is one. */
  collection: string;
  /** The path of the object itself, where it has a name. */
  object?: string;
  isDryRun: boolean;
}

const resourcePath =
  /^(\/api\/[^/]+|\/apis\/[^/]+\/[^/]+)(?:\/watch)?(?:\/namespaces\/([^/]+)(?=\/(?!(?:status|finalize)\/?$)[^/]))?\/([^/]+)(?:\/([^/]+)(?:\/([^/]+).*)?)?\/?$/;

/** The part of a collection, such as `/api/v1/pods`, that lies in a namespace. */
export function inNamespace(collection: string, namespace: string): string {
  return collection.replace(/[^/]+$/, `namespaces/${namespace}/$&`);
}

/** Gives nothing for a path that names no resource, such as `/version`. */
export function placeIn(path: string): Place | undefined {
  const [bare = "", query] = path.split("?");
  const [, root, namespace, plural = "", name, subresource] = resourcePath.exec(bare) ?? [];
  if (root === undefined) return undefined;
  const collection = `${root}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
  const isDryRun = new URLSearchParams(query).has("dryRun");
  return { namespace, plural, name, subresource, collection, object: name && `${collection}/${name}`, isDryRun };
}

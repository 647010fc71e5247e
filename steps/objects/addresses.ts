import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { Mistake, unknownName } from "../language/mistakes.ts";
import { parameter } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { Isolation } from "./isolation.ts";
import { Session } from "./session.ts";

/** An object or a collection, as a step names it. */
export interface Reference {
  kind: string;
  name?: string;
  subresource?: string;
  /** The scenario's own by default. Empty for all namespaces. */
  namespace?: string;
  /** An apiVersion, or a version alone. */
  version?: string;
}

export interface Type {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
}

export interface Address extends Type {
  collection: string;
  /** Of the object or its subresource. */
  path: string;
}

const objectPattern = /(?:the ([a-z]+) of )?([A-Z]\w*) "([^"]*)"(?: in namespace "([^"]*)")?(?: as ([\w./$]+))?/;
const kindsPattern = /([A-Z]\w*s)(?: in namespace "([^"]*)"| in (all) namespaces)?(?: as ([\w./$]+))?/;

function objectOf(...[subresource, kind = "", name, namespace, version]: string[]): Reference {
  return { subresource, kind, name, namespace, version };
}

function kindsOf(...[kind = "", namespace, all, version]: string[]): Reference {
  return { kind, namespace: all ? "" : namespace, version };
}

/** Reads a table's cell that names an object or a collection as a step would. */
export function referenceOf(text: string): Reference {
  const [object, kinds] = [objectPattern, kindsPattern].map(({ source }) =>
    new RegExp(`^${source}$`).exec(text)?.slice(1),
  );
  if (!object && !kinds)
    throw new Mistake(`${text} names neither an object, such as Pod "a", nor a collection, such as Pods`);
  return object ? objectOf(...object) : kindsOf(...(kinds ?? []));
}

parameter("object", objectPattern, objectOf);
parameter("kinds", kindsPattern, kindsOf);
parameter("kind", new RegExp(kindsPattern.source.replace("\\w*s)", "\\w*)")), kindsOf);
parameter("using", /(?: using "([^"]*)")?/, (query?: string) => checkedQuery(query ?? ""));

export const queryNames: string[] = [
  ..."dryRun fieldManager fieldValidation force gracePeriodSeconds orphanDependents propagationPolicy pretty".split(
    " ",
  ),
  ..."allowWatchBookmarks continue fieldSelector labelSelector limit resourceVersion resourceVersionMatch".split(" "),
  ..."sendInitialEvents timeout timeoutSeconds watch includeObject".split(" "),
  ..."container follow insecureSkipTLSVerifyBackend limitBytes previous sinceSeconds sinceTime stream".split(" "),
  ..."tailLines timestamps command stdin stdout stderr tty ports path".split(" "),
  // Other servers take a token here, and a scenario shows that this one does not.
  "access_token",
  "ignoreStoreReadErrorWithClusterBreakingPotential",
];

/** A server ignores a parameter that it does not know. `I send` takes a path with any query. */
export function checkedQuery(query: string, known: readonly string[] = queryNames): Using {
  const stranger = [...new URLSearchParams(query).keys()].find((name) => !known.includes(name) && !name.includes("$"));
  if (stranger !== undefined) throw unknownName("query parameter", stranger, known);
  return { query };
}

export interface Using {
  query: string;
}

/** Encodes what people leave as it is in a query, such as the spaces of a selector. */
export function withQuery(path: string, { query }: Using): string {
  const pairs = query.split("&").map((pair) => pair.replace(/(?<==).*/s, encodeURIComponent));
  return query === "" ? path : `${path}${path.includes("?") ? "&" : "?"}${pairs.join("&")}`;
}

export function rootOf(apiVersion: string): string {
  return `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
}

/** The built-in types, which every scenario of a process can share. */
const known: Type[] = [];

type Listed = Type & { name: string };

function typesAmong(apiVersion: string, resources: Listed[] = []): Type[] {
  const whole = resources.filter(({ name }) => !name.includes("/"));
  return whole.map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced }));
}

function usualTypes(): Type[] {
  const lists = JSON.parse(readFileSync(packagePath("fixtures", "api", "resources.json"), "utf8"));
  return Object.entries<Listed[]>(lists).flatMap(([apiVersion, resources]) => typesAmong(apiVersion, resources));
}

/** Finds where objects live, by asking discovery. */
export class Addresses {
  readonly #world: World;
  readonly #custom: Type[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  /** Makes a type known that discovery may not list, or not yet. */
  define(type: Type): void {
    this.#custom.unshift(type);
  }

  async of(reference: Reference): Promise<Address> {
    const { name = "", subresource, version } = reference;
    const type = await this.typeOf(reference.kind, version);
    const namespace = type.namespaced ? (reference.namespace ?? this.#world.expand("$NAMESPACE")) : "";
    await this.#world.state(Isolation).prepare(type.kind === "Namespace" ? name : namespace);
    const collection = `${rootOf(type.apiVersion)}${namespace && `/namespaces/${namespace}`}/${type.plural}`;
    return { ...type, collection, path: [collection, encodeURIComponent(name), subresource].filter(Boolean).join("/") };
  }

  /** `kind` may be in the plural. */
  async typeOf(kind: string, version?: string): Promise<Type> {
    const plural = kind.toLowerCase();
    const fits = (type: Type): boolean => type.kind === kind || type.plural === plural;
    const lookUp = (): Type | undefined => {
      const candidates = [...this.#custom.filter(fits), ...known.filter(fits)];
      return candidates.find(({ apiVersion }) => apiVersion === version) ?? candidates[0];
    };
    if (lookUp() === undefined) await this.#discover();
    if (lookUp() === undefined) await this.#discoverNewer();
    const type = lookUp();
    const problem = `the server's discovery does not list the kind ${kind}`;
    if (type === undefined && this.#world.stage.target.isPartial) this.#world.skip("api", problem);
    if (type === undefined) throw new Error(problem);
    const apiVersion = version?.includes("/") ? version : type.apiVersion.replace(/[^/]*$/, (own) => version ?? own);
    return { ...type, apiVersion };
  }

  async #discover(): Promise<void> {
    if (this.#world.stage.target.lacksDiscovery) return void (known.length === 0 && known.push(...usualTypes()));
    const session = this.#world.state(Session);
    const { groups } = (await session.must({ method: "GET", path: "/apis" })) as {
      groups: { preferredVersion: { groupVersion: string } }[];
    };
    for (const apiVersion of ["v1", ...groups.map((group) => group.preferredVersion.groupVersion)]) {
      const isBuiltIn = /^[^.]*$|\.k8s\.io\//.test(apiVersion);
      const isForeign = apiVersion.includes(".kube-tck.example/") && !apiVersion.includes(this.#world.expand("$GROUP"));
      if (isForeign || known.some((type) => type.apiVersion === apiVersion)) continue;
      const { channel } = await session.connect();
      const listed = await channel.wire.json<{ resources?: Listed[] }>(rootOf(apiVersion)).catch(() => undefined);
      (isBuiltIn ? known : this.#custom).push(...typesAmong(apiVersion, listed?.resources));
    }
  }

  /** A newer server, or one with a feature gate on, has kinds that the others of the run lack, in any version. */
  async #discoverNewer(): Promise<void> {
    if (this.#world.stage.target.isPartial) return;
    const { wire } = (await this.#world.state(Session).connect()).channel;
    const { groups } = await wire.json<{ groups: { name: string; versions: { groupVersion: string }[] }[] }>("/apis");
    for (const { groupVersion } of groups.flatMap(({ name, versions }) => (name.endsWith(".k8s.io") ? versions : []))) {
      const listed = await wire.json<{ resources?: Listed[] }>(rootOf(groupVersion)).catch(() => undefined);
      const types = typesAmong(groupVersion, listed?.resources);
      this.#custom.push(...types.filter(({ kind }) => !known.some((type) => type.kind === kind)));
    }
  }
}

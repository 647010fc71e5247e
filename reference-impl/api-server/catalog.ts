import { compareText } from "../../common/json.ts";
import type { CustomResourceDefinition } from "../core/api.generated.ts";
import type { Cancel } from "../core/clock.ts";
import { joinApiVersion, splitApiVersion } from "../core/objects.ts";
import type { Signal } from "../core/signal.ts";
import { builtInResources, type Served } from "./built-in-resources.ts";
import { definitionsTable, isEstablished } from "./custom/definition.ts";
import type { Resource } from "./resource.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store.ts";

export type { Served };

const builtInSets = new Map<string, Served>();

/** Alpha and beta APIs are off unless a flag asks for them. Servers that are alike share one map. */
function builtInFor({ minor, runtimeConfig }: Settings): Served {
  const key = String([minor, runtimeConfig]);
  if (!builtInSets.has(key)) {
    const served = new Map(
      [...builtInResources(minor)].filter(([name]) => !/alpha|beta/.test(name) || runtimeConfig.includes(name)),
    );
    builtInSets.set(key, served);
  }
  return builtInSets.get(key) as Served;
}

/** GA before beta before alpha, higher numbers first, and then whatever follows no convention. */
export function compareVersions(left: string, right: string): number {
  const rank = (version: string): number[] => {
    const [, major, stage, minor = "0"] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
    return major === undefined
      ? [0, 0, 0]
      : [stage === "alpha" ? 1 : stage === "beta" ? 2 : 3, Number(major), Number(minor)];
  };
  const a = rank(left);
  const b = rank(right);
  return b.reduce((order, value, index) => order || value - (a[index] as number), 0) || compareText(left, right);
}

function compareResources(a: Resource, b: Resource): number {
  return compareText(a.group, b.group) || compareVersions(a.version, b.version) || compareText(a.plural, b.plural);
}

/** Which resources the server serves: the built-in ones, and those of established definitions. */
export class Catalog {
  readonly #store: Store;
  readonly #define: (definition: CustomResourceDefinition) => Resource[];
  /** Every version of a definition, served or not. */
  readonly #custom = new WeakMap<CustomResourceDefinition, Resource[]>();
  readonly #builtIn: Served;
  readonly #minor: number;
  #served: Served | undefined;

  constructor(
    store: Store,
    define: (definition: CustomResourceDefinition) => Resource[],
    settings: Settings,
    stopping: Signal,
  ) {
    this.#builtIn = builtInFor(settings);
    this.#minor = settings.minor;
    this.#store = store;
    this.#define = define;
    const cancel = store.table(definitionsTable).listen(() => {
      this.#served = undefined;
    });
    stopping.onFire(cancel);
  }

  /** The same map until a definition changes, so that documents can be cached by it. */
  get served(): Served {
    this.#served ??= this.#collect();
    return this.#served;
  }

  find(group: string, version: string, plural: string): Resource | undefined {
    return this.served.get(joinApiVersion(group, version))?.get(plural);
  }

  /** Another version of the same resource. */
  sibling({ plural, table, definition }: Resource, apiVersion: string): Resource | undefined {
    const found = definition
      ? this.#versionsOf(definition as CustomResourceDefinition).find((each) => each.apiVersion === apiVersion)
      : builtInResources(this.#minor).get(apiVersion)?.get(plural);
    return found?.table === table ? found : undefined;
  }

  /** Calls back when a custom resource is no longer what it was, because its definition changed or went. */
  onRetired({ definition }: Resource, retired: () => void): Cancel {
    if (definition === undefined) return () => {};
    const { name, generation } = definition.metadata;
    return this.#store.table(definitionsTable).listen(({ key, after }) => {
      if (key === name && after?.metadata.generation !== generation) retired();
    });
  }

  #versionsOf(definition: CustomResourceDefinition): Resource[] {
    const resources = this.#custom.get(definition) ?? this.#define(definition);
    this.#custom.set(definition, resources);
    return resources;
  }

  #collect(): Served {
    const definitions = (this.#store.table(definitionsTable).list() as CustomResourceDefinition[]).filter(
      isEstablished,
    );
    if (definitions.length === 0) return this.#builtIn;
    const served = new Map(this.#builtIn);
    const resources = definitions.flatMap((definition) =>
      this.#versionsOf(definition).filter((_, index) => definition.spec.versions?.[index]?.served),
    );
    for (const resource of resources.sort(compareResources)) {
      if (this.#builtIn.has(resource.apiVersion)) continue;
      served.set(
        resource.apiVersion,
        new Map([...(served.get(resource.apiVersion) ?? []), [resource.plural, resource]]),
      );
    }
    return served;
  }
}

/** The apiVersions of each group, the preferred one first. */
export function groupsOf(served: Served): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const apiVersion of served.keys()) {
    const { group } = splitApiVersion(apiVersion);
    groups.set(group, [...(groups.get(group) ?? []), apiVersion]);
  }
  return groups;
}

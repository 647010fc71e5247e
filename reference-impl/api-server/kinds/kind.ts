import type { Clock } from "../../core/clock.ts";
import type { KubeObject, User } from "../../core/objects.ts";
import type { Random } from "../../core/random.ts";
import type { FieldError } from "../field-errors.ts";
import type { ServiceRange } from "../service-range.ts";
import type { Found, Problems } from "../validation/rules.ts";

/** What a kind's hooks may use besides the object. */
export interface KindContext {
  clock: Clock;
  random: Random;
  /** The minor version that the server behaves as, such as 34. */
  minor: number;
  allowPrivileged: boolean;
  serviceRange: ServiceRange;
  /** Of the request. */
  apiVersion: string;
  dryRun: boolean;
  user: User;
  /** The stored objects of a resource, such as `services` or `deployments.apps`. Not to be changed. */
  stored<T extends KubeObject>(resource: string, namespace?: string): Iterable<T>;
}

/** How a write treats an object. `old` is the stored object, absent on create, and is never changed. */
export interface WriteRules<T> {
  /** Takes what the object needs of the cluster, before all else. If it finds a problem, no other is looked for. */
  reserve?(object: T, old: T | undefined, context: KindContext): Problems;
  /** Sets what the server decides, before validation. It changes `object` in place. */
  prepare?(object: T, old: T | undefined, context: KindContext): void;
  /** Everything but `metadata`, which the registry checks for every kind alike. */
  validate?(object: T, old: T | undefined, context: KindContext): Problems;
  /** Changes an object that has passed, in place. */
  complete?(object: T): void;
  warnings?(object: T, old: T | undefined, context: KindContext): Found<FieldError | string>;
}

/** A subresource that takes the whole object and writes a part of it, such as `status` or `resize`. */
export interface PartRules<T> extends WriteRules<T> {
  /** The result of the write, from a private copy of each object. By default all but `spec` is taken from `sent`. */
  select?(sent: T, stored: T): T;
  /** False for a part that cannot be shown as a Table, although its kind can. */
  hasTable?: false;
}

export interface Column<T> {
  /** As the server sends it, such as `Up-to-date`. kubectl writes it in capitals. */
  name: string;
  /** `string` by default. */
  type?: "string" | "integer" | "number" | "boolean" | "date";
  format?: string;
  description?: string;
  /** 1 for a column that only `-o wide` shows. */
  priority?: number;
  cell(object: T, now: number): unknown;
}

/** Declared as a method, so that the kinds of all types fit in one list. */
export type FieldReader<T> = { read(object: T): string }["read"];

export interface ScaleRules<T> {
  specPath: readonly string[];
  statusPath: readonly string[];
  selector(object: T): string | undefined;
}

/** Another served form of a stored kind. Both functions get a private copy, and the registry sets `apiVersion`. */
export interface Conversion<T, Other = KubeObject> {
  /** The apiVersion of the stored form. */
  storedAs: string;
  fromStored(object: T): Other;
  toStored(object: Other): T;
  setDefaults?(object: Other): void;
  /** The selectable fields of this form, where they differ. They read the stored form. */
  fields?: Record<string, FieldReader<T>>;
}

/**
 * What one kind adds to the generic registry. Names, scope, verbs, subresources and the schema come from the generated
 * API description. Objects reach the hooks as Go would have decoded them: well typed, without unknown fields, with
 * every non-pointer struct present (`resources: {}`), and without the empty values that Go omits.
 */
export interface Kind<T extends KubeObject = KubeObject> extends WriteRules<T> {
  /** Such as `pods` or `deployments.apps`. */
  resource: string;
  /** Why a name is not allowed, if it isn't. A DNS subdomain by default. */
  nameProblems?(name: string): string[];
  /** The minor version since which a name need only be a DNS label. */
  hasLabelNamesSince?: number;
  /** Fills in defaults, in place, on every write. */
  setDefaults?(object: T): void;
  /** Present for kinds that have a `metadata.generation`: whether an update raises it. */
  raisesGeneration?(object: T, old: T): boolean;
  /** The generation of a new object of such a kind, where that is not 1. */
  startsAtGeneration?: 0;
  /** A create keeps the status that it was sent, although there is a status subresource. */
  keepsStatusOnCreate?: boolean;
  /** By subresource. `status` works without an entry. */
  parts?: Record<string, PartRules<T>>;
  /** A PUT creates a missing object. */
  createsOnUpdate?: boolean;
  /** A PUT must name a resourceVersion. */
  updateNeedsVersion?: boolean;
  /** DELETE answers with the object instead of a Status. */
  returnsDeleted?: boolean;
  /** A DELETE that names no policy orphans the dependents. */
  orphansByDefault?: boolean;
  /** Present for kinds that are deleted gracefully: the seconds to wait, given those that the request names. */
  gracePeriod?(object: T, requested: number | undefined): number;
  /** Changes a private copy of an object that a DELETE names, before finalizers decide whether it goes at once. */
  beginDeletion?(object: T, context: KindContext): void;
  /** A resource whose object of the same name is deleted with this one. */
  takesAlong?: string;
  /** Whether something other than `metadata.finalizers` keeps the object. */
  holdsDeletion?(object: T): boolean;
  /** Present for kinds with a `scale` subresource. */
  scale?: ScaleRules<T>;
  /** A warning that goes with every response. */
  deprecation?: string;
  /** Field selectors besides `metadata.name` and `metadata.namespace`. */
  fields?: Record<string, FieldReader<T>>;
  /** The whole table, `Name` included. `Name` and `Created At` by default. */
  columns?: Column<T>[];
  /** By apiVersion, such as `autoscaling/v1` or `events.k8s.io/v1`. */
  conversions?: Record<string, Conversion<T>>;
  /** The members that are otherwise from some minor version on, the earliest first. */
  later?: [since: number, rules: Partial<Omit<Kind<T>, "later">>][];
}

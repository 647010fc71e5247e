import { compareText, isObject, valueAt } from "../../../common/json.ts";
import type { APIService } from "../../core/api.generated.ts";
import type { Clock } from "../../core/clock.ts";
import { hasCondition } from "../../core/conditions.ts";
import { callOut, type Destination } from "../../core/outbound.ts";
import { aggregatorHeaders, destinationOf } from "../../core/service-routing.ts";
import type { StandIns } from "../../core/stand-ins.ts";
import { forwardedWay, leadsNowhere, serviceAt } from "../backends.ts";
import { compareVersions } from "../catalog.ts";
import type { ResourceEntry } from "../description.ts";
import type { Store } from "../store.ts";
import { metricsEntries, metricsService } from "./resource-metrics.ts";

export const apiServicesTable = "apiservices.apiregistration.k8s.io";

const listKeptFor = 60_000;
const listPatience = 5;

function byPriority({ spec: a }: APIService, { spec: b }: APIService): number {
  return (
    compareText(a.group ?? "", b.group ?? "") ||
    b.versionPriority - a.versionPriority ||
    compareVersions(a.version ?? "", b.version ?? "")
  );
}

/** The API versions that other servers serve, as APIServices register them. */
export class Aggregator {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #standIns: StandIns;
  /** A changed APIService is another object, and so is asked anew. */
  readonly #lists = new WeakMap<APIService, { entries: ResourceEntry[]; until: number }>();

  constructor(store: Store, clock: Clock, standIns: StandIns) {
    this.#standIns = standIns;
    this.#store = store;
    this.#clock = clock;
  }

  /** Each group's preferred version comes first. */
  get remotes(): APIService[] {
    const table = this.#store.table(apiServicesTable);
    const addsMetrics = this.#standIns.isLenient && !table.get(metricsService.metadata.name);
    const all = [...(table.list() as APIService[]), ...(addsMetrics ? [metricsService] : [])];
    return all.filter(({ spec }) => spec.service).sort(byPriority);
  }

  /** The APIService that a path belongs to, if another server answers for it. */
  remoteFor([root, group, version]: readonly string[]): APIService | undefined {
    if (root !== "apis" || version === undefined) return undefined;
    const found = this.#store.table(apiServicesTable).get(`${version}.${group}`) as APIService | undefined;
    const isMetrics = this.#standIns.isLenient && `${version}.${group}` === metricsService.metadata.name;
    return found ? found.spec.service && found : isMetrics ? metricsService : undefined;
  }

  /** Under the preset for charts, what the reference itself serves for an API with nothing behind it. */
  standInEntriesOf({ metadata, spec }: APIService): ResourceEntry[] | undefined {
    if (!this.#standIns.isLenient || !leadsNowhere(this.#store, this.#standIns, spec.service ?? {})) return undefined;
    return metadata.name === metricsService.metadata.name ? metricsEntries : [];
  }

  /** Throws where the API is not available. */
  destination(remote: APIService, path: string): Destination {
    if (!hasCondition(remote.status, "Available")) throw new Error("the APIService is not available");
    const place = remote.spec.service ?? {};
    const forwarded = forwardedWay(this.#store, this.#standIns, place);
    return destinationOf(remote, serviceAt(this.#store, place), path, forwarded);
  }

  /** What the other server serves. Nothing, where it does not say. */
  async entriesOf(remote: APIService): Promise<ResourceEntry[] | undefined> {
    const own = this.standInEntriesOf(remote);
    if (own) return own;
    const kept = this.#lists.get(remote);
    if (kept && kept.until > this.#clock.now()) return kept.entries;
    const entries = await this.#ask(remote).catch(() => undefined);
    if (entries) this.#lists.set(remote, { entries, until: this.#clock.now() + listKeptFor });
    return entries;
  }

  async #ask(remote: APIService): Promise<ResourceEntry[] | undefined> {
    const to = this.destination(remote, `/apis/${remote.spec.group}/${remote.spec.version}`);
    const list = await callOut({ ...to, headers: aggregatorHeaders, seconds: listPatience }, this.#clock);
    const entries = valueAt(list, ["resources"]);
    const isEntry = (entry: unknown): boolean => isObject(entry) && typeof entry.name === "string";
    return Array.isArray(entries) ? entries.filter(isEntry).map((entry) => ({ verbs: [], ...entry })) : undefined;
  }
}

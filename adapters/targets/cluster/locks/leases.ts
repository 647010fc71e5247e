import { setTimeout as delay } from "node:timers/promises";
import { Refused, type Wire } from "../../../connection.ts";
import { listInPages, type Metadata } from "../../../listing.ts";
import { outlast } from "../../../outage.ts";
import { runLabel } from "../../../target.ts";

interface Lease {
  metadata: Metadata & { resourceVersion?: string };
  spec?: { holderIdentity?: string; leaseDurationSeconds?: number };
}

export interface LeaseSettings {
  namespace: string;
  runId: string;
  /** A Lease that is not renewed for so long is taken for that of a holder that has died. */
  seconds?: number;
}

export type Release = () => Promise<void>;

/** Its value tells a lock from a Lease by which a process says that it runs scenarios. */
const roleLabel = "kube-tck.example/lease";
const pause = 200;

/** Gives nothing in the place of these refusals. */
function unless<T>(statuses: number[], request: () => Promise<T>): Promise<T | undefined> {
  return outlast(() =>
    request().catch((error) =>
      error instanceof Refused && statuses.includes(error.status) ? undefined : Promise.reject(error),
    ),
  );
}

/** Leases that exist only while they are held. */
export class Leases {
  readonly #wire: Wire;
  readonly #runId: string;
  readonly #seconds: number;
  readonly #collection: string;
  /** When each Lease was last seen to change. The holder's own times are not used, since its clock may differ. */
  readonly #changes = new Map<string, { version?: string; at: number }>();

  constructor(wire: Wire, { namespace, runId, seconds = 30 }: LeaseSettings) {
    this.#wire = wire;
    this.#runId = runId;
    this.#seconds = seconds;
    this.#collection = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases`;
  }

  /** Waits until nobody else holds it, and then renews it until it is released. */
  async take(name: string, role: string): Promise<Release> {
    const holderIdentity = crypto.randomUUID();
    const wanted = {
      apiVersion: "coordination.k8s.io/v1",
      kind: "Lease",
      metadata: { name, labels: { [runLabel]: this.#runId, [roleLabel]: role } },
      spec: { holderIdentity, leaseDurationSeconds: this.#seconds },
    };
    for (;;) {
      const created = await unless([409], () => this.#wire.json<Lease>(this.#collection, "POST", wanted));
      // The answer to a create that was carried out may have been lost.
      const lease = created ?? (await this.#current(name));
      if (lease?.spec?.holderIdentity === holderIdentity) return this.#keep(lease);
      if (lease) await delay(pause);
    }
  }

  async isHeld(name: string): Promise<boolean> {
    return (await this.#current(name)) !== undefined;
  }

  async whenFree(name: string): Promise<void> {
    while (await this.isHeld(name)) await delay(pause);
  }

  async namesOf(role: string): Promise<string[]> {
    const labelSelector = `${roleLabel}=${role}`;
    const items = await outlast(() => listInPages(this.#wire, this.#collection, { labelSelector }));
    return items.filter(({ metadata }) => metadata.labels?.[roleLabel] === role).map(({ metadata }) => metadata.name);
  }

  /** Removes the Lease if its holder has died. */
  async #current(name: string): Promise<Lease | undefined> {
    const lease = await unless([404], () => this.#wire.json<Lease>(`${this.#collection}/${name}`));
    if (lease === undefined) return undefined;
    const { labels, uid, resourceVersion: version } = lease.metadata;
    if (labels?.[roleLabel] === undefined) throw new Error(`${this.#collection}/${name} is somebody else's Lease`);
    const known = this.#changes.get(name);
    const change = known && known.version === version ? known : { version, at: performance.now() };
    this.#changes.set(name, change);
    if (performance.now() - change.at < (lease.spec?.leaseDurationSeconds ?? this.#seconds) * 1000) return lease;
    return (await this.#remove(name, { uid, resourceVersion: version })) ? undefined : lease;
  }

  #keep({ metadata: { name, uid } }: Lease): Release {
    const renew = (): Promise<unknown> => {
      const patch = { metadata: { uid }, spec: { renewTime: new Date().toISOString().replace("Z", "000Z") } };
      // One renewal may fail, and the run notices a longer outage by itself.
      return this.#wire.json(`${this.#collection}/${name}`, "PATCH", patch).catch(() => {});
    };
    const timer = setInterval(renew, (this.#seconds * 1000) / 6).unref();
    return async () => {
      clearInterval(timer);
      // One that stays runs out, and has the run's label.
      await this.#remove(name, { uid }).catch(() => {});
    };
  }

  async #remove(name: string, preconditions: object): Promise<boolean> {
    const path = `${this.#collection}/${name}`;
    return (await unless([404, 409], () => this.#wire.json(path, "DELETE", { preconditions }))) !== undefined;
  }
}

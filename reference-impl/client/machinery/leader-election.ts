import { microTimestamp, sleep } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { Signal } from "../../core/signal.ts";
import { type Api, tolerating } from "../api.ts";
import type { Runtime } from "./reflector.ts";

export interface Lease extends KubeObject {
  spec?: {
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    acquireTime?: string;
    renewTime?: string;
    leaseTransitions?: number;
  };
}

export interface Candidacy {
  namespace?: string;
  name: string;
  identity: string;
  leaseSeconds: number;
  /** The milliseconds for which a leader goes on without a renewal. Shorter than the lease, so that two never lead. */
  renewDeadline: number;
  retryPeriod: number;
}

/** Tries for the Lease until it has it, and renews it until that has failed for too long. */
export async function campaign(
  api: Api<Lease>,
  { namespace, name, identity, leaseSeconds, renewDeadline, retryPeriod }: Candidacy,
  { clock, signal }: Pick<Runtime, "clock" | "signal">,
  onChange: (isLeading: boolean) => void,
): Promise<void> {
  // Another machine's clock may be wrong, so a Lease's age counts from when it was seen to change.
  let seen = { record: "", at: 0 };
  const claim = async (): Promise<boolean> => {
    const lease = await tolerating([404], api.get({ namespace, name }));
    const { holderIdentity: holder, leaseDurationSeconds = 0, leaseTransitions = 0 } = lease?.spec ?? {};
    const record = JSON.stringify(lease?.spec ?? {});
    if (record !== seen.record) seen = { record, at: clock.now() };
    if (holder && holder !== identity && clock.now() < seen.at + leaseDurationSeconds * 1000) return false;
    const now = microTimestamp(clock.now());
    const term = holder !== identity && { acquireTime: now, leaseTransitions: lease ? leaseTransitions + 1 : 0 };
    const spec = {
      ...lease?.spec,
      holderIdentity: identity,
      leaseDurationSeconds: leaseSeconds,
      renewTime: now,
      ...term,
    };
    await (lease ? api.update({ ...lease, spec }) : api.create({ metadata: { namespace, name }, spec }));
    return true;
  };
  const attempt = (): Promise<boolean> => claim().catch(() => false);
  while (!signal.hasFired && !(await attempt())) await sleep(clock, retryPeriod, signal);
  if (signal.hasFired) return;
  onChange(true);
  // On a timer of its own, since a request may get no answer at all.
  const over = new Signal();
  let cancel = clock.after(renewDeadline, () => over.fire());
  signal.onFire(() => over.fire());
  over.onFire(() => signal.hasFired || onChange(false));
  for (await sleep(clock, retryPeriod, over); !over.hasFired; await sleep(clock, retryPeriod, over)) {
    if (!(await attempt())) continue;
    cancel();
    cancel = clock.after(renewDeadline, () => over.fire());
  }
}

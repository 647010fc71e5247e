import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { queueSelf } from "../client/machinery/ownership.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { Pod } from "../core/api.generated.ts";
import type { KubeObject } from "../core/objects.ts";
import { type Claiming, claim, queueClaimants, type Selecting } from "./claiming.ts";
import { expectationTimeout, PodControl } from "./pod-control.ts";

/** One pass over a workload that owns pods. */
export interface Pass<T> {
  owner: T;
  pods: Pod[];
  /** Absent while the pods must be left as they are: the cache is behind, or the owner is being deleted. */
  control: PodControl | undefined;
  now: number;
  again(milliseconds: number): void;
}

/** As the server would store it: without zero counts and empty lists. */
function meaningful(status: object): object {
  return Object.fromEntries(
    Object.entries(status).filter(([, value]) => value && (!Array.isArray(value) || value.length > 0)),
  );
}

/** Writes a status only if it differs, so that a controller at rest writes nothing. */
export async function writeStatus<T extends KubeObject & { status: object }>(
  manager: Manager,
  type: Typed<T>,
  object: T,
  status: T["status"],
): Promise<void> {
  if (!equal(meaningful(status), meaningful(object.status)))
    await tolerating([404], manager.api(type).update({ ...object, status }, "status"));
}

/** Asks for another pass at the first of the times that is yet to come. */
export function awaitFirst({ now, again }: Pass<unknown>, times: readonly number[]): void {
  const next = times.reduce((first, time) => (time > now ? Math.min(first, time) : first), Number.POSITIVE_INFINITY);
  if (Number.isFinite(next)) again(next - now);
}

/** The loop that all workloads share which own pods. */
export function controlPods<T extends Selecting>(
  manager: Manager,
  type: Typed<T>,
  sync: (pass: Pass<T>) => Promise<void>,
  { manages = () => true, ...claiming }: Claiming<T, Pod> & { manages?(owner: T): boolean } = {},
): WorkQueue {
  const owners = manager.informer(type);
  const control = new PodControl(manager, `${type.kind.toLowerCase().replace(/controller$/, "")}-controller`);
  const queue = manager.control(async (key) => {
    const owner = owners.lister.get(key);
    if (owner === undefined || !manages(owner)) return;
    // Asked before the pods are listed, or a pod could arrive in between and be counted neither way.
    const isSettled = control.isSettled(owner);
    const again = (milliseconds: number): void => queue.addAfter(key, milliseconds);
    const own = await claim(manager, owner, pods, claiming);
    await sync({
      owner,
      pods: own,
      control: isSettled && !owner.metadata.deletionTimestamp ? control : undefined,
      now: manager.clock.now(),
      again,
    });
    if (!control.isSettled(owner)) again(expectationTimeout);
  });
  owners.onChange(queueSelf(queue));
  manager.informer(pods).onChange(queueClaimants(queue, owners.lister));
  return queue;
}

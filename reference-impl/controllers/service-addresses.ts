import { ipAddresses, services } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Service } from "../core/api.generated.ts";
import { keyOf } from "../core/objects.ts";
import { addressRecordOf, isAddressRecord } from "../core/service-addresses.ts";

function addressOf(service: Service | undefined): string | undefined {
  return service?.spec.clusterIP === "None" ? undefined : service?.spec.clusterIP;
}

/** Keeps an IPAddress for each Service's cluster IP. Those that others have made are left alone. */
export function recordServiceAddresses(manager: Manager): void {
  const records = manager.informer(ipAddresses);
  const api = manager.api(ipAddresses);
  const holders = new Map<string, Service>();
  const queue = manager.control(async (name) => {
    const holder = holders.get(name);
    const record = records.lister.get(name);
    if (record === undefined) return holder && api.create(addressRecordOf(holder));
    const parent = record.spec?.parentRef;
    const isCurrent = holder && keyOf(holder) === `${parent?.namespace}/${parent?.name}`;
    if (isAddressRecord(record) && !isCurrent)
      await api.delete({ name }, { preconditions: { uid: record.metadata.uid } });
  });
  manager.informer(services).onChange((before, after) => {
    const [released, taken] = [addressOf(before), addressOf(after)];
    if (released === taken) return;
    if (released) holders.delete(released);
    if (taken && after) holders.set(taken, after);
    for (const name of [released, taken]) if (name) queue.add(name);
  });
  records.onChange((_before, _after, { object }) => queue.add(object.metadata.name));
}

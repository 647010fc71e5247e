import { services } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { queueSelf } from "../client/machinery/ownership.ts";

/** Gives each LoadBalancer Service the address that it asks for, or one from the range that is set aside for benchmarks. */
export function addressLoadBalancers(manager: Manager): void {
  const all = manager.informer(services);
  let given = 0;
  const queue = manager.control(async (key) => {
    const service = all.lister.get(key);
    if (service?.spec.type !== "LoadBalancer" || service.status.loadBalancer?.ingress?.length) return;
    given = (given % 65_534) + 1;
    const ingress = [{ ip: service.spec.loadBalancerIP ?? `198.18.${given >> 8}.${given & 255}` }];
    await manager
      .api(services)
      .update({ ...service, status: { ...service.status, loadBalancer: { ingress } } }, "status");
  }, 1);
  all.onChange(queueSelf(queue));
}

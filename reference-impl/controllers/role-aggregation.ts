import { compareText, equal } from "../../common/json.ts";
import { clusterRoles } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { matchesSelector } from "../core/selectors.ts";

/** Gives a ClusterRole with an `aggregationRule` the rules of the roles that it selects. */
export function aggregateRoles(manager: Manager): void {
  const informer = manager.informer(clusterRoles);
  const queue = manager.control(async () => {
    const all = informer.lister.list().sort((a, b) => compareText(a.metadata.name, b.metadata.name));
    for (const role of all.filter(({ aggregationRule }) => aggregationRule)) {
      const selected = (role.aggregationRule?.clusterRoleSelectors ?? []).flatMap((selector) =>
        all.filter((other) => other !== role && matchesSelector(selector, other.metadata.labels)),
      );
      const rules = [
        ...new Map(selected.flatMap((other) => other.rules ?? []).map((rule) => [JSON.stringify(rule), rule])).values(),
      ];
      if (!equal(rules, role.rules ?? [])) await manager.api(clusterRoles).update({ ...role, rules });
    }
  }, 1);
  informer.onChange(() => queue.add("all"));
}

import type {
  ConfigMapNodeConfigSource,
  Node,
  NodeConfigSource,
  RuntimeClass,
  Taint,
} from "../../core/api.generated.ts";
import { labelValueProblems } from "../../core/names.ts";
import { forbidden, invalid } from "../field-errors.ts";
import { cidr, cidrWarnings, oneForEachFamily } from "./addresses.ts";
import { configKey, dnsLabel, qualifiedName, subdomain } from "./formats.ts";
import { taintEffect, tolerations } from "./pods/placement.ts";
import { amountOf, overhead } from "./resources.ts";
import {
  all,
  type Check,
  each,
  fields,
  filled,
  format,
  type Problems,
  presentAs,
  unique,
  uniqueItems,
} from "./rules.ts";
import { labelAdviceAt, labels } from "./selectors.ts";

const taints: Check<Taint[]> = all<Taint[]>(
  each(
    fields<Taint>({
      key: qualifiedName,
      value: format((value) => [labelValueProblems(value).join(";")].filter(Boolean)),
      effect: filled(taintEffect),
    }),
  ),
  unique(({ key, effect }) => ({ key, effect })),
);

/** What is checked on every write. */
export function anyNode({ spec, status }: Node): Problems {
  return [
    taints("metadata.taints", spec.taints),
    (["capacity", "allocatable"] as const).map((list) =>
      Object.entries(status[list] ?? {}).map(([name, amount]) => amountOf(`status.${list}.${name}`, amount, name)),
    ),
  ];
}

export function podRanges({ spec }: Node): Problems {
  return [each(cidr)("spec.podCIDRs", spec.podCIDRs), oneForEachFamily("spec.podCIDRs", spec.podCIDRs, "CIDR")];
}

const configSource = fields<NodeConfigSource>(
  {
    configMap: fields<ConfigMapNodeConfigSource>({
      uid: presentAs("uid must be set in status"),
      resourceVersion: presentAs("resourceVersion must be set in status"),
      namespace: filled(dnsLabel, "namespace must be set"),
      name: filled(subdomain, "name must be set"),
      kubeletConfigKey: filled(configKey, "kubeletConfigKey must be set"),
    }),
  },
  (at, source) => !source.configMap && invalid(at, source, "exactly one reference subfield must be non-nil"),
);

const reported = fields<Node["status"]>({
  addresses: uniqueItems,
  config: fields({ assigned: configSource, active: configSource, lastKnownGood: configSource }),
});

export function nodeChanges(node: Node, { spec: old }: Node): Problems {
  const { podCIDRs, providerID, externalID } = node.spec;
  const setOnce = (at: string, what: string): Problems =>
    forbidden(at, `node updates may not change ${what} except from "" to valid`);
  const rangeChanges =
    old.podCIDRs?.length === podCIDRs?.length
      ? old.podCIDRs?.filter((range, index) => range !== podCIDRs?.[index])
      : old.podCIDRs?.slice(0, 1);
  return [
    anyNode(node),
    reported("status", node.status),
    rangeChanges?.map(() => setOnce("spec.podCIDRs", "podCIDR")),
    old.providerID && old.providerID !== providerID && setOnce("spec.providerID", "providerID"),
    externalID !== old.externalID && forbidden("spec.externalID", "may not be updated"),
  ];
}

export function nodeWarnings({ spec }: Node): (Problems | string)[] {
  return [
    spec.externalID && "spec.externalID: this field is deprecated, and is unused by Kubernetes",
    each(cidrWarnings)("spec.podCIDRs", spec.podCIDRs),
  ];
}

export const runtimeClass = fields<RuntimeClass>({
  handler: dnsLabel,
  overhead: (at, own) => overhead(at, own?.podFixed),
  scheduling: fields({
    nodeSelector: labels,
    tolerations: [
      (at, items) => tolerations(`${at}.tolerations`, items),
      unique((toleration) => ({ ...toleration, tolerationSeconds: undefined })),
    ],
  }),
});

export function runtimeClassWarnings({ scheduling }: RuntimeClass): Problems {
  return Object.keys(scheduling?.nodeSelector ?? {}).map((key) => labelAdviceAt("scheduling.nodeSelector", key));
}

import { equal } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type { Container, Pod } from "../../core/api.generated.ts";
import { mirrorAnnotation } from "../../core/pod-references.ts";
import { isSidecar, qosClassOf } from "../../core/pod-resources.ts";
import { forbidden, invalid } from "../field-errors.ts";
import { anyPod } from "../validation/pods/spec.ts";
import { orElse, over, type Problems } from "../validation/rules.ts";
import type { PartRules } from "./kind.ts";

const lists = ["initContainers", "containers"] as const;
const sides = ["requests", "limits"] as const;
const resizable = ["cpu", "memory"];

/**
 * Whether a resize changes more than CPU and memory. A list that the container did not have is not looked at, and
 * a container with claims cannot be resized at all.
 */
function changesMore({ resources, resizePolicy }: Container, old: Container): boolean {
  const sizes = Object.fromEntries(resizable.map((name) => [name, undefined]));
  const differs = (side: (typeof sides)[number]): unknown =>
    old.resources[side] && !equal({ ...resources[side], ...sizes }, { ...old.resources[side], ...sizes });
  return !equal(resizePolicy, old.resizePolicy) || sides.some(differs) || old.resources.claims !== undefined;
}

function obstacleOf({ metadata, spec }: Pod): Problems {
  const sorts = {
    "pods with pod-level resources": spec.resources?.limits ?? spec.resources?.requests,
    "static pods": metadata.annotations?.[mirrorAnnotation] !== undefined,
    "windows pods": spec.os?.name === "windows",
  };
  const [sort] = Object.entries(sorts).find(([, applies]) => applies) ?? [];
  return sort && forbidden("[]", `${sort} cannot be resized`);
}

function orderOf(pod: Pod, old: Pod, list: (typeof lists)[number]): Problems {
  const before = old.spec[list] ?? [];
  if (before.length !== (pod.spec[list]?.length ?? 0))
    return forbidden(`spec.${list}`, `${list} may not be added or removed on resize`);
  return over(
    `spec.${list}`,
    pod.spec[list],
    (at, { name }, index) =>
      before[index]?.name !== name && forbidden(`${at}.name`, `${list} may not be renamed or reordered on resize`),
  );
}

function changesOf(pod: Pod, old: Pod, list: (typeof lists)[number], minor: number): Problems {
  return over(`spec.${list}`, pod.spec[list], (at, container, index) => {
    const earlier = old.spec[list]?.[index] as Container;
    if (list === "initContainers" && !isSidecar(earlier) && minor < since.initContainerResize)
      return !equal(earlier, container) && forbidden("spec", "resources for non-sidecar init containers are immutable");
    const loses = (side: (typeof sides)[number]): boolean =>
      Object.keys(earlier.resources[side] ?? {}).some((name) => !container.resources[side]?.[name]);
    const whose = list === "containers" ? "" : " for sidecar containers";
    return [
      sides.map((side) => loses(side) && forbidden(`${at}.resources.${side}`, `resource ${side} cannot be removed`)),
      changesMore(container, earlier) && forbidden("spec", `only cpu and memory resources${whose} are mutable`),
    ];
  });
}

export const resize: PartRules<Pod> = {
  hasTable: false,
  select(sent, stored) {
    for (const list of lists) {
      const isInStep = equal(
        sent.spec[list]?.map(({ name }) => name),
        stored.spec[list]?.map(({ name }) => name),
      );
      // A list that is out of step is taken whole, for validation to refuse.
      const merged = sent.spec[list]?.map((wanted, index) =>
        isInStep
          ? { ...stored.spec[list]?.[index], resources: wanted.resources, resizePolicy: wanted.resizePolicy }
          : wanted,
      );
      Object.assign(stored.spec, { [list]: merged });
    }
    return stored;
  },
  validate(pod, old = pod, context) {
    const running = old.status.containerStatuses?.find(({ state }) => state.running);
    return (
      obstacleOf(old) || [
        anyPod(pod, context),
        qosClassOf(pod.spec) !== old.status.qosClass &&
          invalid("spec", old.status.qosClass, "Pod QOS Class may not change as a result of resizing"),
        running && !running.resources && forbidden("spec", "Pod running on node without support for resize"),
        orElse(
          lists.map((list) => orderOf(pod, old, list)),
          () => lists.map((list) => changesOf(pod, old, list, context.minor)),
        ),
      ]
    );
  },
};

import { equal } from "../../../common/json.ts";
import type { Container, Pod } from "../../core/api.generated.ts";
import { mirrorAnnotation } from "../../core/pod-references.ts";
import { isSidecar, qosClassOf } from "../../core/pod-resources.ts";
import { type FieldError, forbidden, invalid } from "../field-errors.ts";
import { each, when } from "./checks.ts";
import type { PartRules } from "./kind.ts";
import { validatePodSpec } from "./pod-validation.ts";

const lists = ["initContainers", "containers"] as const;
const sides = ["requests", "limits"] as const;
const resizable = ["cpu", "memory"];

/** All that a resize must leave as it is. */
function fixedPart({ resources, resizePolicy }: Container): unknown {
  return [
    resizePolicy,
    resources.claims,
    ...sides.map((side) =>
      Object.entries(resources[side] ?? {})
        .filter(([name]) => !resizable.includes(name))
        .sort(),
    ),
  ];
}

function obstacleOf({ metadata, spec }: Pod): FieldError[] {
  const sorts = {
    "static pods": metadata.annotations?.[mirrorAnnotation] !== undefined,
    "windows pods": spec.os?.name === "windows",
    "pods with pod-level resources": spec.resources,
  };
  return Object.entries(sorts)
    .flatMap(([sort, applies]) => when(applies, () => forbidden("", `${sort} cannot be resized`)))
    .slice(0, 1);
}

function validateList(pod: Pod, old: Pod, list: (typeof lists)[number]): FieldError[] {
  const before = old.spec[list] ?? [];
  if (before.length !== (pod.spec[list]?.length ?? 0))
    return [forbidden(`spec.${list}`, `${list} may not be added or removed on resize`)];
  return each(`spec.${list}`, pod.spec[list], (at, container) => {
    const earlier = before[pod.spec[list]?.indexOf(container) ?? 0] as Container;
    if (earlier.name !== container.name)
      return [forbidden(`${at}.name`, `${list} may not be renamed or reordered on resize`)];
    if (list === "initContainers" && !isSidecar(earlier))
      return when(!equal(earlier.resources, container.resources), () =>
        forbidden("spec", "resources for non-sidecar init containers are immutable"),
      );
    const removed = sides.filter((side) =>
      resizable.some((name) => earlier.resources[side]?.[name] && !container.resources[side]?.[name]),
    );
    return [
      ...removed.map((side) => forbidden(`${at}.resources.${side}`, `resource ${side} cannot be removed`)),
      ...when(!equal(fixedPart(earlier), fixedPart(container)), () =>
        forbidden("spec", "only cpu and memory resources are mutable"),
      ),
    ];
  });
}

export const resize: PartRules<Pod> = {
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
  validate(pod, old = pod) {
    const obstacle = obstacleOf(old);
    const running = old.status.containerStatuses?.find(({ state }) => state.running);
    if (obstacle.length > 0) return obstacle;
    return [
      ...validatePodSpec("spec", pod.spec),
      ...when(qosClassOf(pod.spec) !== old.status.qosClass, () =>
        invalid("spec", old.status.qosClass, "Pod QOS Class may not change as a result of resizing"),
      ),
      ...when(running && !running.resources, () => forbidden("spec", "Pod running on node without support for resize")),
      ...lists.flatMap((list) => validateList(pod, old, list)),
    ];
  },
};

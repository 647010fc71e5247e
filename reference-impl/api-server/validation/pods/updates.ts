import { equal } from "../../../../common/json.ts";
import type {
  Container,
  NodeAffinity,
  NodeSelectorTerm,
  Pod,
  PodSpec,
  Toleration,
} from "../../../core/api.generated.ts";
import { mirrorAnnotation } from "../../../core/pod-references.ts";
import { forbidden, invalid } from "../../field-errors.ts";
import { trimmed } from "../formats.ts";
import { between, each, fields, isSet, over, type Problems, present } from "../rules.ts";
import { annotationChanges, podAnnotations } from "./annotations.ts";
import { tolerations } from "./placement.ts";

const updatable =
  "pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

export function podMetadataChanges({ metadata, spec }: Pod, old: Pod): Problems {
  return [
    annotationChanges(metadata.annotations, old.metadata.annotations),
    podAnnotations("metadata.annotations", metadata.annotations, spec),
  ];
}

function onlyGrows(term: NodeSelectorTerm, old: NodeSelectorTerm): boolean {
  if (!old.matchExpressions && !old.matchFields) return equal(term, old);
  return (["matchExpressions", "matchFields"] as const).every((list) =>
    (old[list] ?? []).every((kept, index) => equal(term[list]?.[index], kept)),
  );
}

function narrowedAffinity(affinity: NodeAffinity | undefined, old: NodeAffinity | undefined): Problems {
  const at = "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms";
  const before = old?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const terms = affinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  if (!before) return undefined;
  if (terms?.length !== before.length)
    return invalid(at, terms, "no additions/deletions to non-empty NodeSelectorTerms list are allowed");
  return over(
    at,
    terms,
    (place, term, index) =>
      !onlyGrows(term, before[index] as NodeSelectorTerm) &&
      invalid(place, term, "only additions are allowed (no mutations or deletions)"),
  );
}

/** While a pod is gated, its choice of nodes may be narrowed. */
function narrowed(spec: PodSpec, old: PodSpec): Problems {
  const keepsSelector = Object.entries(old.nodeSelector ?? {}).every(
    ([key, value]) => spec.nodeSelector?.[key] === value,
  );
  return [
    !keepsSelector &&
      invalid(
        "spec.nodeSelector",
        spec.nodeSelector,
        "only additions to spec.nodeSelector are allowed (no mutations or deletions)",
      ),
    narrowedAffinity(spec.affinity?.nodeAffinity, old.affinity?.nodeAffinity),
  ];
}

/** The spec without what an update may change. */
function fixedPart(spec: PodSpec, isGated: boolean): unknown {
  const withoutImage = (container: Container): Container => ({ ...container, image: undefined });
  return {
    ...spec,
    containers: spec.containers?.map(withoutImage),
    initContainers: spec.initContainers?.map(withoutImage),
    activeDeadlineSeconds: undefined,
    tolerations: undefined,
    schedulingGates: undefined,
    ...(isGated && { nodeSelector: undefined, affinity: { ...spec.affinity, nodeAffinity: undefined } }),
  };
}

function keptTolerations(spec: PodSpec, old: PodSpec): Problems {
  const isKept = (kept: Toleration): unknown =>
    spec.tolerations?.some((toleration) =>
      equal(toleration, { ...kept, tolerationSeconds: toleration.tolerationSeconds }),
    );
  if ((old.tolerations ?? []).every(isKept)) return tolerations("spec.tolerations", spec.tolerations);
  return forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds");
}

const images = each(fields<Container>({ image: [present, trimmed] }));

/** A wrong number of containers or a wrong deadline ends the checks. */
export function specChanges(spec: PodSpec, old: PodSpec): Problems {
  const found: Problems[] = [];
  for (const list of ["containers", "initContainers"] as const) {
    if (spec[list]?.length !== old[list]?.length)
      return [found, forbidden(`spec.${list}`, "pod updates may not add or remove containers")];
    found.push(images(`spec.${list}`, spec[list]));
  }
  const at = "spec.activeDeadlineSeconds";
  const { activeDeadlineSeconds: deadline, schedulingGates: gates } = spec;
  const isLater = (deadline ?? 0) > (old.activeDeadlineSeconds ?? Number.POSITIVE_INFINITY);
  const wrongDeadline =
    between(0, 2 ** 31 - 1)(at, deadline) ||
    (isLater && invalid(at, deadline, "must be less than or equal to previous value"));
  if (wrongDeadline) return [found, wrongDeadline];
  const isGated = isSet(old.schedulingGates);
  const isNewGate = (name: string, index: number): boolean =>
    !old.schedulingGates?.some((gate) => gate.name === name) &&
    gates?.findLastIndex((gate) => gate.name === name) === index;
  return [
    found,
    !isSet(deadline) &&
      isSet(old.activeDeadlineSeconds) &&
      invalid(at, null, "must not update from a positive integer to nil value"),
    keptTolerations(spec, old),
    over(
      "spec.schedulingGates",
      gates,
      (place, { name }, index) =>
        isNewGate(name, index) &&
        forbidden(`${place}.name`, `only deletion is allowed, but found new scheduling gate '${name}'`),
    ),
    isGated && narrowed(spec, old),
    !equal(fixedPart(spec, isGated), fixedPart(old, isGated)) && forbidden("spec", updatable),
  ];
}

export function ephemeralChanges({ spec }: Pod, old: Pod): Problems {
  if (isSet(old.metadata.annotations?.[mirrorAnnotation]))
    return forbidden("[]", "static pods do not support ephemeral containers");
  return old.spec.ephemeralContainers?.map((earlier) => {
    const now = spec.ephemeralContainers?.findLast(({ name }) => name === earlier.name);
    const why = `existing ephemeral containers "${earlier.name}" may not be ${now ? "changed" : "removed"}\n`;
    return !equal(now, earlier) && forbidden("spec.ephemeralContainers", why);
  });
}

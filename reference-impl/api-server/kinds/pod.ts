import { equal } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type { Container, Pod, PodSpec, PodTemplate, Toleration } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { qosClassOf } from "../../core/pod-resources.ts";
import { type FieldError, forbidden, invalid } from "../field-errors.ts";
import { differsBeyond, each, specChanged, when } from "./checks.ts";
import { column, containerColumns, labelsText, nameColumn } from "./columns.ts";
import type { Kind, PartRules } from "./kind.ts";
import { podColumns } from "./pod-columns.ts";
import { allContainers, defaultPodSpec } from "./pod-defaults.ts";
import { resize } from "./pod-resize.ts";
import { nameWarnings, podSpecWarnings, validatePodSpec, validateTemplate } from "./pod-validation.ts";

const updatableFields =
  "pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

/** The spec with these members of each container blanked, for comparing the rest. */
function masked(spec: PodSpec, ...keys: (keyof Container)[]): PodSpec {
  const blank = (container: Container): Container => ({
    ...container,
    ...Object.fromEntries(keys.map((key) => [key, undefined])),
  });
  return { ...spec, containers: spec.containers?.map(blank), initContainers: spec.initContainers?.map(blank) };
}

function validateUpdate(spec: PodSpec, old: PodSpec): FieldError[] {
  const resized = (["containers", "initContainers"] as const).find((key) => spec[key]?.length !== old[key]?.length);
  if (resized) return [forbidden(`spec.${resized}`, "pod updates may not add or remove containers")];
  const deadline = spec.activeDeadlineSeconds;
  const oldDeadline = old.activeDeadlineSeconds ?? Number.POSITIVE_INFINITY;
  const keeps = (kept: Toleration): boolean =>
    spec.tolerations?.some((each) => !differsBeyond(each, kept, ["tolerationSeconds"])) ?? false;
  const whileGated = old.schedulingGates ? (["nodeSelector", "affinity"] as const) : [];
  return [
    ...when((deadline ?? Number.POSITIVE_INFINITY) > oldDeadline, () =>
      invalid(
        "spec.activeDeadlineSeconds",
        deadline,
        deadline
          ? "must be less than or equal to previous value"
          : "must not update from a positive integer to nil value",
      ),
    ),
    ...when(!(old.tolerations ?? []).every(keeps), () =>
      forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds"),
    ),
    ...each("spec.schedulingGates", spec.schedulingGates, (at, { name }) =>
      when(!old.schedulingGates?.some((gate) => gate.name === name), () =>
        forbidden(`${at}.name`, `only deletion is allowed, but found new scheduling gate '${name}'`),
      ),
    ),
    ...when(
      differsBeyond(masked(spec, "image"), masked(old, "image"), [
        "activeDeadlineSeconds",
        "tolerations",
        "schedulingGates",
        ...whileGated,
      ]),
      () => forbidden("spec", updatableFields),
    ),
  ];
}

const status: PartRules<Pod> = {
  prepare({ status: own, metadata }, old) {
    own.qosClass ??= old?.status.qosClass;
    metadata.ownerReferences = old?.metadata.ownerReferences;
  },
};

const ephemeralcontainers: PartRules<Pod> = {
  select: (sent, stored) => ({
    ...stored,
    spec: { ...stored.spec, ephemeralContainers: sent.spec.ephemeralContainers },
  }),
  validate: ({ spec }, old) => [
    ...validatePodSpec("spec", spec),
    ...(old?.spec.ephemeralContainers ?? []).flatMap((earlier) => {
      const now = spec.ephemeralContainers?.find(({ name }) => name === earlier.name);
      const why = `existing ephemeral containers "${earlier.name}" may not be ${now ? "changed" : "removed"}\n`;
      return when(!equal(now, earlier), () => forbidden("spec.ephemeralContainers", why));
    }),
  ],
};

export const pods: Kind<Pod> = {
  resource: "pods",
  setDefaults({ spec, status: own }) {
    defaultPodSpec(spec);
    spec.enableServiceLinks ??= true;
    for (const { resources, ports = [] } of allContainers(spec)) {
      if (resources.limits) resources.requests = { ...resources.limits, ...resources.requests };
      if (spec.hostNetwork) for (const port of ports) port.hostPort ||= port.containerPort;
    }
    own.podIP ||= own.podIPs?.[0]?.ip;
    if (own.podIP && own.podIPs?.[0]?.ip !== own.podIP) own.podIPs = [{ ip: own.podIP }];
  },
  prepare(pod, old, { clock, minor }) {
    for (const container of minor < since.containerRestartRules ? (pod.spec.containers ?? []) : []) {
      delete container.restartPolicy;
      delete container.restartPolicyRules;
    }
    if (old !== undefined) return;
    pod.status = { phase: "Pending", qosClass: qosClassOf(pod.spec) };
    if (!pod.spec.schedulingGates) return;
    const blocked = { reason: "SchedulingGated", message: "Scheduling is blocked due to non-empty scheduling gates" };
    pod.status.conditions = [
      {
        type: "PodScheduled",
        status: "False",
        lastProbeTime: null,
        lastTransitionTime: timestamp(clock.now()),
        ...blocked,
      },
    ];
  },
  validate: ({ spec }, old) => [
    ...validatePodSpec("spec", spec),
    ...each("spec.containers", spec.containers, (at, { image = "" }) =>
      when(image !== image.trim(), () => invalid(`${at}.image`, image, "must not have leading or trailing whitespace")),
    ),
    ...when(spec.nodeName && spec.schedulingGates, () =>
      forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared"),
    ),
    ...(old
      ? validateUpdate(spec, old.spec)
      : when(spec.ephemeralContainers, () =>
          forbidden("spec.ephemeralContainers", "cannot be set on create; use the ephemeralcontainers updater instead"),
        )),
  ],
  warnings: ({ metadata, spec }, old) =>
    old ? [] : [...nameWarnings(metadata.name, "the Pod's hostname"), ...podSpecWarnings("spec", spec)],
  raisesGeneration: specChanged,
  parts: { status, ephemeralcontainers, resize },
  returnsDeleted: true,
  gracePeriod({ spec, status: { phase } }, requested) {
    const runs = spec.nodeName && phase !== "Succeeded" && phase !== "Failed";
    return runs ? (requested ?? spec.terminationGracePeriodSeconds ?? 30) : 0;
  },
  fields: {
    "spec.nodeName": ({ spec }) => spec.nodeName ?? "",
    "spec.restartPolicy": ({ spec }) => spec.restartPolicy ?? "",
    "spec.schedulerName": ({ spec }) => spec.schedulerName ?? "",
    "spec.serviceAccountName": ({ spec }) => spec.serviceAccountName ?? "",
    "spec.hostNetwork": ({ spec }) => String(spec.hostNetwork ?? false),
    "status.phase": (pod) => pod.status.phase ?? "",
    "status.podIP": (pod) => pod.status.podIP ?? "",
    "status.nominatedNodeName": (pod) => pod.status.nominatedNodeName ?? "",
  },
  columns: podColumns,
};

export const podTemplates: Kind<PodTemplate> = {
  resource: "podtemplates",
  setDefaults: ({ template }) => defaultPodSpec(template.spec),
  validate: ({ template }) => validateTemplate("template", template),
  raisesGeneration: (object, old) => !equal(object.template, old.template),
  returnsDeleted: true,
  columns: [
    nameColumn,
    ...containerColumns<PodTemplate>(({ template }) => template).map((each) => ({ ...each, priority: 0 })),
    column("Pod Labels", ({ template }) => labelsText(template.metadata.labels)),
  ],
};

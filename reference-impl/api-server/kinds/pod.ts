import { equal } from "../../../common/json.ts";
import type { Pod, PodTemplate } from "../../core/api.generated.ts";
import { anyPod, newPod, podTemplate } from "../validation/pods/spec.ts";
import { podStatus, podStatusWarnings } from "../validation/pods/status.ts";
import { ephemeralChanges, podMetadataChanges, specChanges } from "../validation/pods/updates.ts";
import { nameWarnings, podWarnings } from "../validation/pods/warnings.ts";
import { specChanged } from "./changes.ts";
import { column, containerColumns, labelsText, nameColumn } from "./columns.ts";
import type { Kind, PartRules } from "./kind.ts";
import { podColumns } from "./pod-columns.ts";
import { defaultPod, defaultPodSpec } from "./pod-defaults.ts";
import { dropGatedFields, prepareNewPod, prepareStatus } from "./pod-preparation.ts";
import { resize } from "./pod-resize.ts";

const status: PartRules<Pod> = {
  prepare: (pod, old = pod) => prepareStatus(pod, old),
  validate: (pod, old = pod) => [podMetadataChanges(pod, old), podStatus(pod, old)],
  warnings: (pod) => podStatusWarnings("status", pod.status),
};

const ephemeralcontainers: PartRules<Pod> = {
  hasTable: false,
  select: (sent, stored) => ({
    ...stored,
    spec: { ...stored.spec, ephemeralContainers: sent.spec.ephemeralContainers },
  }),
  prepare: ({ spec }, _, context) => dropGatedFields(spec, context),
  validate: (pod, old = pod, context) => [anyPod(pod, context), ephemeralChanges(pod, old)],
};

export const pods: Kind<Pod> = {
  resource: "pods",
  setDefaults: defaultPod,
  prepare(pod, old, context) {
    dropGatedFields(pod.spec, context);
    if (old === undefined) prepareNewPod(pod, context);
  },
  validate: (pod, old, context) => [
    anyPod(pod, context),
    old ? [podMetadataChanges(pod, old), specChanges(pod.spec, old.spec)] : newPod(pod),
  ],
  warnings: (pod, old) => !old && [nameWarnings(pod.metadata.name, "the Pod's hostname"), podWarnings("", pod)],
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
  prepare: ({ template }, _, context) => dropGatedFields(template.spec, context),
  validate: ({ template }, _, context) => podTemplate("template", template, context),
  warnings: ({ template }, old) => !equal(template, old?.template) && podWarnings("template.", template),
  raisesGeneration: (object, old) => !equal(object.template, old.template),
  returnsDeleted: true,
  columns: [
    nameColumn,
    ...containerColumns<PodTemplate>(({ template }) => template).map((each) => ({ ...each, priority: 0 })),
    column("Pod Labels", ({ template }) => labelsText(template.metadata.labels)),
  ],
};

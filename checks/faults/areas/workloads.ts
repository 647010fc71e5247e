import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the surge is not bounded",
    file: "controllers/deployment/sizes",
    replace: ["replicas + boundsOf(deployment).surge - total(all, sizeOf)", "replicas"],
    caughtBy: "WKL-017",
  },
  {
    name: "ready pods go first",
    file: "controllers/pod-control",
    replace: ["Number(isReady(pod)),", "-Number(isReady(pod)),"],
    caughtBy: "WKL-008",
  },
  {
    name: "a terminating pod still counts",
    file: "controllers/pod-control",
    replace: ["!hasEnded(pod) && !pod.metadata.deletionTimestamp", "!hasEnded(pod)"],
    caughtBy: "WKL-013",
  },
  {
    name: "an owner is found by name alone",
    file: "controllers/garbage-collector",
    replace: ["owner?.metadata.uid === uid ? owner : undefined", "owner"],
    caughtBy: "WKL-028",
  },
  {
    name: "a foreground delete does not wait",
    file: "controllers/garbage-collector",
    replace: ["owner.uid === uid && owner.blockOwnerDeletion", "false"],
    caughtBy: "WKL-026",
  },
  {
    name: "an object goes with the first of its owners",
    file: "controllers/garbage-collector",
    replace: ["if (staying.length > 0)", "if (false)"],
    caughtBy: "WKL-029",
  },
  {
    name: "an eviction ignores its budget",
    file: "api-server/actions/pod-actions",
    replace: ["!isFresh || disruptionsAllowed <= 0", "false"],
    caughtBy: "WKL-050",
  },
  {
    name: "an eviction's dry run deletes",
    file: "api-server/actions/pod-actions",
    replace: ["|| deleteOptions.dryRun !== undefined", ""],
    caughtBy: "WKL-049",
  },
  {
    name: "a claim takes a volume of another mode",
    file: "controllers/volume-binding",
    replace: ["spec.volumeMode === wanted.volumeMode", "true"],
    caughtBy: "WKL-051",
  },
  {
    name: "every schedule is in UTC",
    file: "controllers/cron-jobs",
    replace: ['spec.timeZone ?? "UTC"', '"UTC"'],
    caughtBy: "WKL-041",
  },
  {
    name: "a deleted namespace loses its ConfigMaps while its Pods are there",
    file: "controllers/namespaces",
    replace: ["isPods(resource) && remains.resources.length > 0", "false"],
    caughtBy: "WKL-101",
  },
];

import { definitions } from "../custom/definition.ts";
import { admissionKinds } from "./admission-registration.ts";
import { autoscalers } from "./autoscaling.ts";
import { cronJobs, jobs } from "./batch.ts";
import * as certificates from "./certificates.ts";
import * as cluster from "./cluster.ts";
import * as configuration from "./configuration.ts";
import { daemonSets } from "./daemon-sets.ts";
import * as devices from "./devices.ts";
import { events } from "./events.ts";
import { flowSchemas, priorityLevels } from "./flow-control.ts";
import type { Kind } from "./kind.ts";
import { migrations } from "./migrations.ts";
import * as networking from "./networking.ts";
import { pods, podTemplates } from "./pod.ts";
import * as quotas from "./quotas.ts";
import { rbacKinds } from "./rbac.ts";
import * as replicas from "./replicas.ts";
import { endpointSlices, endpoints, services } from "./services.ts";
import { signingRequests } from "./signing-requests.ts";
import { controllerRevisions, statefulSets } from "./stateful-sets.ts";
import * as storage from "./storage.ts";

/** A built-in resource that is not here is served by its schema alone. */
export const builtInKinds: readonly Kind[] = [
  autoscalers,
  controllerRevisions,
  cronJobs,
  daemonSets,
  definitions,
  endpoints,
  endpointSlices,
  events,
  jobs,
  migrations,
  pods,
  podTemplates,
  services,
  signingRequests,
  statefulSets,
  flowSchemas,
  priorityLevels,
  ...admissionKinds,
  ...rbacKinds,
  ...[certificates, cluster, configuration, devices, networking, quotas, replicas, storage].flatMap((kinds) =>
    Object.values<Kind>(kinds),
  ),
];

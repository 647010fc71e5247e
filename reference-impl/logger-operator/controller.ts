// A whole operator, to read first. Each Logger gets a Deployment that logs at the Logger's interval.
import { equal } from "../../common/json.ts";
import { deployments } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerReference, isControlledBy, queueOwner, queueSelf } from "../client/machinery/ownership.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { Deployment } from "../core/api.generated.ts";
import type { Draft } from "../core/objects.ts";
import { type Logger, loggers } from "./logger.generated.ts";

function argumentsOf({ spec }: Logger): string[] {
  return [spec.name, String(spec.timeInterval)];
}

function deploymentFor(logger: Logger, replicas: number | undefined): Draft<Deployment> {
  const { name } = logger.spec;
  const labels = { app: "user_activity_logger", name };
  const container = { name, image: "user_activity_logger:latest", imagePullPolicy: "Never", args: argumentsOf(logger) };
  return {
    apiVersion: deployments.apiVersion,
    kind: deployments.kind,
    // The reference makes the garbage collector delete the Deployment with its Logger, so there is no delete handler.
    metadata: { name, namespace: logger.metadata.namespace, ownerReferences: [controllerReference(logger)] },
    spec: {
      replicas,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [container] } },
    },
  };
}

/** `type` is where Loggers are served, which tests set to a group of their own. */
export function manageLoggers(manager: Manager, type: Typed<Logger> = loggers): void {
  const allLoggers = manager.informer(type);
  const allDeployments = manager.informer(deployments);
  const record = manager.recorder("logger-controller");

  // It gets only a key, and acts on the latest state. To throw is to ask for a retry.
  async function reconcile(key: string): Promise<void> {
    const logger = allLoggers.lister.get(key);
    if (logger === undefined) return;
    const { name, replicas } = logger.spec;
    // Only an edit can mend this, and an edit queues the key anyway.
    if (!name) return manager.log(`${key}: deployment name must be specified`);

    const existing = allDeployments.lister.get(`${logger.metadata.namespace}/${name}`);
    if (existing === undefined) {
      await manager.api(deployments).create(deploymentFor(logger, replicas));
    } else if (!isControlledBy(existing, logger)) {
      const message = `Resource "${name}" already exists and is not managed by Logger`;
      record(logger, "Warning", "ErrResourceExists", message);
      throw new Error(message);
    } else {
      const count = replicas ?? existing.spec.replicas;
      const isCurrent =
        count === existing.spec.replicas &&
        equal(existing.spec.template.spec.containers?.[0]?.args, argumentsOf(logger));
      if (!isCurrent) await manager.api(deployments).update(deploymentFor(logger, count) as Deployment);
    }

    // A copy, because the cached Logger is shared. If this write fails, the cache must not say that it was made.
    if (logger.status?.state !== "Available")
      await manager.api(type).update({ ...logger, status: { state: "Available" } });
    record(logger, "Normal", "Synced", `Logger '${key}' successfully synced`);
  }

  const queue = manager.control(reconcile);
  allLoggers.onChange(queueSelf(queue));
  allDeployments.onChange(queueOwner(queue, allLoggers.lister));
}

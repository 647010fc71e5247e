import { Unsupported } from "../../../common/errors.ts";
import type { ManifestOptions, Operation, Overrides, Selection, WriteOptions } from "../../client.ts";

/** `{ dryRun: "server" }` as `--dry-run=server`. A value never stands as an argument of its own. */
function flags(values: object): string[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}=${value}`);
}

function selected({ resource, names = [], labelSelector: selector, subresource }: Selection): string[] {
  return [resource, ...names, ...flags({ selector, subresource })];
}

function writing({ dryRun, fieldManager, returnObjects }: WriteOptions): string[] {
  return flags({ dryRun, fieldManager, output: returnObjects ? "json" : undefined });
}

function files({ manifests, validate }: ManifestOptions): string[] {
  if ("text" in manifests) return flags({ filename: "-", validate });
  return [
    ...manifests.paths.flatMap((filename) => flags({ filename })),
    ...flags({ recursive: manifests.recursive, validate }),
  ];
}

function commandOf(operation: Operation): string[] {
  switch (operation.do) {
    case "request":
      return ["get", ...flags({ raw: operation.path })];
    case "get":
      return [
        "get",
        ...selected(operation),
        ...flags({ output: operation.jsonPath ? `jsonpath=${operation.jsonPath}` : "json" }),
      ];
    case "create":
      return ["create", ...files(operation), ...writing(operation), ...flags({ saveConfig: operation.saveConfig })];
    case "replace":
      return ["replace", ...files(operation), ...writing(operation)];
    case "apply": {
      const { serverSide, forceConflicts, force, overwrite, prune, subresource, labelSelector: selector } = operation;
      return [
        "apply",
        ...files(operation),
        ...writing(operation),
        ...flags({ serverSide, forceConflicts, force, overwrite, prune, subresource, selector }),
      ];
    }
    case "diff":
      return ["diff", ...files(operation), ...flags({ serverSide: operation.serverSide })];
    case "patch":
      return [
        "patch",
        ...selected(operation),
        ...writing(operation),
        ...flags({ patch: JSON.stringify(operation.patch), type: operation.patchType }),
      ];
    case "edit":
      return ["edit", ...selected(operation), ...writing(operation)];
    case "delete":
      return ["delete", ...selected(operation), ...flags({ dryRun: operation.dryRun, wait: false })];
    case "scale":
      return [
        "scale",
        ...selected(operation),
        ...writing(operation),
        ...flags({ replicas: operation.replicas, currentReplicas: operation.currentReplicas }),
      ];
    case "drain":
      return [
        "drain",
        operation.name,
        ...flags({ ignoreDaemonsets: operation.ignoreDaemonSets, timeout: `${operation.timeoutSeconds}s` }),
      ];
    case "run":
      return [
        "run",
        operation.name,
        ...writing(operation),
        ...flags({ image: operation.image, restart: operation.restart }),
      ];
    case "label": {
      const changes = Object.entries(operation.labels).map(([key, value]) =>
        value === null ? `${key}-` : `${key}=${value}`,
      );
      return ["label", ...selected(operation), ...changes, ...flags({ overwrite: operation.overwrite })];
    }
    case "expose": {
      const { name, port, targetPort } = operation;
      return ["expose", ...selected(operation), ...flags({ name, port, targetPort })];
    }
    case "describe":
      return ["describe", ...selected(operation)];
    case "cluster-info":
      return ["cluster-info"];
    case "version":
      return ["version", ...writing(operation)];
    case "logs": {
      const { pod, container, tailLines: tail, limitBytes, sinceSeconds, timestamps, previous } = operation;
      const since = sinceSeconds && `${sinceSeconds}s`;
      return ["logs", pod, ...flags({ container, tail, limitBytes, since, timestamps, previous })];
    }
    case "exec":
      return ["exec", operation.pod, ...flags({ container: operation.container })];
    case "cp": {
      const paths = [operation.localPath, `${operation.pod}:${operation.remotePath}`];
      return [
        "cp",
        ...(operation.direction === "to-pod" ? paths : paths.reverse()),
        ...flags({ container: operation.container }),
      ];
    }
    case "create-deployment":
      return ["create", "deployment", operation.name, ...writing(operation), ...flags({ image: operation.image })];
    case "create-configmap": {
      const literals = Object.entries(operation.data).flatMap(([key, value]) =>
        flags({ fromLiteral: `${key}=${value}` }),
      );
      return ["create", "configmap", operation.name, ...writing(operation), ...literals];
    }
    case "view-last-applied":
      return ["apply", "view-last-applied", ...selected(operation), "--output=json"];
    case "api-resources":
      return ["api-resources", "--output=name"];
    case "explain":
      return ["explain", operation.field];
    case "api-versions":
      return ["api-versions"];
    case "current-context":
      return ["config", "current-context"];
    case "view-config":
      return ["config", "view", ...flags({ ...operation, do: undefined, output: "json" })];
    default:
      return ["config", operation.do, operation.name, ...flags({ ...operation, do: undefined, name: undefined })];
  }
}

export function argumentsOf(operation: Operation, overrides: Overrides): string[] {
  if ((overrides.qps ?? overrides.burst) !== undefined)
    throw new Unsupported("rate-settings", "kubectl's request rate cannot be set");
  return [
    ...commandOf(operation),
    ...flags(overrides),
    ...(operation.do === "exec" ? ["--", ...operation.command] : []),
  ];
}

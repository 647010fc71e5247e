import { Unsupported } from "../../../common/errors.ts";
import type { ManifestOptions, Operation, Overrides, Selection, WriteOptions } from "../../client.ts";
import { flagName, isTabled, kubectlVerbs, type TabledOperation, type Verb } from "../../kubectl-verbs.ts";

/** `{ dryRun: "server" }` as `--dry-run=server`. A value never stands as an argument of its own. */
function flags(values: object): string[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${flagName(name)}=${value}`);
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

function tabledCommandOf(operation: TabledOperation): string[] {
  const { command = operation.do, takes, flags: own = {}, writes, output }: Verb = kubectlVerbs[operation.do];
  const members: Record<string, unknown> = { ...operation };
  const words = takes === "selection" ? selected(operation as Selection) : takes ? [String(members[takes])] : [];
  return [
    ...command.split(" "),
    ...words,
    ...(writes ? writing(operation as WriteOptions) : []),
    ...flags({ ...Object.fromEntries(Object.keys(own).map((name) => [name, members[name]])), output }),
  ];
}

function commandOf(operation: Operation): string[] {
  if (isTabled(operation)) return tabledCommandOf(operation);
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
    case "drain":
      return [
        "drain",
        operation.name,
        ...flags({ ignoreDaemonsets: operation.ignoreDaemonSets, timeout: `${operation.timeoutSeconds}s` }),
      ];
    case "label": {
      const changes = Object.entries(operation.labels).map(([key, value]) =>
        value === null ? `${key}-` : `${key}=${value}`,
      );
      return ["label", ...selected(operation), ...changes, ...flags({ overwrite: operation.overwrite })];
    }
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
    case "create-configmap": {
      const literals = Object.entries(operation.data).flatMap(([key, value]) =>
        flags({ fromLiteral: `${key}=${value}` }),
      );
      return ["create", "configmap", operation.name, ...writing(operation), ...literals];
    }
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

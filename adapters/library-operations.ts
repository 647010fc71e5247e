// The few of kubectl's commands that any library can stand in for, so that an adapter need know only calls.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ClientError, Unsupported } from "../common/errors.ts";
import { isObject, type JsonObject, valueAt } from "../common/json.ts";
import { parseYamlDocuments } from "../common/yaml.ts";
import type {
  CallAnswer,
  LibraryCall,
  LibrarySettings,
  Manifests,
  Operation,
  Outcome,
  RunningTask,
  Setting,
} from "./client.ts";

/** The library would have gone to an address that the run does not own. */
export class Undialled extends ClientError {
  readonly server: string;

  constructor(server: string) {
    super(`not dialled: ${server}`);
    this.server = server;
  }
}

/** The kinds that scenarios give a library in a command. All have namespaces, and a regular plural. */
function resourceOf({ apiVersion, kind }: JsonObject): LibraryCall["resource"] {
  if (!["ConfigMap", "Secret", "Pod", "Deployment"].includes(String(kind)))
    throw new Unsupported("commands", `a library is not asked to look up the kind ${kind}`);
  return { apiVersion: String(apiVersion), kind: String(kind), plural: `${String(kind).toLowerCase()}s` };
}

function objectsIn(manifests: Manifests, directory: string): JsonObject[] {
  const texts =
    "text" in manifests
      ? [manifests.text]
      : manifests.paths.map((path) => readFileSync(resolve(directory, path), "utf8"));
  return texts.flatMap((text) => parseYamlDocuments(text).map(({ value }) => value)).filter(isObject);
}

function callsOf(operation: Operation, directory: string): LibraryCall[] {
  const about = (body: JsonObject): Partial<LibraryCall> => ({
    resource: resourceOf(body),
    name: valueAt(body, ["metadata", "name"]) as string | undefined,
    namespace: valueAt(body, ["metadata", "namespace"]) as string | undefined,
    body,
  });
  if (operation.do === "current-context") return [];
  if (operation.do === "request") return [{ verb: "request", path: operation.path }];
  if (operation.do === "get" && operation.type && operation.names?.length && !operation.jsonPath) {
    const resource = resourceOf(operation.type);
    return operation.names.map((name) => ({ verb: "get", resource, name }));
  }
  if (operation.do === "create" && !operation.dryRun)
    return objectsIn(operation.manifests, directory).map((body) => ({ verb: "create", ...about(body) }));
  if (operation.do === "apply" && operation.serverSide && !operation.dryRun) {
    const { fieldManager = "kube-tck", forceConflicts: force } = operation;
    const options = { verb: "patch", patchType: "apply", fieldManager, force } as const;
    return objectsIn(operation.manifests, directory).map((body) => ({ ...options, ...about(body) }));
  }
  throw new Unsupported("commands", `a library has nothing like this "${operation.do}"`);
}

async function outcomeOf(library: RunningTask, calls: LibraryCall[], { overrides }: Setting): Promise<Outcome> {
  const { context, namespace: usual } = (await library.ask({ ask: "settings" })) as LibrarySettings;
  if (calls.length === 0) return context ? { text: context } : { error: "no current context" };
  const objects: JsonObject[] = [];
  for (const call of calls) {
    const namespace = call.namespace ?? overrides.namespace ?? (usual || "default");
    const { error, text, object } = (await library.ask({ ask: "call", ...call, namespace })) as CallAnswer;
    if (object === undefined) return { error, text };
    objects.push(object);
  }
  return { objects };
}

/** Carries an operation out through a library that `start` sets up for it alone. */
export async function runThroughLibrary(
  start: () => Promise<RunningTask>,
  operation: Operation,
  setting: Setting,
): Promise<Outcome> {
  const calls = callsOf(operation, setting.workingDirectory);
  try {
    const library = await start();
    return await outcomeOf(library, calls, setting).finally(() => library.stop());
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
    return { error: error.message, undialled: error instanceof Undialled ? error.server : undefined };
  }
}

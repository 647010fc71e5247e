import { devNull } from "node:os";
import type { JsonObject } from "../../../common/json.ts";
import { scaled } from "../../../common/polling.ts";
import { execute, kubeProgram } from "../../../common/programs.ts";
import type { Change, Client, Operation, Outcome } from "../../client.ts";
import { argumentsOf } from "./arguments.ts";
import { startServing } from "./serving.ts";

const patience = scaled(120_000);

/** `configmap/a created`, or `configmap "a" deleted from default namespace`. */
function changesIn(output: string): Change[] {
  const lines = output.replace(/^(\S+) "(.*)" deleted(?: from \S+ namespace)?/gm, "$1/$2 deleted");
  return [...lines.matchAll(/^(\S+\/\S+) (.+)$/gm)].map(([, object = "", action = ""]) => ({ object, action }));
}

function objectsIn(output: string): JsonObject[] {
  const documents = output.split(/(?<=^\})\n(?=\{)/m).map((document): JsonObject => JSON.parse(document));
  return documents.flatMap((document) => (document.kind === "List" ? (document.items as JsonObject[]) : [document]));
}

function resultOf(operation: Operation, args: string[], stdout: string): Outcome {
  if (args.includes("--output=json")) return stdout.trim() === "" ? {} : { objects: objectsIn(stdout) };
  return ["request", "get", "diff", "explain", "describe", "logs", "exec"].includes(operation.do)
    ? { text: stdout }
    : { text: stdout, changes: changesIn(stdout) };
}

/** The real kubectl, as a new process for each operation. */
export const client: Client = {
  async describe() {
    const { stdout } = await execute(kubeProgram("kubectl"), ["version", "--client", "--output=json"], {
      env: { KUBECONFIG: devNull },
    });
    const capabilities = [
      "overrides",
      "config-commands",
      "commands",
      "pod-commands",
      "api-proxy",
      "subresources",
      "explain",
      "disk-cache",
      "throttling",
    ] as const;
    return { name: "kubectl", version: JSON.parse(stdout).clientVersion.gitVersion, capabilities: [...capabilities] };
  },
  start: startServing,
  async run(operation, { variables: env, workingDirectory: cwd, overrides }) {
    const args = argumentsOf(operation, overrides);
    const input = "manifests" in operation && "text" in operation.manifests ? operation.manifests.text : "";
    const { code, signal, stdout, stderr } = await execute(kubeProgram("kubectl"), args, {
      env,
      cwd,
      input,
      timeout: patience,
    });
    if (signal) throw new Error(`kubectl crashed with ${signal}`);
    if (code === null) throw new Error(`kubectl did not finish within ${patience / 1000} s`);
    const warnings = [...stderr.matchAll(/^Warning: (.*)$/gm)].map(([, text = ""]) => text);
    const failed = code > (operation.do === "diff" ? 1 : 0);
    return { ...resultOf(operation, args, stdout), warnings, error: failed ? stderr.trim() : undefined };
  },
};

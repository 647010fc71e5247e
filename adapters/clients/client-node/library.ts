import http, { type IncomingMessage } from "node:http";
import https, { type RequestOptions } from "node:https";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import {
  Exec,
  type KubeConfig,
  Log,
  PatchStrategy,
  setHeaderOptions,
  type V1Status,
  Watch,
} from "@kubernetes/client-node";
import { CannotRun, Unsupported } from "../../../common/errors.ts";
import { type JsonObject, objectIn } from "../../../common/json.ts";
import { scaled } from "../../../common/polling.ts";
import type { CallAnswer, Failure, LibraryCall, LibraryReport, ResourceType, RunningTask } from "../../client.ts";
import { dataOf, methodOf, modelOf } from "./generated-apis.ts";

const strategies = {
  merge: PatchStrategy.MergePatch,
  json: PatchStrategy.JsonPatch,
  strategic: PatchStrategy.StrategicMergePatch,
  apply: PatchStrategy.ServerSideApply,
};

const patience = 30_000;

/** A call that never settles has not failed in a way that its caller could see. */
async function givingUp(): Promise<never> {
  await delay(scaled(patience), undefined, { ref: false });
  throw new CannotRun(`client-node: no answer to a call within ${scaled(patience) / 1000} s`);
}

function failureOf(error: unknown): Failure {
  const { message, code, statusCode, body } = error as JsonObject;
  const status = (typeof body === "string" ? objectIn(body) : body) as V1Status | undefined;
  const fields = status?.details?.causes?.map(({ field = "" }) => field);
  return {
    error: String(message),
    code: [code, statusCode].find(Number.isInteger) as number,
    reason: status?.reason,
    fields,
  };
}

async function request(config: KubeConfig, path = ""): Promise<CallAnswer> {
  const server = config.getCurrentCluster()?.server ?? "";
  const options: RequestOptions = {};
  await config.applyToHTTPSOptions(options);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (server.startsWith("https:") ? https : http).get(server + path, options, resolve).on("error", reject);
  });
  const body = await text(response);
  return (response.statusCode ?? 0) < 300 ? { text: body } : { error: body, code: response.statusCode };
}

async function exec(config: KubeConfig, call: LibraryCall): Promise<CallAnswer> {
  const { namespace = "", name = "", container = "", command = [], input } = call;
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const outputs = Promise.all([text(stdout), text(stderr)]);
  const stdin = input === undefined ? null : new PassThrough();
  stdin?.write(input);
  const { status, message, details } = await new Promise<V1Status>((resolve, reject) => {
    new Exec(config).exec(namespace, name, container, command, stdout, stderr, stdin, false, resolve).catch(reject);
  });
  for (const stream of [stdout, stderr]) stream.end();
  const code = status === "Success" ? 0 : details?.causes?.find(({ reason }) => reason === "ExitCode")?.message;
  const [out, err] = await outputs;
  return code === undefined ? { error: message } : { text: out, stderr: err, exitCode: Number(code) };
}

function watch(config: KubeConfig, call: LibraryCall, tell: (report: LibraryReport) => void): Promise<AbortController> {
  const { namespace, labelSelector, fieldSelector, resourceVersion } = call;
  const { apiVersion, plural } = call.resource as ResourceType;
  const path = `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
  let hasFailed = false;
  return new Watch(config).watch(
    path,
    { labelSelector, fieldSelector, resourceVersion },
    (type, object) => {
      hasFailed = type === "ERROR";
      tell(hasFailed ? { type: "ERROR", code: object.code } : { type: type as LibraryReport["type"], object });
    },
    (error) => hasFailed || tell(error ? { type: "ERROR", ...failureOf(error) } : { type: "END" }),
  );
}

async function perform(config: KubeConfig, call: LibraryCall): Promise<CallAnswer> {
  const { labelSelector, fieldSelector, fieldManager, force, container = "", tailLines } = call;
  const dryRun = call.dryRun ? "All" : undefined;
  const part = call.subresource && "Status";
  const write = async (verb: string, parameters: object, options?: unknown): Promise<CallAnswer> => ({
    object: dataOf(call, await methodOf(config, call, verb, part)({ dryRun, ...parameters }, options)),
  });
  switch (call.verb) {
    case "request":
      return request(config, call.path);
    case "get":
      return { object: dataOf(call, await methodOf(config, call, "read")({})) };
    case "list": {
      const parameters = { labelSelector, fieldSelector, limit: call.limit, _continue: call.continue };
      const { items, metadata } = await methodOf(config, call, "list")(parameters);
      const { _continue, continue: token = _continue, resourceVersion } = metadata as Record<string, string>;
      return {
        items: ((items ?? []) as unknown[]).map((item) => dataOf(call, item)),
        continue: token,
        resourceVersion,
      };
    }
    case "create":
    case "replace":
      return write(call.verb, { body: modelOf(call, call.body) });
    case "relabel": {
      const body = await methodOf(config, call, "read")({});
      Object.assign(body.metadata as object, { labels: call.labels });
      return write("replace", { body });
    }
    case "patch": {
      const options = setHeaderOptions("Content-Type", strategies[call.patchType ?? "merge"]);
      return write("patch", { body: call.body, fieldManager, force }, options);
    }
    case "scale": {
      const options = setHeaderOptions("Content-Type", PatchStrategy.MergePatch);
      await methodOf(config, call, "patch", "Scale")({ body: { spec: { replicas: call.replicas } } }, options);
      return {};
    }
    case "delete": {
      const { propagationPolicy, gracePeriodSeconds } = call;
      await methodOf(config, call, "delete")({ dryRun, propagationPolicy, gracePeriodSeconds });
      return {};
    }
    case "delete-collection":
      await methodOf(config, call, "deleteCollection")({ labelSelector, fieldSelector });
      return {};
    case "logs": {
      if (!call.follow) return { text: String(await methodOf(config, call, "read", "Log")({ container, tailLines })) };
      const stream = new PassThrough();
      await new Log(config).log(call.namespace ?? "", call.name ?? "", container, stream, { follow: true, tailLines });
      return { text: await text(stream) };
    }
    case "exec":
      return exec(config, call);
    default:
      throw new Unsupported("library", `client-node has nothing like "${call.verb}"`);
  }
}

export function startLibrary(config: KubeConfig, tell: (report: LibraryReport) => void): RunningTask {
  const watches: AbortController[] = [];
  return {
    async ask(command) {
      const context = config.getCurrentContext();
      if (command.ask !== "call") return { context, namespace: config.getContextObject(context)?.namespace };
      try {
        if (command.verb !== "watch") return await Promise.race([perform(config, command), givingUp()]);
        watches.push(await watch(config, command, tell));
        return {};
      } catch (error) {
        if (error instanceof Unsupported || error instanceof CannotRun) throw error;
        return failureOf(error);
      }
    },
    async stop() {
      for (const each of watches) each.abort();
    },
  };
}

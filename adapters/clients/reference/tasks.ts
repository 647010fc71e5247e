import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { resolve } from "node:path";
import type { JsonObject } from "../../../common/json.ts";
import { apiProxy, portForwarder } from "../../../reference-impl/client/commands/serving.ts";
import { Library } from "../../../reference-impl/client/library.ts";
import { EventBroadcaster } from "../../../reference-impl/client/machinery/events.ts";
import { Manager, type ManagerOptions } from "../../../reference-impl/client/machinery/manager.ts";
import { Scheme } from "../../../reference-impl/client/machinery/scheme.ts";
import { WorkQueue } from "../../../reference-impl/client/machinery/work-queue.ts";
import { Session } from "../../../reference-impl/client/session.ts";
import { JumpingClock, sleep } from "../../../reference-impl/core/clock.ts";
import { type KubeObject, keyOf } from "../../../reference-impl/core/objects.ts";
import { Random } from "../../../reference-impl/core/random.ts";
import { manageLoggers } from "../../../reference-impl/logger-operator/controller.ts";
import { loggers } from "../../../reference-impl/logger-operator/logger.generated.ts";
import type { RunningTask, Setting, Task, TaskCommand, TaskEvent } from "../../client.ts";

type Answer = (command: TaskCommand) => unknown;

interface Surroundings {
  clock: JumpingClock;
  emit(event: TaskEvent): void;
  newManager(options?: Partial<ManagerOptions>): Manager;
}

function runInformer(
  { resource, resyncSeconds = 0, ...scope }: Task & { run: "informer" },
  { emit, newManager }: Surroundings,
): Answer {
  const manager = newManager({ ...scope, resyncMilliseconds: resyncSeconds * 1000 });
  const blocks = new Map<string, { blocked: Promise<void>; lift(): void }>();
  const data = (object: KubeObject | undefined): JsonObject | undefined => object && { ...object };
  // Each handler asks the manager for the informer, as separate controllers would.
  const addHandler = (handler: string): void =>
    manager
      .informer(resource)
      .onChange(async (before, after, { type, object, isTombstone = false, isInitial = false }) => {
        await blocks.get(handler)?.blocked;
        const cached = data(manager.informer(resource).lister.get(keyOf(object)));
        const call = before && after ? "update" : after ? "add" : "delete";
        emit({
          handler,
          call,
          object: { ...object },
          old: data(after && before),
          cached,
          delta: type,
          initial: isInitial,
          tombstone: isTombstone,
        });
      });
  addHandler("first");
  manager.start();
  return (command) => {
    const { hasSynced, lister } = manager.informer(resource);
    if (command.ask === "cache") return { hasSynced, keys: lister.list(command.namespace).map(keyOf).sort() };
    if (command.ask === "add-handler") return addHandler(command.handler);
    if (command.ask === "unblock-handler") return blocks.get(command.handler)?.lift();
    if (command.ask !== "block-handler") return undefined;
    const block = { blocked: Promise.resolve(), lift() {} };
    block.blocked = new Promise((lift) => Object.assign(block, { lift }));
    return void blocks.set(command.handler, block);
  };
}

function runQueue({ clock }: Surroundings): Answer {
  const queue = new WorkQueue(clock);
  let taking: Promise<string | undefined> | undefined;
  const get = async (): Promise<string> => {
    taking ??= queue.get();
    const key = await Promise.race([taking.then((taken) => taken ?? "shutdown"), clock.idle().then(() => "nothing")]);
    // A worker that found nothing goes on waiting, and the next `get` tells what woke it.
    if (key !== "nothing") taking = undefined;
    return key;
  };
  return (command) => {
    const { key = "", milliseconds = 0 } = command as { key?: string; milliseconds?: number };
    const actions: Record<string, () => unknown> = {
      get,
      add: () => queue.add(key),
      "add-after": () => queue.addAfter(key, milliseconds),
      done: () => queue.done(key),
      retry: () => queue.addRateLimited(key),
      forget: () => queue.forget(key),
      "shut-down": () => queue.shutDown(),
      wait: () => clock.advance(milliseconds),
    };
    return actions[command.ask]?.();
  };
}

function runRecorder(
  { sink, kinds }: Task & { run: "event-recorder" },
  { clock, emit, newManager }: Surroundings,
): Answer {
  const broadcaster = new EventBroadcaster(clock);
  const manager = newManager();
  broadcaster.startLogging((log) => emit({ log }));
  if (sink) broadcaster.startSink(manager.transport, manager);
  const record = broadcaster.recorder("kube-tck", new Scheme().add(...kinds));
  return (command) =>
    command.ask === "record" &&
    record(command.object as unknown as KubeObject, command.type, command.reason, command.message);
}

function runOperator(
  { group, namespace }: Task & { run: "logger-operator" },
  { emit, newManager }: Surroundings,
): Answer {
  const manager = newManager({ namespace, log: (log) => emit({ log }) });
  manageLoggers(manager, { ...loggers, apiVersion: `${group}/v1` });
  manager.start();
  return () => undefined;
}

/** A request that gets no answer holds the clock, and then the time passes for real. */
async function pass(clock: JumpingClock, milliseconds: number): Promise<void> {
  await Promise.race([sleep(clock, milliseconds), clock.advance(milliseconds)]);
}

function runLibrary(session: Session, clock: JumpingClock, emit: (event: TaskEvent) => void): RunningTask {
  const library = new Library(session, emit);
  return {
    async ask(command) {
      if (command.ask === "call") return library.call(command);
      if (command.ask === "wait") return pass(clock, command.milliseconds ?? 0);
      const { context, namespace } = session.endpoint;
      return command.ask === "skip" ? clock.skip() : { context, namespace };
    },
    async stop() {
      library.close();
      clock.stop();
    },
  };
}

async function serve(task: Task & { run: "port-forward" | "proxy" }, session: Session): Promise<RunningTask> {
  const path = task.run === "proxy" && task.unixSocket && resolve(session.surroundings.directory, task.unixSocket);
  const server = task.run === "proxy" ? apiProxy(session, task.acceptPaths) : await portForwarder(session, task);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(path ? { path } : { host: "127.0.0.1", port: 0 }), "listening");
  const place = path ? { socketPath: path } : { port: (server.address() as AddressInfo).port };
  return {
    ask: async ({ ask }) => (ask === "place" ? place : 0),
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
      session.close();
    },
  };
}

export async function startTask(
  task: Task,
  { variables, workingDirectory: directory }: Setting,
  emit: (event: TaskEvent) => void,
): Promise<RunningTask> {
  const clock = new JumpingClock();
  const newSession = (): Session =>
    new Session({ variables, directory, clock, flags: { qps: -1 }, warn: (log) => emit({ log }) });
  if (task.run === "port-forward" || task.run === "proxy") return serve(task, newSession());
  if (task.run === "library") return runLibrary(newSession(), clock, emit);
  const managers: Manager[] = [];
  let session: Session | undefined;
  const newManager: Surroundings["newManager"] = (options) => {
    session ??= newSession();
    managers.push(new Manager({ ...options, transport: session.restClient(), clock, random: new Random(1) }));
    return managers.at(-1) as Manager;
  };
  const surroundings = { clock, emit, newManager };
  const start = (): Answer => {
    if (task.run === "informer") return runInformer(task, surroundings);
    if (task.run === "event-recorder") return runRecorder(task, surroundings);
    return task.run === "work-queue" ? runQueue(surroundings) : runOperator(task, surroundings);
  };
  const answer = start();
  return {
    ask: async (command) => (command.ask === "skip" ? clock.skip() : answer(command)),
    async stop() {
      for (const manager of managers) manager.stop();
      session?.close();
      clock.stop();
    },
  };
}

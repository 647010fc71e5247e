import { X509Certificate } from "node:crypto";
import { apiServicesTable } from "./api-server/aggregation/aggregator.ts";
import { defaultObjects } from "./api-server/bootstrap.ts";
import { definitionsTable } from "./api-server/custom/definition.ts";
import { Listener } from "./api-server/http/listener.ts";
import { inProcessTransport } from "./api-server/in-process.ts";
import { ApiServer } from "./api-server/server.ts";
import { type Settings, settingsOf } from "./api-server/settings.ts";
import { Store } from "./api-server/store.ts";
import { Manager } from "./client/machinery/manager.ts";
import { checkAvailability, needsCheck, registerDefinitions } from "./controllers/api-services.ts";
import { manageDefinitions } from "./controllers/definitions.ts";
import { maintainFlowConfiguration } from "./controllers/flow-configuration.ts";
import { type ControllerSet, controllersOf } from "./controllers/index.ts";
import { recordServiceAddresses } from "./controllers/service-addresses.ts";
import type { APIService } from "./core/api.generated.ts";
import { JumpingClock } from "./core/clock.ts";
import type { KubeletEndpoint } from "./core/kubelet-endpoint.ts";
import type { User } from "./core/objects.ts";
import { Random } from "./core/random.ts";
import type { Transport } from "./core/transport.ts";
import { type Installation, install, type Keys } from "./installation.ts";
import type { Disks } from "./kubelet/volumes/disks.ts";
import { type Loop, loop, runOnDemand } from "./loops.ts";
import type { ClusterNetwork } from "./network/node-network.ts";
import type { NodeOptions, ReferenceNode } from "./node.ts";
import { type SchedulerSettings, schedulerSettings } from "./scheduler/configuration.ts";
import { Scheduler } from "./scheduler/scheduler.ts";

let usual: Installation | undefined;

function usualInstallation(): Installation {
  usual ??= install();
  return usual;
}

/** A whole reference cluster, in memory: storage, an API server, the controllers, the scheduler and nodes. */
export class ReferenceCluster {
  readonly clock = new JumpingClock();
  readonly keys: Keys;
  readonly store: Store;
  /** The revision up to which the controllers have nothing to do. */
  readonly #settled: number;
  readonly #random: Random;
  readonly #clientAuthority: string;
  #server: ApiServer;
  readonly #managers: Manager[] = [];
  #controllers: ControllerSet | undefined;
  #listener: Listener | undefined;
  #network: ClusterNetwork | undefined;
  #disks: Disks | undefined;
  readonly #kubelets = new Map<string, KubeletEndpoint>();

  /** The store starts as a copy of a cluster that has settled, or with what an API server creates for itself. */
  constructor(seed: number, settings: Settings = settingsOf(), snapshot?: Store, own?: Installation) {
    const { keys, store, clientAuthority } = own ?? usualInstallation();
    this.keys = keys;
    this.#clientAuthority = clientAuthority;
    this.store = new Store(this.clock, snapshot ?? store);
    this.#settled = snapshot?.revision ?? 0;
    this.#random = new Random(seed);
    this.#server = this.#newServer(settings, false);
  }

  get minor(): number {
    return this.#server.context.settings.minor;
  }

  /** Starts the API server's own loops, and the controller manager's if a set is named. Resolves when they have caught up. */
  async start(controllers?: ControllerSet): Promise<void> {
    const flowTables = ["flowschemas", "prioritylevelconfigurations"].map(
      (name) => `${name}.flowcontrol.apiserver.k8s.io`,
    );
    await this.#manage("kube-apiserver", [
      loop(manageDefinitions, definitionsTable),
      loop(registerDefinitions, definitionsTable),
      loop(recordServiceAddresses, "services", "ipaddresses.networking.k8s.io"),
      {
        add: (manager) => checkAvailability(manager, this.#server.context.settings.standIns.isLenient),
        hasWork: (table, object) => table === apiServicesTable && needsCheck(object as APIService),
      },
      loop((manager) => maintainFlowConfiguration(manager, Object.values(defaultObjects())), ...flowTables),
    ]);
    if (controllers !== undefined) await this.startControllers(controllers);
    if (controllers === "all")
      await this.#manage("kube-scheduler", [loop((manager) => new Scheduler(manager, schedulerSettings()), "pods")]);
  }

  startControllers(set: ControllerSet): Promise<void> {
    this.#controllers = set;
    return this.#manage("kube-controller-manager", controllersOf(set, this.keys));
  }

  /** Starts controllers that are no part of Kubernetes. */
  startAddOns(loops: Loop[]): Promise<void> {
    return this.#manage("kube-tck", loops);
  }

  /** Starts a scheduler of the caller's own, and resolves when it has caught up. */
  async startScheduler(settings: SchedulerSettings = schedulerSettings()): Promise<Scheduler> {
    const manager = this.#newManager("kube-scheduler");
    const scheduler = new Scheduler(manager, settings);
    await manager.start();
    await this.clock.idle();
    return scheduler;
  }

  /** Opens an HTTPS port, and returns its URL. */
  async listen(port?: number): Promise<string> {
    return this.serveOn(await Listener.open(this.keys.serving, port));
  }

  /** Takes over a port that is open, and returns its URL. */
  serveOn(listener: Listener): string {
    this.#listener = listener;
    listener.serve({ handle: (incoming) => this.#server.handle(incoming), clock: this.clock });
    return listener.url;
  }

  /** Gives up the port without closing it. */
  leavePort(): Listener | undefined {
    const listener = this.#listener;
    this.#listener = undefined;
    listener?.serve(undefined);
    return listener;
  }

  /** Adds a node that runs pods. It is ready once the clock is idle. */
  async addNode(name: string, options: NodeOptions = {}): Promise<ReferenceNode> {
    const [{ ClusterNetwork }, { runNameServer }, { ReferenceNode }, { Disks }] = await Promise.all([
      import("./network/node-network.ts"),
      import("./network/dns/server.ts"),
      import("./node.ts"),
      import("./kubelet/volumes/disks.ts"),
    ]);
    if (this.#network === undefined) {
      this.#network = new ClusterNetwork();
      runNameServer(this.#newManager("coredns"), this.#network.controlPlane);
    }
    this.#disks ??= new Disks();
    const node = new ReferenceNode(name, this.#network.addNode(name), this.#disks, options, (...identity) =>
      this.#newManager(...identity),
    );
    this.#kubelets.set(name, node.kubelet.endpoint);
    await node.start();
    return node;
  }

  /** A node's first step: with a token it gets a certificate. Resolves with the file that holds it, and whom it names. */
  async join(name: string, token: string): Promise<{ pem: string; user: User }> {
    const { authentication } = this.#server.context;
    const { user: joiner } = await authentication.review(token);
    if (joiner === undefined) throw new Error("the token to join with is not valid");
    const pem = await (await import("./kubelet/bootstrap.ts")).obtainCertificate(
      this.transport("kubelet", joiner),
      this.clock,
      name,
    );
    return { pem, user: await authentication.userOf({ certificates: [new X509Certificate(pem)], headers: {} }) };
  }

  /** A way to the API server within the process, by default as an administrator. */
  transport(
    component: string,
    user: User = { username: `system:${component}`, groups: ["system:masters", "system:authenticated"] },
  ): Transport {
    return inProcessTransport((incoming) => this.#server.handle(incoming), user, component);
  }

  /** Replaces the API server by a new one on the same storage and port. */
  async restartServer(settings: Settings): Promise<void> {
    this.#halt();
    this.#listener?.dropConnections();
    this.#server = this.#newServer(settings, true);
    await this.start(this.#controllers);
  }

  async stop(): Promise<void> {
    this.#halt();
    this.clock.stop();
    await this.leavePort()?.close();
  }

  #newManager(component: string, user?: User): Manager {
    const manager = new Manager({
      transport: this.transport(component, user),
      clock: this.clock,
      random: this.#random,
    });
    this.#managers.push(manager);
    return manager;
  }

  async #manage(component: string, loops: Loop[]): Promise<void> {
    await runOnDemand(this.#newManager(component), loops, this.store, this.#settled);
    await this.clock.idle();
  }

  #halt(): void {
    for (const manager of this.#managers.splice(0)) manager.stop();
    this.#server.stop();
  }

  #newServer(settings: Settings, isRestart: boolean): ApiServer {
    const trust = { clientAuthority: this.#clientAuthority, serviceAccountKey: this.keys.serviceAccountKey };
    return new ApiServer({
      clock: this.clock,
      random: this.#random,
      store: this.store,
      settings,
      trust,
      isRestart,
      kubelets: this.#kubelets,
      dial: (address, port) => this.#network?.controlPlane.connect(address, port) ?? "No route to host",
    });
  }
}

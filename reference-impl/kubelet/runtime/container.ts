import { posix } from "node:path";
import { member } from "../../../common/json.ts";
import type { ResourceRequirements } from "../../core/api.generated.ts";
import type { Cancel, Clock } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import type { Station } from "../../network/station.ts";
import { Cgroup } from "./cgroup.ts";
import { type Credentials, may, root } from "./credentials.ts";
import { FileSystem } from "./file-system.ts";
import { Log } from "./log.ts";
import type { Mount } from "./mounts.ts";
import { Pipe } from "./pipe.ts";
import { Exit, Process, ProcessTable, type Program, type Streams } from "./process.ts";
import { mountsOf } from "./root-files.ts";
import { forwarding, play, tryCommand, type Understudy } from "./understudy.ts";
import { standInFor } from "./unknown-program.ts";

export const kernelVersion = "6.1.0-simulated";
/** What a container uses before it does anything. */
const idleMemory: number = 256 * 1024;

/** What a pod's containers share. */
export interface Sandbox {
  pod: string;
  hostname: string;
  station: Station;
  processes: ProcessTable | undefined;
  handler?: string;
  sysctls?: Record<string, string>;
  resolvConf?: string;
  /** The id on the node of its root, if it has a user namespace. */
  firstHostId?: number;
}

export interface ContainerConfig {
  name: string;
  image: string;
  argv: string[];
  environment: Record<string, string>;
  mounts: Mount[];
  resources: ResourceRequirements;
  stdin?: boolean;
  tty?: boolean;
  user?: Credentials;
  workingFolder?: string;
  hasReadOnlyRoot?: boolean;
  understudy?: Understudy;
  /** The container whose process namespace it joins. */
  target?: Container;
  /** Gives the message of a run that has ended. */
  lastWords?(container: Container, exitCode: number): string | undefined;
}

export interface Ending {
  exitCode: number;
  reason: string;
  message?: string;
  at: number;
}

export function isOpaqueImage(image: string): boolean {
  return !/(^|\/)(busybox|alpine|pause)([:@]|$)/.test(image);
}

/** Runs until it is told to stop. */
const idle: Program = (_, process) => new Promise((resolve) => process.handlers.set(15, () => resolve(0)));

/** One run of a container. */
export class Container {
  readonly id: string;
  readonly config: ContainerConfig;
  readonly sandbox: Sandbox;
  readonly clock: Clock;
  readonly cgroup: Cgroup;
  readonly processes: ProcessTable;
  readonly log = new Log();
  readonly stdin = new Pipe();
  /** An image whose program is unknown: it runs, passes its probes and answers on every port. */
  isOpaque: boolean;
  startedAt = 0;
  ending: Ending | undefined;
  ended: Promise<unknown> = Promise.resolve();
  readonly #programs: Record<string, Program>;
  #files: FileSystem | undefined;
  #main: Process | undefined;
  #wasStarved = false;
  #stopAnswering: Cancel | undefined;
  #onGivingUp: (() => void) | undefined;

  constructor(id: string, config: ContainerConfig, sandbox: Sandbox, clock: Clock, programs: Record<string, Program>) {
    this.id = id;
    this.config = config;
    this.sandbox = sandbox;
    this.clock = clock;
    this.cgroup = new Cgroup(config.resources);
    this.processes = sandbox.processes ?? config.target?.processes ?? new ProcessTable();
    this.isOpaque = isOpaqueImage(config.image) || config.understudy?.triesCommand === false;
    this.#programs = programs;
  }

  get user(): Credentials {
    return this.config.user ?? root;
  }

  /** As a new process finds them. */
  get files(): FileSystem {
    this.#files ??= new FileSystem(mountsOf(this), this.user, this.config.workingFolder ?? "/", () => this.allocate(0));
    return this.#files;
  }

  /** The command line of process 1. An image's own is taken to be a shell. */
  get firstCommand(): string[] {
    if (this.config.target) return this.config.target.firstCommand;
    return this.sandbox.processes ? ["/pause"] : this.#main?.argv.length ? this.#main.argv : ["sh"];
  }

  get memoryUsage(): number {
    const volumes = new Set(this.config.mounts.map(({ volume }) => volume));
    return [...volumes].reduce((sum, volume) => sum + (volume.isInMemory ? volume.size : 0), idleMemory);
  }

  /** One of the image's programs, or else a script: at that path, or in a folder of PATH. Or why there is none to run. */
  program(name: string, caller?: Process): Program | "not found" | "Permission denied" {
    const builtIn = member(this.#programs, posix.basename(name));
    if (builtIn && /^((\/usr)?\/s?bin\/)?[^/]+$/.test(name)) return builtIn;
    const { files, environment } = caller ?? { files: this.files, environment: this.config.environment };
    const places = name.includes("/")
      ? [name]
      : (environment.PATH ?? "").split(":").map((folder) => `${folder}/${name}`);
    const path = places.find((each) => files.exists(each));
    if (path === undefined) return "not found";
    if (files.isFolder(path) || !may(this.user, "execute", files.stat(path))) return "Permission denied";
    return (args, process) => this.#programs.sh?.([path, ...args], process) ?? 127;
  }

  /** Throws if the command does not exist, and has then ended. */
  start(): void {
    const { argv, environment, stdin } = this.config;
    const writer =
      (isError: boolean) =>
      (data: string | Buffer): void =>
        void (this.ending ?? this.log.write(data, this.clock.now(), isError));
    const own = this.#ownProgram();
    this.startedAt = this.clock.now();
    const obstacle = own ? undefined : this.#obstacleTo(argv);
    if (obstacle) {
      const message = `failed to create containerd task: ${obstacle}`;
      this.ending = { exitCode: 128, reason: "StartError", message, at: this.startedAt };
      throw new Error(message);
    }
    if (!stdin) this.stdin.close();
    if (this.isOpaque) this.#answer();
    this.#main = new Process(
      this,
      argv,
      environment,
      { stdin: this.stdin, stdout: writer(false), stderr: writer(true) },
      own,
    );
    this.ended = this.#main.exited.then((exitCode) => {
      this.ending = {
        exitCode,
        reason: this.#wasStarved ? "OOMKilled" : exitCode === 0 ? "Completed" : "Error",
        message: this.config.lastWords?.(this, exitCode),
        at: this.clock.now(),
      };
      this.#stopAnswering?.();
      this.#killAll();
    });
  }

  exec(argv: string[], streams: Streams): Process {
    if (this.ending) throw new Error("container is in CONTAINER_EXITED state");
    const obstacle = this.isOpaque ? undefined : this.#obstacleTo(argv);
    if (obstacle) throw new Error(obstacle);
    return new Process(this, argv, this.config.environment, streams);
  }

  signal(number: number): void {
    this.#main?.signal(number);
  }

  /** A process asks for so many more bytes. Over the limit, the kernel kills the whole container. */
  allocate(bytes: number): void {
    if (this.memoryUsage + bytes <= (this.cgroup.memoryLimit ?? Number.POSITIVE_INFINITY)) return;
    this.starve();
    throw new Exit(137);
  }

  starve(): void {
    this.#wasStarved = true;
    this.#killAll();
  }

  /** Says that a script needs what the simulation lacks. If the container has an understudy, that takes over. */
  lacks(what: string): void {
    if (this.isOpaque || this.#onGivingUp === undefined) return;
    this.isOpaque = true;
    this.#main?.streams.stderr(`kube-tck cannot simulate ${what}, and takes the command to have worked\n`);
    for (const process of [...this.processes.all()])
      if (process.container === this && process !== this.#main) process.signal(9);
    this.#answer();
    this.#onGivingUp();
  }

  /** What runs as the first process, unless it is the command itself. */
  #ownProgram(): Program | undefined {
    const { understudy, argv } = this.config;
    const isIdle = this.isOpaque || argv.length === 0;
    if (understudy === undefined) return isIdle ? idle : undefined;
    if (isIdle) return (_, process) => play(understudy, process);
    return tryCommand(
      understudy,
      new Promise<void>((resolve) => {
        this.#onGivingUp = resolve;
      }),
    );
  }

  #answer(): void {
    this.#stopAnswering = this.sandbox.station.listen(0, forwarding(this.config.understudy, standInFor(this)));
  }

  #killAll(): void {
    for (const process of [...this.processes.all()]) if (process.container === this) process.signal(9);
  }

  #obstacleTo([name = ""]: string[]): string | undefined {
    const found = this.program(name);
    if (typeof found !== "string") return undefined;
    const absence = name.includes("/")
      ? `stat ${name}: no such file or directory`
      : "executable file not found in $PATH";
    return `unable to start container process: exec: ${quote(name)}: ${found === "not found" ? absence : "permission denied"}`;
  }
}

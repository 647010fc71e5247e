import { relative } from "node:path";
import type { Client } from "../../adapters/client.ts";
import type { PodNetworks } from "../../adapters/pod-network.ts";
import type { Cluster, NamespaceSettings, TargetInfo } from "../../adapters/target.ts";
import { Unsupported } from "../../common/errors.ts";
import { packageRoot } from "../../common/package-root.ts";
import { Placeholders } from "./placeholders.ts";
import { type PlacedSentence, Script } from "./script.ts";
import { Wording } from "./wording.ts";

/** What the runner gives a scenario. */
export interface Stage {
  /** Opens the scenario's cluster. The caller closes it. */
  open(): Promise<Cluster>;
  target: TargetInfo;
  /** The client under test, started on first use. */
  client(): Promise<Client>;
  /** Our own client, whichever is under test, for scenarios whose subject is bundled. */
  bundled(): Promise<Client>;
  /** Our own pod networks, for the same scenarios. */
  podNetworks: PodNetworks;
  /** The scenario's steps, those of its backgrounds first. */
  sentences: PlacedSentence[];
  profile: "core" | "all";
  /** Where the run was started, for the paths in users' features. */
  directory: string;
  /** A busybox that the nodes can run. */
  image: string;
  /** Adds a file to the scenario's results. */
  attach(name: string, mediaType: string, content: Buffer): void;
  /** Short, valid in a DNS label, and unique to this scenario in this run. */
  id: string;
  /** Valid as a label value. */
  runId: string;
  namespaces: NamespaceSettings;
  /** Namespaces are costly there, and only the bundled steps act in them. */
  reusesNamespaces?: boolean;
  /** It reads events or asks the name server, and both can outlast the objects of an earlier scenario. */
  seesEarlierUse?: boolean;
  /** The user has consented to what could affect other tenants. */
  allowsDisruption: boolean;
  /** The scenario names the code 429, so its own requests do not wait one out. */
  expectsThrottling: boolean;
  /** The run keeps what the scenario sends and gets back. */
  isRecorded?: boolean;
}

/** One scenario's state. Each subject keeps its own in a class, which `state` makes on first use. */
export class World {
  readonly stage: Stage;
  readonly script: Script;
  readonly wording: Wording;
  readonly placeholders = new Placeholders();
  /** What the scenario has created is to stay, as evidence. */
  isKept = false;
  /** Why the scenario cannot be judged, once that is known. */
  lack: Unsupported | undefined;
  /** What has gone wrong beside the steps. It ends a wait, and fails the step that is under way. */
  failure: Error | undefined;
  readonly #states = new Map<unknown, unknown>();
  readonly #cleanUps: (() => Promise<void> | void)[] = [];
  readonly #lastChecks: (() => void)[] = [];
  readonly #witnesses: (() => string)[] = [];

  constructor(stage: Stage) {
    this.stage = stage;
    this.script = new Script(stage.sentences);
    this.wording = new Wording(stage.profile);
    this.define("ID", stage.id);
    this.define("IMAGE", stage.image);
    this.define("PACKAGE", relative(stage.directory, packageRoot) || ".");
    this.define("NAMESPACE", stage.namespaces.borrowed ?? `tck-${stage.id}`);
    this.define("OTHER_NAMESPACE", `tck-${stage.id}-other`);
    this.define("GROUP", `${stage.id}.kube-tck.example`);
  }

  state<T>(State: new (world: World) => T): T {
    if (!this.#states.has(State)) this.#states.set(State, new State(this));
    return this.#states.get(State) as T;
  }

  /** From now on, `$NAME` in a step's arguments stands for the value. */
  define(name: string, value: string): void {
    this.placeholders.define(name, value);
  }

  /** Fills in the placeholders that are defined. Any other `$WORD`, such as a shell's, stays as it is. */
  expand(text: string): string {
    return this.placeholders.expand(text);
  }

  /** Skips the scenario. It holds even where the error is caught, or is thrown outside the step's own call. */
  skip(capability: string, reason: string): never {
    this.lack ??= new Unsupported(capability, reason);
    throw this.lack;
  }

  /** Runs when the scenario ends, the latest first. */
  defer(cleanUp: () => Promise<void> | void): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Runs after the last step, if all have passed. */
  addLastCheck(check: () => void): void {
    this.#lastChecks.push(check);
  }

  runLastChecks(): void {
    if (this.failure) throw this.failure;
    for (const check of this.#lastChecks) check();
  }

  /** Adds to what a failure shows. The text must hold no credentials. */
  addEvidence(describe: () => string): void {
    this.#witnesses.push(describe);
  }

  /** The last object seen and the requests that led there. Ask before `finish`. */
  evidence(): string {
    return this.#witnesses
      .map((describe) => describe())
      .filter((text) => text !== "")
      .join("\n\n");
  }

  /** Runs every clean-up, then throws the first error among them. */
  async finish(): Promise<void> {
    const errors: unknown[] = [];
    for (let cleanUp = this.#cleanUps.pop(); cleanUp; cleanUp = this.#cleanUps.pop()) {
      try {
        await cleanUp();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}

// The verbs of kubectl whose words and flags map straight to an operation. From a row come the operation's type, the
// reading of a scenario's command, and the arguments of the real kubectl.
import type { Selection, WriteOptions } from "./client-operations.ts";

interface FlagValues {
  text: string;
  number: number;
  switch: boolean;
}

export interface Verb {
  /** The words after `kubectl`, where they differ from the operation's name. */
  command?: string;
  /** What follows: a resource with its names, or one word, which becomes the member of this name. */
  takes?: "selection" | "name" | "field";
  /** `targetPort` is `--target-port`. A flag must be given unless its type ends in `?`. */
  flags?: Record<string, keyof FlagValues | `${keyof FlagValues}?`>;
  /** It takes `--dry-run`, `--field-manager` and `--output`. */
  writes?: true;
  /** The `--output` that the real kubectl is always given. */
  output?: "json" | "name";
}

export const kubectlVerbs = {
  /** What the server serves, a line each in `text`: `deployments.apps`, or `apps/v1`. */
  "api-resources": { output: "name" },
  "api-versions": {},
  "cluster-info": {},
  "create-deployment": { command: "create deployment", takes: "name", flags: { image: "text" }, writes: true },
  /** Comes back as `text`. */
  "current-context": { command: "config current-context" },
  /** For people, in `text`. */
  describe: { takes: "selection" },
  /** The description of a resource or of a field, such as `pods.spec`, in `text`. */
  explain: { takes: "field" },
  /** Creates a Service with the object's selector. */
  expose: { takes: "selection", flags: { name: "text?", port: "number", targetPort: "number?" } },
  run: { takes: "name", flags: { image: "text", restart: "text?" }, writes: true },
  scale: { takes: "selection", flags: { replicas: "number", currentReplicas: "number?" }, writes: true },
  "set-cluster": { command: "config set-cluster", takes: "name", flags: { server: "text?" } },
  "set-context": {
    command: "config set-context",
    takes: "name",
    flags: { cluster: "text?", user: "text?", namespace: "text?" },
  },
  "set-credentials": { command: "config set-credentials", takes: "name", flags: { token: "text?" } },
  "use-context": { command: "config use-context", takes: "name" },
  /** The merged kubeconfig, as the only one of `objects`. */
  "view-config": {
    command: "config view",
    flags: { minify: "switch?", flatten: "switch?", raw: "switch?" },
    output: "json",
  },
  /** The manifest of the last client-side apply, in `objects`. */
  "view-last-applied": { command: "apply view-last-applied", takes: "selection", output: "json" },
} as const satisfies Record<string, Verb>;

type Verbs = typeof kubectlVerbs;
type ValueOf<Type> = FlagValues[(Type extends `${infer Name}?` ? Name : Type) & keyof FlagValues];
type FlagsOf<Flags> = {
  -readonly [Name in keyof Flags as Flags[Name] extends `${string}?` ? never : Name]: ValueOf<Flags[Name]>;
} & { -readonly [Name in keyof Flags as Flags[Name] extends `${string}?` ? Name : never]?: ValueOf<Flags[Name]> };

type MembersOf<Row> = (Row extends { takes: infer Word extends string }
  ? Word extends "selection"
    ? Selection
    : Record<Word, string>
  : unknown) &
  (Row extends { flags: infer Flags } ? FlagsOf<Flags> : unknown) &
  (Row extends { writes: true } ? WriteOptions : unknown);

export type TabledOperation = { [Name in keyof Verbs]: { do: Name } & MembersOf<Verbs[Name]> }[keyof Verbs];

/** The operations that touch only kubeconfig files. */
export type ConfigVerb = {
  [Name in keyof Verbs]: Verbs[Name] extends { command: `config ${string}` } ? Name : never;
}[keyof Verbs];

export function isTabled(operation: { do: string }): operation is TabledOperation {
  return Object.hasOwn(kubectlVerbs, operation.do);
}

/** `targetPort` as `target-port`. */
export function flagName(member: string): string {
  return member.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

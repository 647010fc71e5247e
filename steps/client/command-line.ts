import { parseArgs } from "node:util";
import type { Operation, Overrides, Task } from "../../adapters/client.ts";
import { flagName, kubectlVerbs, type Verb } from "../../adapters/kubectl-verbs.ts";
import { messageOf } from "../../common/errors.ts";
import { Mistake, unknownName } from "../language/mistakes.ts";
import { dataIn } from "../language/script.ts";
import { podVerbs, servingVerbs } from "./pod-verbs.ts";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const many = { type: "string", multiple: true } as const;

/** The flags that go with every verb. */
const globalOptions = {
  kubeconfig: text,
  context: text,
  namespace: { ...text, short: "n" },
  cluster: text,
  user: text,
  server: text,
  token: text,
  "certificate-authority": text,
  "client-certificate": text,
  "client-key": text,
  "tls-server-name": text,
  "insecure-skip-tls-verify": flag,
  "cache-dir": text,
  qps: text,
  burst: text,
} as const;

const options = {
  ...globalOptions,
  "accept-paths": text,
  container: { ...text, short: "c" },
  "dry-run": text,
  "field-manager": text,
  filename: { ...many, short: "f" },
  force: flag,
  "force-conflicts": flag,
  "from-literal": many,
  "ignore-daemonsets": flag,
  "limit-bytes": text,
  output: { ...text, short: "o" },
  overwrite: text,
  patch: { ...text, short: "p" },
  port: text,
  previous: flag,
  prune: flag,
  raw: flag,
  recursive: { ...flag, short: "R" },
  "save-config": flag,
  selector: { ...text, short: "l" },
  "server-side": flag,
  timeout: text,
  since: text,
  tail: text,
  timestamps: flag,
  subresource: text,
  type: text,
  "unix-socket": text,
  validate: text,
} as const;

const tabled: [string, Verb][] = Object.entries(kubectlVerbs);
const tabledOptions = Object.fromEntries(
  tabled.flatMap(([, { flags = {} }]) =>
    Object.entries(flags).map(([name, type]) => [flagName(name), type.startsWith("switch") ? flag : text]),
  ),
);

type Values = ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>>["values"];
type Flag = keyof Values;

const amount = /^([\d.-]+|\$\w+)$/;

const validValues: Record<string, RegExp> = {
  burst: amount,
  "dry-run": /^(client|server)$/,
  "limit-bytes": amount,
  output: /^(json|yaml|jsonpath=.+)$/,
  overwrite: /^(true|false)$/,
  port: amount,
  qps: amount,
  timeout: /^\d+m$/,
  restart: /^(Always|OnFailure|Never)$/,
  since: /^\d+[smh]$/,
  tail: amount,
  type: /^(strategic|merge|json)$/,
  validate: /^(strict|warn|ignore|true|false)$/,
};

/** A command line that notes what has been read of it, so that no part can be dropped in silence. */
export class Line {
  readonly #values: Values;
  readonly #words: string[];
  readonly #unread: Set<string>;

  constructor(values: Values, words: string[]) {
    this.#values = values;
    this.#words = words;
    this.#unread = new Set(Object.keys(values));
  }

  flag<Name extends Flag>(name: Name): Values[Name] {
    const value = this.#values[name];
    if (value !== undefined && validValues[name]?.test(String(value)) === false)
      throw new Mistake(`the step does not carry out --${name}=${value}`);
    this.#unread.delete(name);
    return value;
  }

  required<Name extends Flag>(name: Name): NonNullable<Values[Name]> {
    const value = this.flag(name);
    if (value === undefined) throw new Mistake(`the command needs --${name}`);
    return value;
  }

  number(name: Flag): number | undefined {
    const value = this.flag(name);
    return value === undefined ? undefined : Number(value);
  }

  word(what: string): string {
    const word = this.#words.shift();
    if (word === undefined) throw new Mistake(`the command needs ${what}, and the step carries it out in no other way`);
    return word;
  }

  rest(): string[] {
    return this.#words.splice(0);
  }

  checkAllRead(verb: string): void {
    const left = [...this.#words, ...[...this.#unread].map((name) => `--${name}`)];
    if (left.length > 0) throw new Mistake(`the step does not carry out ${left.join(", ")} for kubectl ${verb}`);
  }
}

/** Whether the objects are asked for. They come as data, whether as JSON or as YAML. */
function wantsObjects(line: Line): boolean {
  const output = line.flag("output");
  if (output?.startsWith("jsonpath")) throw new Mistake("the step carries out -o jsonpath only for kubectl get");
  return output !== undefined;
}

function writing(line: Line): object {
  return { dryRun: line.flag("dry-run"), fieldManager: line.flag("field-manager"), returnObjects: wantsObjects(line) };
}

function manifestsOf(line: Line): object {
  return { manifests: { paths: line.required("filename"), recursive: line.flag("recursive") } };
}

function fromFiles(line: Line): object {
  const validate = line.flag("validate");
  const aliases: Record<string, string> = { true: "strict", false: "ignore" };
  return { ...writing(line), ...manifestsOf(line), validate: aliases[validate ?? ""] ?? validate };
}

function selection(line: Line): object {
  return { resource: line.word("a resource"), names: line.rest(), labelSelector: line.flag("selector") };
}

function patchOf(line: Line): unknown {
  const patch = line.required("patch");
  const [data] = dataIn(patch);
  if (typeof data !== "object" && !patch.startsWith("$")) throw new Mistake(`the patch ${patch} is not JSON`);
  return data;
}

function literalsOf(line: Line): object {
  return Object.fromEntries((line.flag("from-literal") ?? []).map((literal) => literal.split(/=(.*)/s)));
}

/** `a=b` sets a label, and `a-` removes it. */
function labelling(line: Line): object {
  const [resource, words] = [line.word("a resource"), line.rest()];
  const changes = words.filter((word) => /=|-$/.test(word));
  const labels = changes.map((word) => (word.includes("=") ? word.split("=") : [word.slice(0, -1), null]));
  return { resource, names: words.filter((word) => !changes.includes(word)), labels: Object.fromEntries(labels) };
}

function tabledFlag(line: Line, name: string, type: string): unknown {
  const value = type.endsWith("?") ? line.flag(name as Flag) : line.required(name as Flag);
  if (value === undefined || !type.startsWith("number")) return value;
  if (!amount.test(String(value))) throw new Mistake(`the step does not carry out --${name}=${value}`);
  return Number(value);
}

function tabledOperation(line: Line, name: string, { takes, flags = {}, writes, output }: Verb): object {
  if (output === "json") wantsObjects(line);
  return {
    do: name,
    ...(takes === "selection" ? selection(line) : takes && { [takes]: line.word(`a ${takes}`) }),
    ...(writes && writing(line)),
    ...Object.fromEntries(Object.entries(flags).map(([key, type]) => [key, tabledFlag(line, flagName(key), type)])),
  };
}

/** Each verb's operation. Those written out here fit no row of `kubectlVerbs`. */
const verbs: Record<string, (line: Line) => object> = {
  ...Object.fromEntries(
    tabled.map(([name, verb]) => [verb.command ?? name, (line: Line) => tabledOperation(line, name, verb)]),
  ),
  ...podVerbs,
  apply: (line) => ({
    do: "apply",
    ...fromFiles(line),
    serverSide: line.flag("server-side"),
    forceConflicts: line.flag("force-conflicts"),
    force: line.flag("force"),
    prune: line.flag("prune"),
    subresource: line.flag("subresource"),
    overwrite: line.flag("overwrite") !== "false",
    labelSelector: line.flag("selector"),
  }),
  "create configmap": (line) => ({
    do: "create-configmap",
    ...writing(line),
    name: line.word("a name"),
    data: literalsOf(line),
  }),
  create: (line) => ({ do: "create", ...fromFiles(line), saveConfig: line.flag("save-config") }),
  delete: (line) => ({ do: "delete", ...selection(line), dryRun: line.flag("dry-run"), returnObjects: false }),
  diff: (line) => ({ do: "diff", ...manifestsOf(line), serverSide: line.flag("server-side") }),
  drain: (line) => ({
    do: "drain",
    name: line.word("a node"),
    ignoreDaemonSets: line.flag("ignore-daemonsets"),
    timeoutSeconds: Number.parseInt(line.required("timeout"), 10) * 60,
  }),
  edit: (line) => ({
    do: "edit",
    ...selection(line),
    fieldManager: line.flag("field-manager"),
    subresource: line.flag("subresource"),
  }),
  get: (line) =>
    line.flag("raw")
      ? { do: "request", path: line.word("a path") }
      : { do: "get", ...selection(line), jsonPath: /^jsonpath=(.*)/.exec(line.flag("output") ?? "")?.[1] },
  label: (line) => ({ do: "label", ...labelling(line), overwrite: line.flag("overwrite") === "true" }),
  patch: (line) => ({
    do: "patch",
    ...selection(line),
    ...writing(line),
    patch: patchOf(line),
    patchType: line.flag("type"),
    subresource: line.flag("subresource"),
  }),
  replace: (line) => ({ do: "replace", ...fromFiles(line) }),
  version: (line) => ({ do: "version", returnObjects: wantsObjects(line) }),
};

function overridesOf(line: Line): Overrides {
  return {
    kubeconfig: line.flag("kubeconfig"),
    context: line.flag("context"),
    namespace: line.flag("namespace"),
    cluster: line.flag("cluster"),
    user: line.flag("user"),
    server: line.flag("server"),
    token: line.flag("token"),
    certificateAuthority: line.flag("certificate-authority"),
    clientCertificate: line.flag("client-certificate"),
    clientKey: line.flag("client-key"),
    tlsServerName: line.flag("tls-server-name"),
    insecureSkipTlsVerify: line.flag("insecure-skip-tls-verify"),
    cacheDir: line.flag("cache-dir"),
    qps: line.number("qps"),
    burst: line.number("burst"),
  };
}

function split(command: string): { values: Values; positionals: string[] } {
  const args = (command.match(/(?:'[^']*'|\S)+/g) ?? []).map((word) => word.replaceAll("'", ""));
  try {
    return parseArgs({ args, options: { ...tabledOptions, ...options }, allowPositionals: true });
  } catch (error) {
    throw new Mistake(`the step does not carry out this command: ${messageOf(error).split(". ")[0]}`);
  }
}

/** Scenarios say what a client does in kubectl's words. This turns them into the message that every client takes. */
export function parseCommand(command: string): { operation: Operation; overrides: Overrides } {
  const { values, positionals } = split(command);
  const verb = [positionals.slice(0, 2).join(" "), positionals[0] ?? ""].find((each) => Object.hasOwn(verbs, each));
  if (verb === undefined) throw unknownName("kubectl verb", positionals.slice(0, 2).join(" "), Object.keys(verbs));
  const line = new Line(values, positionals.slice(verb.split(" ").length));
  const operation = verbs[verb]?.(line);
  // The flags of `config set-…` are the values to store, not overrides.
  const overrides = verb.startsWith("config set-") ? { kubeconfig: line.flag("kubeconfig") } : overridesOf(line);
  line.checkAllRead(verb);
  return JSON.parse(JSON.stringify({ operation, overrides }));
}

/** The same for a command that runs until it is stopped. */
export function parseServingCommand(command: string): Task {
  const {
    values,
    positionals: [verb = "", ...words],
  } = split(command);
  if (!Object.hasOwn(servingVerbs, verb))
    throw unknownName("kubectl verb that keeps running", verb, Object.keys(servingVerbs));
  const line = new Line(values, words);
  const task = servingVerbs[verb]?.(line);
  line.checkAllRead(verb);
  return JSON.parse(JSON.stringify(task));
}

import { isUtf8 } from "node:buffer";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { concealed } from "../../common/secrets.ts";
import type { World } from "../language/world.ts";
import { placeIn } from "../objects/places.ts";
import { masked } from "./masking.ts";

export interface Sent {
  method: string;
  path: string;
  headers: Record<string, string | string[]>;
  body?: unknown;
  /** Such as `present a certificate`, which curl is not told to do. */
  manner?: string;
  status: number;
  answer?: JsonObject;
}

interface Entry extends Sent {
  step: number;
  /** The step sent it again and again, waiting for something. */
  isRepeated: boolean;
}

/** Something that the server chose, and chooses anew when the script runs. */
interface Choice {
  source: Entry;
  /** Where it is in the answer, for jq. */
  filter: string;
  /** Finds it in a later request, with what comes before it as the first group. */
  pattern: RegExp;
}

const preamble = `: "\${SERVER:?name a server for tests, such as SERVER=http://127.0.0.1:8001 behind kubectl proxy}"
send() {
  method=$1 path=$2 && shift 2
  output=$(curl -sSg $CURL_OPTIONS -X "$method" -w '\\n%{http_code}' "$@" "$SERVER$path")
  answer=$(printf '%s\\n' "$output" | sed '$d')
  printf '%s %s -> %s\\n%s\\n\\n' "$method" "$path" "$(printf '%s\\n' "$output" | tail -n 1)" "$answer"
}
field() { printf '%s' "$answer" | jq -r "$1"; }`;

/** Marks a variable in a text that is yet to be quoted. */
const mark = "\uE000";

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`.replace(/\uE000(\w+)\uE000/g, `'"$$$1"'`);
}

function comment(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ").replace(/^/gm, "# ");
}

function choicesIn(source: Entry): Choice[] {
  const items = Array.isArray(source.answer?.items) ? source.answer.items : [];
  const objects = [["", source.answer], ...items.map((item, index) => [`.items[${index}]`, item])];
  return objects.flatMap(([at, object]) => {
    const metadata = (valueAt(object, ["metadata"]) ?? {}) as JsonObject;
    const leads = { uid: "", continue: "", resourceVersion: 'resourceVersion(?:=|":")', name: "" };
    return Object.entries(leads).flatMap(([field, lead]) => {
      const value = metadata[field];
      if (typeof value !== "string" || value === "" || (field === "name" && !metadata.generateName)) return [];
      const pattern = new RegExp(`(${lead})\\b${value.replace(/\W/g, "\\$&")}(?![\\w-])`, "g");
      return [{ source, filter: `${at}.metadata.${field}`, pattern }];
    });
  });
}

function bodyOf({ body, path }: Entry): string | undefined {
  if (body === undefined) return undefined;
  const isOfSecret = placeIn(path)?.plural === "secrets";
  if (typeof body !== "string" && !Buffer.isBuffer(body)) return JSON.stringify(masked(body, isOfSecret));
  if (isOfSecret) return "(hidden)";
  return isUtf8(Buffer.from(body)) && !body.includes("\0") ? String(masked(body.toString())) : "(binary)";
}

function commandOf(entry: Entry, substitute: (text: string) => string): string {
  const { method, path, headers, manner, status } = entry;
  const body = bodyOf(entry);
  const all = { ...(body !== undefined && { "content-type": "application/json" }), ...(masked(headers) as object) };
  const isWatch = /[?&]watch=/.test(path);
  return [
    `send ${quoted(method)} ${quoted(substitute(path))}`,
    ...Object.entries(all).flatMap(([name, value]) => [value].flat().map((each) => `-H ${quoted(`${name}: ${each}`)}`)),
    ...(body === undefined ? [] : [`--data-raw ${quoted(substitute(body))}`]),
    ...(isWatch ? ["--max-time 5 & sleep 1"] : []),
    `# got ${status}${manner ? `, and was told to ${manner}` : ""}`,
  ].join(" ");
}

/** The requests that led to a failure, as a shell script that needs only curl and jq. */
export class Reproduction {
  readonly #world: World;
  readonly #entries: Entry[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  note(sent: Sent): void {
    const step = Math.max(this.#world.script.index, 0);
    const isRead = sent.method === "GET" || placeIn(sent.path)?.isDryRun;
    const isSame = (each: Entry): boolean =>
      each.step === step && each.path === sent.path && JSON.stringify([each.body, each.headers]) === key;
    const key = isRead ? JSON.stringify([sent.body, sent.headers]) : "";
    const earlier = isRead ? this.#entries.findLastIndex(isSame) : -1;
    if (earlier >= 0) this.#entries.splice(earlier, 1);
    this.#entries.push({ ...sent, step, isRepeated: earlier >= 0 });
  }

  /** Every write, what the last two steps read, and the reads whose answers went into a later request. */
  script(failure: string): string | undefined {
    if (this.#entries.length === 0) return undefined;
    const last = this.#world.script.index;
    const variables = new Map<Choice, string>();
    const commands = new Map<Entry, string>();
    const known: Choice[] = [];
    for (const entry of this.#entries) {
      const substitute = (text: string): string =>
        known.reduceRight(
          (rest, choice) =>
            rest.replace(choice.pattern, (_, lead) => {
              if (!variables.has(choice)) variables.set(choice, `v${variables.size + 1}`);
              return `${lead}${mark}${variables.get(choice)}${mark}`;
            }),
          text.replaceAll(mark, ""),
        );
      commands.set(entry, commandOf(entry, substitute));
      known.push(...choicesIn(entry));
    }
    const linesOf = (entry: Entry): string[] => {
      const taken = [...variables].filter(([{ source }]) => source === entry);
      const isWanted = entry.method !== "GET" || entry.step >= last - 1 || /[?&]watch=/.test(entry.path);
      const pause = entry.isRepeated ? ["sleep 2"] : [];
      if (!isWanted && taken.length === 0) return pause;
      return [
        ...pause,
        commands.get(entry) ?? "",
        ...taken.map(([{ filter }, name]) => `${name}=$(field '${filter}')`),
      ];
    };
    const steps = this.#world.stage.sentences
      .slice(0, last + 1)
      .map(({ text }, step) => [comment(text), ...this.#entries.filter((each) => each.step === step).flatMap(linesOf)]);
    const about = [
      "The requests of a scenario that failed. It leaves what it creates, so give it a server that can be thrown away.",
      "Credentials go into CURL_OPTIONS. What a step did besides, such as running a client or a webhook, is not repeated.",
    ];
    const parts = [`#!/bin/sh\n${comment(about.join("\n"))}`, preamble, ...steps.map((lines) => lines.join("\n"))];
    return concealed(`${[...parts, `wait\n${comment(`The failure: ${failure}`)}`].join("\n\n")}\n`);
  }
}

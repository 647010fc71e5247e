// Loaded by a copy of the reference, whose server then says everything in other words.
import { isObject } from "../../common/json.ts";
import type { Host } from "../../reference-impl/api-server/http/exchange.ts";
import type { Reply } from "../../reference-impl/api-server/request.ts";
import type { Clock } from "../../reference-impl/core/clock.ts";
import { dataIn } from "../../steps/language/script.ts";

/** What users and their webhooks have given the server to say. */
type Heard = Set<string>;

/** Each cluster has its own clock. If clusters shared what they heard, a verdict would depend on the scenarios before it. */
const heardByClock = new WeakMap<Clock, Heard>();

export function heardBy(clock: Clock): Heard {
  const heard = heardByClock.get(clock) ?? new Set();
  heardByClock.set(clock, heard);
  return heard;
}

export function hear(heard: Heard, value: unknown, key = ""): void {
  if (Array.isArray(value)) for (const item of value) hear(heard, item, key);
  else if (isObject(value)) for (const [name, item] of Object.entries(value)) hear(heard, item, name);
  else if (typeof value !== "string") return;
  else if (key === "messageExpression") for (const [, text = ""] of value.matchAll(/'(.*?)'/g)) heard.add(text.trim());
  else if (/^(message|note|warnings|deprecationWarning|reason|error)$/.test(key)) heard.add(value);
}

/** Each word is spelt backwards, names too. Only what was heard stays, and the paths of fields. */
function reworded(heard: Heard, text: string): string {
  const kept = [...heard]
    .filter((phrase) => /\w/.test(phrase) && text.includes(phrase))
    .sort((a, b) => b.length - a.length)
    .map((phrase) => `(?<!\\w)${phrase.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`);
  const pattern = new RegExp(
    `(${[...kept, String.raw`(?<=field \\?")[^"\\]+|[\w\]]*\.[a-z][\w.[\]]*`].join("|")})|[A-Za-z]+`,
    "g",
  );
  return `Put differently: ${text.replace(pattern, (word, same) => same ?? [...word].reverse().join(""))}`;
}

/** A container's last words, and what a ConfigMap holds, are not the server's. */
function rewordedAll(heard: Heard, value: unknown, key = ""): unknown {
  if (typeof value === "string") {
    const isProse = /^(message|note|error|evaluationError)$/.test(key) || (key === "reason" && value.includes(" "));
    return isProse && value !== "" && !heard.has(value) ? reworded(heard, value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => rewordedAll(heard, item, key));
  if (!isObject(value) || /^(terminated|data|spec)$/.test(key)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rewordedAll(heard, item, name)]));
}

function rewordedWarning(heard: Heard, header: string): string {
  return header.replace(/(?<=^299 - ").*(?="$)/s, (text) => (heard.has(text) ? text : reworded(heard, text)));
}

function rewordedReply(heard: Heard, { object, events, headers = {}, content, ...rest }: Reply): Reply {
  const ownHeaders = Object.entries(headers).map(([name, value]) => [
    name,
    name.toLowerCase() === "warning" ? [value].flat().map((header) => rewordedWarning(heard, header)) : value,
  ]);
  return {
    ...rest,
    headers: Object.fromEntries(ownHeaders),
    object: rewordedAll(heard, object) as Reply["object"],
    content: rest.status >= 400 && typeof content === "string" ? reworded(heard, content) : content,
    events: events && ((send) => events((event) => send(rewordedAll(heard, event) as typeof event))),
  };
}

export function rewordingHost(host: Host): Host {
  const heard = heardBy(host.clock);
  return {
    clock: host.clock,
    async handle(incoming) {
      const body = String(incoming.body ?? "");
      if (/message|note|Warning|error/.test(body)) hear(heard, dataIn(body));
      return rewordedReply(heard, await host.handle(incoming));
    },
  };
}

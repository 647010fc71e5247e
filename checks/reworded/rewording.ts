// Loaded by a copy of the reference, whose server then says everything in other words.
import { isObject } from "../../common/json.ts";
import type { Host } from "../../reference-impl/api-server/http/exchange.ts";
import type { Reply } from "../../reference-impl/api-server/request.ts";
import { dataIn } from "../../steps/language/script.ts";

/** What users and their webhooks have given the server to say. */
const heard = new Set<string>();

export function hear(value: unknown, key = ""): void {
  if (Array.isArray(value)) for (const item of value) hear(item, key);
  else if (isObject(value)) for (const [name, item] of Object.entries(value)) hear(item, name);
  else if (typeof value !== "string") return;
  else if (key === "messageExpression") for (const [, text = ""] of value.matchAll(/'(.*?)'/g)) heard.add(text.trim());
  else if (/^(message|note|warnings|deprecationWarning|reason|error)$/.test(key)) heard.add(value);
}

/** Each word is spelt backwards, names too. Only what was heard stays, and the paths of fields. */
export function reworded(text: string): string {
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
function rewordedAll(value: unknown, key = ""): unknown {
  if (typeof value === "string") {
    const isProse = /^(message|note|error|evaluationError)$/.test(key) || (key === "reason" && value.includes(" "));
    return isProse && value !== "" && !heard.has(value) ? reworded(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => rewordedAll(item, key));
  if (!isObject(value) || /^(terminated|data|spec)$/.test(key)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rewordedAll(item, name)]));
}

function rewordedWarning(header: string): string {
  return header.replace(/(?<=^299 - ").*(?="$)/s, (text) => (heard.has(text) ? text : reworded(text)));
}

function rewordedReply({ object, events, headers = {}, content, ...rest }: Reply): Reply {
  const ownHeaders = Object.entries(headers).map(([name, value]) => [
    name,
    name.toLowerCase() === "warning" ? [value].flat().map(rewordedWarning) : value,
  ]);
  return {
    ...rest,
    headers: Object.fromEntries(ownHeaders),
    object: rewordedAll(object) as Reply["object"],
    content: rest.status >= 400 && typeof content === "string" ? reworded(content) : content,
    events: events && ((send) => events((event) => send(rewordedAll(event) as typeof event))),
  };
}

export function rewordingHost(host: Host): Host {
  return {
    clock: host.clock,
    async handle(incoming) {
      const body = String(incoming.body ?? "");
      if (/message|note|Warning|error/.test(body)) hear(dataIn(body));
      return rewordedReply(await host.handle(incoming));
    },
  };
}

import { STATUS_CODES } from "node:http";
import { isObject } from "../../common/json.ts";
import type { Exchange, Happening, Output } from "../../common/recording.ts";
import { code, type Html, html } from "./html.ts";
import { kubectlFor, typed } from "./kubectl.ts";

const spokenFields = new Set(["message", "reason", "note", "error", "warnings", "stderr"]);

function wordsIn(value: unknown, isSpoken: boolean): string[] {
  if (typeof value === "string") return isSpoken && value !== "" ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, isSpoken));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => wordsIn(member, spokenFields.has(key)));
}

/** What the server or the client said in words: the texts that somebody might paste into a search. */
export function saidIn(happening: Happening): string[] {
  if (happening.kind === "output") return wordsIn(happening.content, false);
  const { answer, warning, status = 0 } = happening;
  return [...wordsIn(answer, status >= 400), ...wordsIn(warning?.replaceAll('\\"', '"'), true)];
}

function part(label: string, content: unknown): Html | false {
  const text = typeof content === "string" ? content : JSON.stringify(content, undefined, 2);
  return Boolean(text) && html`<p class="label">${label}</p>${code(text)}`;
}

function exchangeOf(exchange: Exchange): Html {
  const { method, path, headers = {}, body, manner, isOfClient, status = 0, warning, answer } = exchange;
  const command = kubectlFor(exchange);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  const refusal = status >= 400 && isObject(answer) && answer.message;
  const line = html`${isOfClient && "The client sent "}<code>${method} ${path}</code> <span class="status ${status >= 400 ? "bad" : "good"}">→ ${status} ${STATUS_CODES[status]}</span>${refusal && html`<span class="said">${refusal}</span>`}`;
  const parts = [
    manner !== undefined && html`<p class="label">The scenario's requests ${manner}.</p>`,
    part("With kubectl", command && typed(command)),
    part("Headers", lines.join("\n")),
    // The command shows the body already.
    command === undefined && part("Body", body),
    part("Warning", warning),
    part("Answer", answer),
  ].filter(Boolean);
  return parts.length > 0 ? html`<details><summary>${line}</summary>${parts}</details>` : html`<p>${line}</p>`;
}

function outputOf({ source, command, content }: Output): Html {
  const { error, stdout, text } = isObject(content) ? content : ({} as Record<string, unknown>);
  const gist = String(error || stdout || text || "").slice(0, 200);
  return html`<details><summary>${source}${gist !== "" && html`<span class="said">${gist}</span>`}</summary>${part("With kubectl", command && typed({ words: command }))}${part("Outcome", content)}</details>`;
}

export function happeningOf(happening: Happening): Html {
  return happening.kind === "exchange" ? exchangeOf(happening) : outputOf(happening);
}

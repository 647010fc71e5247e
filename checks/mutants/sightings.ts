import { isUtf8 } from "node:buffer";
import { isObject, objectIn } from "../../common/json.ts";

/** Their values differ from run to run, or count how often something was tried. */
const accidental = /^(uid|resourceVersion|continue|caBundle|certificate|request|token|ca\.crt|count|skippedWaits)$/;
const prose = /^(message|note|error|evaluationError|warnings?)$/;
const masks: RegExp[] = [
  /\d{4}-\d\d-\d\dT[\d:.]+Z/g,
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g,
  /[\w+/=-]{64,}|\b[\da-f]{16,}\b/g,
  /(?<=127\.0\.0\.1:|localhost:|[Vv]ersion=)\d+|(?<=kube-tck-)\w{6}\b|(?<=continue=)[^&]+/g,
  /(?<=-)[bcdfghj-np-tv-xz24-9]{5}\b/g,
];

/** Starts a line that is about the wording of a message. */
export const wordingMark = "~";

function masked(text: string): string {
  return masks.reduce((rest, mask) => rest.replace(mask, "*"), text);
}

/** All that clients could see in one run, as a set of lines with a value each. Order and repetition are lost. */
export class Sightings {
  readonly #seen: [subject: string, value: unknown][] = [];

  /** The value is read only at the end. */
  note(subject: string, value: unknown): void {
    this.#seen.push([subject, value]);
  }

  lines(): string[] {
    const lines = new Set<string>();
    const visited = new Set<unknown>();
    const walk = (path: string, value: unknown, isProse: boolean): void => {
      if (Buffer.isBuffer(value)) walk(path, objectIn(value) ?? (isUtf8(value) ? value.toString() : "bytes"), isProse);
      else if (Array.isArray(value) && value.length > 0)
        for (const [index, item] of value.entries()) walk(isObject(item) ? path : `${path}.${index}`, item, isProse);
      else if (isObject(value) && Object.keys(value).length > 0)
        for (const [key, item] of Object.entries(value))
          walk(`${path}.${key}`, item && accidental.test(key) ? "*" : item, prose.test(key));
      else if (value !== undefined) lines.add(`${isProse ? wordingMark : ""}${path} = ${JSON.stringify(value)}`);
    };
    for (const [subject, value] of this.#seen)
      if (!isObject(value) || visited.size < visited.add(value).size) walk(subject, value, false);
    return [...new Set(masked([...lines].join("\n")).split("\n"))];
  }
}

/** FNV-1a, whose lowest bit is replaced by whether the line is about wording. */
export function hashOf(line: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < line.length; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
  return (hash << 1) | Number(line.startsWith(wordingMark));
}

import { quote } from "../core/go-text.ts";

/** In characters. Clients refuse a response whose headers are too large. */
const limits = { total: 4096, each: 256 };

/** The values of the Warning headers. If the warnings are too long together, each is cut short and the last are left out. */
export function warningHeaders(warnings: Iterable<string>): string[] {
  const sent: string[] = [];
  let isCutting = false;
  const length = (): number => sent.join("").length;
  for (const text of warnings) {
    if (isCutting && length() >= limits.total) break;
    sent.push(text);
    isCutting ||= length() > limits.total;
    if (isCutting) sent.splice(0, sent.length, ...sent.map((each) => each.slice(0, limits.each)));
  }
  return sent.map((text) => `299 - ${quote(text)}`);
}

import { concealed } from "../../common/secrets.ts";

/** Cuts a text down for a failure's evidence, without credentials. */
export function excerpt(text: string): string {
  const safe = concealed(
    text.replace(/("?(?:token|password|client-key-data|tls\.key)"?\s*:\s*"?)[^"\s]+/g, "$1(hidden)"),
  );
  return safe.length > 3000 ? `${safe.slice(0, 3000)}…` : safe;
}

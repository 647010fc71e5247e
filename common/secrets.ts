const secrets = new Set<string>();

/** A shorter text would be found everywhere. */
const shortest = 6;
/** A text that was cut off still gives a secret away, so this much of its start is enough to hide it. */
const telltale = 12;

/** JWTs and PEM keys, also in base64, and bootstrap tokens. */
const shapes =
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*|\b(eyJ[\w-]*\.[\w.-]*|ZXlK[\w+/=]{20,}|LS0tLS1CRUdJTi[\w+/=]+|[a-z0-9]{6}\.[a-z0-9]{16}\b)/g;

/** From now on this process hides the value in what it reports, also where it is escaped or encoded. */
export function keepSecret(value: string | undefined): void {
  if (value === undefined || value.length < shortest || secrets.has(value)) return;
  const inUrl = new URLSearchParams({ "": value }).toString().slice(1);
  for (const form of [value, inUrl, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString("base64")])
    secrets.add(form);
}

/** `header` is the value of an Authorization header. */
export function keepAuthorizationSecret(header: string | undefined): void {
  const [, scheme, value = header] = /^(\w+) (.+)$/.exec(header ?? "") ?? [];
  keepSecret(value);
  if (scheme === "Basic") keepSecret(/:(.*)/s.exec(Buffer.from(value ?? "", "base64").toString())?.[1]);
}

function without(text: string, secret: string): string {
  const start = secret.slice(0, telltale);
  const [first = "", ...rest] = text.split(start);
  const tails = rest.map((part) => {
    let same = 0;
    while (same < part.length && part[same] === secret[start.length + same]) same++;
    return part.slice(same);
  });
  return [first, ...tails].join("(hidden)");
}

/** Takes the known secrets, and whatever has the shape of a token or a key, out of a text that will be reported. */
export function concealed(text: string): string {
  // Secrets with the same start, such as a token and its successor, must not leave each other's ends behind.
  const whole = [...secrets].reduce(
    (rest, secret) => rest.replaceAll(secret, "(hidden)"),
    text.replace(shapes, "(hidden)"),
  );
  return [...secrets].reduce(without, whole);
}

// Each check returns Kubernetes' messages for what is wrong with the text, or none.

const label = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const subdomain: string = `${label}(\\.${label})*`;
const qualifiedPart = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";

export type NameCheck = (text: string) => string[];

/** A check of length and pattern, worded as Kubernetes words them. */
export function patternCheck(limit: number, pattern: string, rule: string, ...examples: string[]): NameCheck {
  const expression = new RegExp(`^(?:${pattern})$`);
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  const message = `${rule} (e.g. ${shown}regex used for validation is '${pattern}')`;
  return (text) => [
    ...(text.length > limit ? [`must be no more than ${limit} characters`] : []),
    ...(expression.test(text) ? [] : [message]),
  ];
}

export const dnsSubdomainProblems: NameCheck = patternCheck(
  253,
  subdomain,
  "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character",
  "example.com",
);

const plainLabelProblems: NameCheck = patternCheck(
  63,
  label,
  "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character",
  "my-name",
  "123-abc",
);

export function dnsLabelProblems(text: string): string[] {
  const problems = plainLabelProblems(text);
  const onlyDots = text.includes(".") && dnsSubdomainProblems(text).length === 0;
  return onlyDots ? [...problems.slice(0, -1), "must not contain dots"] : problems;
}

export const dns1035LabelProblems: NameCheck = patternCheck(
  63,
  "[a-z]([-a-z0-9]*[a-z0-9])?",
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  "my-name",
  "abc-123",
);

const namePartProblems: NameCheck = patternCheck(
  63,
  qualifiedPart,
  "must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character",
  "MyName",
  "my.name",
  "123-abc",
);

/** A label's or an annotation's key: a name with an optional DNS prefix. */
export function qualifiedNameProblems(text: string): string[] {
  const parts = text.split("/");
  if (parts.length > 2) {
    const [rule] = namePartProblems("");
    return [`a qualified name ${rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`];
  }
  const name = parts.pop() as string;
  const [prefix] = parts;
  const prefixProblems =
    prefix === undefined ? [] : prefix === "" ? ["must be non-empty"] : dnsSubdomainProblems(prefix);
  const nameProblems = [...(name === "" ? ["must be non-empty"] : []), ...namePartProblems(name)];
  return [
    ...prefixProblems.map((problem) => `prefix part ${problem}`),
    ...nameProblems.map((problem) => `name part ${problem}`),
  ];
}

export const labelValueProblems: NameCheck = patternCheck(
  63,
  `(${qualifiedPart})?`,
  "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character",
  "MyValue",
  "my_value",
  "12345",
);

/** The least that any name must satisfy: it can stand in a URL. */
export function pathSegmentProblems(text: string): string[] {
  if (text === "." || text === "..") return [`may not be '${text}'`];
  return ["/", "%"]
    .filter((character) => text.includes(character))
    .map((character) => `may not contain '${character}'`);
}

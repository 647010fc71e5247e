import {
  dns1035LabelProblems,
  dnsLabelProblems,
  dnsSubdomainProblems,
  labelValueProblems,
  type NameCheck,
  qualifiedNameProblems,
} from "../../../core/names.ts";
import { formats } from "../../custom/formats.ts";
import { attempt, CelError } from "../language/errors.ts";
import { forEach, type Library } from "../language/overloads.ts";
import { scan, search } from "../language/prices.ts";
import { Instance, Optional, sizeOf, type Value } from "../language/values.ts";
import { parseRequestUri } from "./urls.ts";

class Format extends Instance {
  readonly typeName = "kubernetes.NamedFormat";

  /** A check is priced like a regular expression of `patternLength` characters. */
  constructor(
    readonly problemsOf: NameCheck,
    readonly patternLength: number,
  ) {
    super();
  }

  equals(other: Value): boolean {
    return other === this;
  }
}

/** A prefix may end in a dash, since more will follow. */
function asPrefix(check: NameCheck): NameCheck {
  return (text) => check(text.replace(/.-$/s, "a"));
}

function asInSchemas(format: string, problem: string): NameCheck {
  return (text) => (formats[format]?.(text) ? [] : [problem]);
}

function uriProblems(text: string): string[] {
  const parsed = attempt(() => parseRequestUri(text));
  return parsed instanceof CelError ? [parsed.message] : [];
}

function validate(format: Format, text: string): Optional {
  const problems = format.problemsOf(text);
  return new Optional(problems.length > 0 ? problems : undefined);
}

export function namedFormats(): Library {
  const byName = new Map(
    Object.entries({
      dns1123Label: new Format(dnsLabelProblems, 30),
      dns1123LabelPrefix: new Format(asPrefix(dnsLabelProblems), 30),
      dns1123Subdomain: new Format(dnsSubdomainProblems, 60),
      dns1123SubdomainPrefix: new Format(asPrefix(dnsSubdomainProblems), 60),
      dns1035Label: new Format(dns1035LabelProblems, 30),
      dns1035LabelPrefix: new Format(asPrefix(dns1035LabelProblems), 30),
      qualifiedName: new Format(qualifiedNameProblems, 60),
      labelValue: new Format(labelValueProblems, 40),
      uri: new Format(uriProblems, 1103),
      uuid: new Format(asInSchemas("uuid", "does not match the UUID format"), 70),
      byte: new Format(asInSchemas("byte", "invalid base64"), 84),
      date: new Format(asInSchemas("date", "invalid date"), 71),
      datetime: new Format(asInSchemas("datetime", "invalid datetime"), 71),
    }),
  );
  return {
    ...forEach([...byName.keys()], (name) => ({
      [`format::${name}(): kubernetes.NamedFormat`]: () => byName.get(name) as Format,
    })),
    "format::named(string): optional<kubernetes.NamedFormat>": (name: string) => new Optional(byName.get(name)),
    "kubernetes.NamedFormat.validate(string): optional<list<string>>": [
      validate,
      {
        estimate: (_, text) => scan(text.max) * 32,
        count: (format: Format, text: string) => search(sizeOf(text), format.patternLength),
      },
    ],
  };
}

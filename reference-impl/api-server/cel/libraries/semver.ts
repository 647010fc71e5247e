import { quote } from "../../../core/go-text.ts";
import { fail, succeeds } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { scanning } from "../language/prices.ts";
import { Instance, order, type Value } from "../language/values.ts";

type Identifier = bigint | string;

/** Numbers come before words, and a list that is the start of another comes before it. */
function compareIdentifiers(a: Identifier[], b: Identifier[]): number {
  for (const [index, mine] of a.slice(0, b.length).entries()) {
    const theirs = b[index] as Identifier;
    if (typeof mine !== typeof theirs) return typeof mine === "bigint" ? -1 : 1;
    if (mine !== theirs) return order(mine, theirs);
  }
  return order(a.length, b.length);
}

class Version extends Instance {
  readonly typeName = "kubernetes.Semver";

  constructor(
    readonly numbers: bigint[],
    readonly prerelease: Identifier[],
  ) {
    super();
  }

  compare(other: Version): number {
    return (
      compareIdentifiers(this.numbers, other.numbers) ||
      order(this.prerelease.length === 0, other.prerelease.length === 0) ||
      compareIdentifiers(this.prerelease, other.prerelease)
    );
  }

  equals(other: Value): boolean {
    return other instanceof Version && this.compare(other) === 0;
  }
}

function numberIn(digits: string): bigint {
  const isValid = /^(0|[1-9]\d{0,19})$/.test(digits) && BigInt(digits) < 2n ** 64n;
  return isValid ? BigInt(digits) : fail(`Invalid number ${quote(digits)} in version`);
}

/** Without a leading `v` or leading zeros, and with three numbers. */
function normalized(text: string): string {
  const [major = "", minor = "0", patch = "0", ...rest] = text.replace(/^v/, "").split(".");
  return [...[major, minor, patch].map((part) => part.replace(/^0+(?=\d)/, "")), ...rest].join(".");
}

function parse(given: string, normalize = false): Version {
  const text = normalize ? normalized(given) : given;
  if (text === "") fail("Version string empty");
  if (text.split(".").length < 3) fail("No Major.Minor.Patch elements found");
  const [, numbers = "", prerelease] =
    /^(\d+\.\d+\.\d+)(?:-([-a-z\d]+(?:\.[-a-z\d]+)*))?(?:\+[-a-z\d]+(?:\.[-a-z\d]+)*)?$/i.exec(text) ??
    fail(`Invalid character(s) found in version ${quote(text)}`);
  const identifiers = (prerelease?.split(".") ?? []).map((part) => (/^\d+$/.test(part) ? numberIn(part) : part));
  return new Version(numbers.split(".").map(numberIn), identifiers);
}

export function semver(): Library {
  const type = "kubernetes.Semver";
  const isVersion = (text: string, normalize?: boolean): boolean => succeeds(() => parse(text, normalize));
  const numberAt = (index: number) => (version: Version) => BigInt.asIntN(64, version.numbers[index] ?? 0n);
  return {
    [`semver(string): ${type}`]: [parse, scanning],
    [`semver(string, bool): ${type}`]: [parse, scanning],
    "isSemver(string): bool": [isVersion, scanning],
    "isSemver(string, bool): bool": [isVersion, scanning],
    [`${type}.compareTo(${type}): int`]: (a: Version, b: Version) => BigInt(a.compare(b)),
    [`${type}.isLessThan(${type}): bool`]: (a: Version, b: Version) => a.compare(b) < 0,
    [`${type}.isGreaterThan(${type}): bool`]: (a: Version, b: Version) => a.compare(b) > 0,
    [`${type}.major(): int`]: numberAt(0),
    [`${type}.minor(): int`]: numberAt(1),
    [`${type}.patch(): int`]: numberAt(2),
  };
}

import { Quantity, QuantityError } from "../../../core/quantity.ts";
import { fail, succeeds } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { scanning } from "../language/prices.ts";
import { Instance, order, type Value } from "../language/values.ts";

const one = 1_000_000_000n;

class Amount extends Instance {
  readonly typeName = "kubernetes.Quantity";

  /** `isWhole` says how it was written: Kubernetes takes neither `1.0` nor `1000m` for an integer. */
  constructor(
    readonly nanos: bigint,
    readonly isWhole: boolean,
  ) {
    super();
  }

  get isInteger(): boolean {
    return this.isWhole && BigInt.asIntN(64, this.nanos / one) === this.nanos / one;
  }

  equals(other: Value): boolean {
    return other instanceof Amount && other.nanos === this.nanos;
  }

  plus(other: Amount | bigint, sign: bigint): Amount {
    const { nanos, isWhole } = typeof other === "bigint" ? new Amount(other * one, true) : other;
    if (nanos === 0n) return this;
    return new Amount(this.nanos + sign * nanos, isWhole && (this.isWhole || this.nanos === 0n));
  }
}

/** Whether its last digit counts ones or more, and it has few enough digits to be kept in 64 bits. */
function isWrittenWhole(text: string): boolean {
  const [, whole = "", fraction = "", suffix = ""] = /^[-+]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? [];
  const digits = Math.max(1, whole.length) + fraction.length;
  if (suffix.endsWith("i")) return fraction === "" && digits + 3 * " KMGTPE".indexOf(suffix.charAt(0)) <= 14;
  const exponent = suffix.length > 1 ? Number(suffix.slice(1)) : 3 * "num kMGTPE".indexOf(suffix || " ") - 9;
  return digits <= 18 && exponent >= fraction.length;
}

function parse(text: string): Amount {
  try {
    return new Amount(Quantity.parse(text).nanos, isWrittenWhole(text));
  } catch (error) {
    if (error instanceof QuantityError) fail(error.message);
    throw error;
  }
}

export function quantities(): Library {
  const type = "kubernetes.Quantity";
  const add = (a: Amount, b: Amount | bigint): Amount => a.plus(b, 1n);
  const subtract = (a: Amount, b: Amount | bigint): Amount => a.plus(b, -1n);
  return {
    [`quantity(string): ${type}`]: [parse, scanning],
    "isQuantity(string): bool": [(text: string) => succeeds(() => parse(text)), scanning],
    [`sign(${type}): int`]: ({ nanos }: Amount) => BigInt(order(nanos, 0n)),
    [`${type}.compareTo(${type}): int`]: (a: Amount, b: Amount) => BigInt(order(a.nanos, b.nanos)),
    [`${type}.isLessThan(${type}): bool`]: (a: Amount, b: Amount) => a.nanos < b.nanos,
    [`${type}.isGreaterThan(${type}): bool`]: (a: Amount, b: Amount) => a.nanos > b.nanos,
    [`${type}.add(${type}): ${type}`]: add,
    [`${type}.add(int): ${type}`]: add,
    [`${type}.sub(${type}): ${type}`]: subtract,
    [`${type}.sub(int): ${type}`]: subtract,
    [`${type}.isInteger(): bool`]: ({ isInteger }: Amount) => isInteger,
    [`${type}.asInteger(): int`]: ({ isInteger, nanos }: Amount) =>
      isInteger ? nanos / one : fail("cannot convert value to integer"),
    [`${type}.asApproximateFloat(): double`]: ({ nanos }: Amount) => Number(`${nanos}e-9`),
  };
}

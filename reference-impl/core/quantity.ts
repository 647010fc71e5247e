export type QuantityFormat = "decimal" | "binary" | "exponent";

const decimalSuffixes: readonly string[] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const binarySuffixes: readonly string[] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const one = 1_000_000_000n;
const largestBinary: bigint = (2n ** 63n - 1n) * one;
/** Bounds the digits that an exponent can ask for. */
const largestExponent = 1000;

export class QuantityError extends Error {}

function divideAwayFromZero(value: bigint, divisor: bigint): bigint {
  return value < 0n ? -divideAwayFromZero(-value, divisor) : (value + divisor - 1n) / divisor;
}

/** An exact amount such as `100m` or `1Gi`, to nine decimal places. */
export class Quantity {
  static readonly zero: Quantity = new Quantity(0n, "decimal");
  readonly nanos: bigint;
  readonly format: QuantityFormat;

  constructor(nanos: bigint, format: QuantityFormat) {
    this.nanos = nanos;
    this.format = format;
  }

  /** Throws a `QuantityError` with Kubernetes' message. */
  static parse(text: string): Quantity {
    const match = /^([+-]?)(\d*)(?:\.(\d*))?([eEinumkKMGTP]*(?:(?<=[eEinumkKMGTP])[-+]?\d*)?)$/.exec(text);
    if (match === null || text === "") {
      throw new QuantityError(
        "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
      );
    }
    const [, sign, whole = "", fraction = "", suffix = ""] = match;
    const decimal = decimalSuffixes.indexOf(suffix);
    const binary = decimal < 0 ? binarySuffixes.indexOf(suffix) : -1;
    const format = decimal >= 0 ? "decimal" : binary >= 0 ? "binary" : "exponent";
    const exponent = decimal >= 0 ? decimal * 3 - 9 : binary >= 0 ? 0 : Number(/^[eE]([-+]?\d+)$/.exec(suffix)?.[1]);
    if (!(Math.abs(exponent) <= largestExponent)) throw new QuantityError("unable to parse quantity's suffix");
    if (whole.length + fraction.length > largestExponent)
      throw new QuantityError("unable to parse numeric part of quantity");
    const digits = BigInt(whole + fraction) << BigInt(10 * Math.max(0, binary));
    const shift = exponent + 9 - fraction.length;
    let nanos = shift >= 0 ? digits * 10n ** BigInt(shift) : divideAwayFromZero(digits, 10n ** BigInt(-shift));
    if (format === "binary" && nanos > largestBinary) nanos = largestBinary;
    return new Quantity(sign === "-" ? -nanos : nanos, format);
  }

  static of(value: number, format: QuantityFormat = "decimal"): Quantity {
    return new Quantity(BigInt(value) * one, format);
  }

  static ofMilli(value: number, format: QuantityFormat = "decimal"): Quantity {
    return new Quantity(BigInt(value) * 1_000_000n, format);
  }

  /** Rounded up to a whole number. */
  get value(): number {
    return Number(divideAwayFromZero(this.nanos, one));
  }

  /** In thousandths, rounded up. */
  get milli(): number {
    return Number(divideAwayFromZero(this.nanos, 1_000_000n));
  }

  compare(other: Quantity): number {
    return this.nanos < other.nanos ? -1 : this.nanos > other.nanos ? 1 : 0;
  }

  plus(other: Quantity): Quantity {
    return new Quantity(this.nanos + other.nanos, this.nanos === 0n ? other.format : this.format);
  }

  minus(other: Quantity): Quantity {
    return this.plus(new Quantity(-other.nanos, other.format));
  }

  /** The canonical form: no fraction, and the largest suffix that loses nothing. */
  toString(): string {
    if (this.nanos === 0n) return "0";
    const size = this.nanos < 0n ? -this.nanos : this.nanos;
    if (this.format === "binary" && size >= 1024n * one && size % one === 0n) {
      let amount = this.nanos / one;
      let step = 0;
      for (; amount % 1024n === 0n && step < binarySuffixes.length - 1; step++) amount /= 1024n;
      return `${amount}${binarySuffixes[step]}`;
    }
    const steps = this.format === "exponent" ? Number.POSITIVE_INFINITY : decimalSuffixes.length - 1;
    let amount = this.nanos;
    let step = 0;
    for (; amount % 1000n === 0n && step < steps; step++) amount /= 1000n;
    if (this.format !== "exponent") return `${amount}${decimalSuffixes[step]}`;
    return step === 3 ? `${amount}` : `${amount}e${step * 3 - 9}`;
  }
}

/**
 * The spelling in which a quantity is stored: the canonical one, or the given one where that looks canonical at a
 * glance, as `+1` and `1.500` do to Kubernetes.
 */
export function storedSpelling(text: string): string {
  const quantity = Quantity.parse(text);
  const [, whole = "", fraction = "", suffix = ""] = /^[+-]?0*(\d*)(?:\.(\d*))?(.*)$/.exec(text) ?? [];
  const digits = (whole || "0") + fraction;
  if (quantity.format === "binary") {
    const fits = fraction === "" && digits.length <= 14 - 3 * binarySuffixes.indexOf(suffix);
    return fits && Number(digits) % 8 !== 0 ? text : quantity.toString();
  }
  const scale =
    (quantity.format === "decimal" ? decimalSuffixes.indexOf(suffix) * 3 - 9 : Number(suffix.slice(1))) -
    fraction.length;
  return digits.length <= 18 && scale >= -9 && scale % 3 === 0 && !/^0|000$/.test(digits) ? text : quantity.toString();
}

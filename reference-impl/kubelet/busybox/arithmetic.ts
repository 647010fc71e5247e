type Operation = (a: bigint, b: bigint) => bigint | boolean;

function divisor(value: bigint): bigint {
  if (value === 0n) throw new Error("divide by zero");
  return value;
}

/** The loosest first. */
const levels: Record<string, Operation>[] = [
  { "||": (a, b) => Boolean(a || b) },
  { "&&": (a, b) => Boolean(a && b) },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / divisor(b), "%": (a, b) => a % divisor(b) },
];

function numberOf(text: string): bigint {
  return /^\s*(-?\d+|0x[\da-f]+)\s*$/i.test(text) ? BigInt(text.replace(/^0(?=[0-7]+$)/, "0o")) : 0n;
}

/** `$(( ))` on whole numbers of 64 bits. It assigns nothing. */
export function calculate(expression: string, lookUp: (name: string) => string): bigint {
  const tokens = expression.match(/\w+|[<>=!]=|<<|>>|&&|\|\||\S/g) ?? ["0"];
  const fail = (): never => {
    throw new Error("arithmetic syntax error");
  };
  const operand = (): bigint => {
    const token = tokens.shift() ?? fail();
    if (/^\w/.test(token)) return numberOf(/^\d/.test(token) ? token : lookUp(token));
    const value = token === "(" ? choice() : operand();
    if (token === "(") return tokens.shift() === ")" ? value : fail();
    return { "-": -value, "+": value, "~": ~value, "!": BigInt(!value) }[token] ?? fail();
  };
  const from = (level: number): bigint => {
    const operations = levels[level];
    if (operations === undefined) return operand();
    let value = from(level + 1);
    while (Object.hasOwn(operations, tokens[0] ?? ""))
      value = BigInt.asIntN(64, BigInt((operations[tokens.shift() ?? ""] as Operation)(value, from(level + 1))));
    return value;
  };
  const choice = (): bigint => {
    const condition = from(0);
    if (tokens[0] !== "?") return condition;
    tokens.shift();
    const first = choice();
    const second = tokens.shift() === ":" ? choice() : fail();
    return condition ? first : second;
  };
  const result = choice();
  return tokens.length > 0 ? fail() : result;
}

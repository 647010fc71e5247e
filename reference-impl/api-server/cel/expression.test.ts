import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { environmentWith } from "./base-environment.ts";
import { fromCel, toCel } from "./data.ts";
import { CelError, compile } from "./expression.ts";
import { CostLimitError } from "./language/errors.ts";
import { Budget } from "./language/meter.ts";
import { dyn } from "./language/types.ts";
import { declare, limitsOf } from "./schema-types.ts";

const seeded = { seed: 1 };

function run(source, x = null) {
  const expression = compile(source, environmentWith({ x: dyn }));
  if (expression instanceof CelError) throw expression;
  return expression.evaluate({ x });
}

test.each([
  "1 + 2 * 3 - 4 / 2 % 3 == 5",
  "-7 / 2 == -3 && -7 % 2 == -1",
  "-9223372036854775808 < 0 && 0xFFu == 255u",
  "(false ? 1 : true ? 2 : 3) == 2 // a comment",
  String.raw`'\x41\101\u0041' == "AAA" && r'\n' == '\\n' && size(b'\xff') == 1 && '''a'b''' == "a'b"`,
  "dyn(1) == 1.0 && dyn(1u) in [1] && {1: 'a'}[dyn(1.0)] == 'a'",
  "'\\uffff' < '😀' && size('😀') == 1 && '😀b'.indexOf('b') == 1",
  "1 / 0 == 1 || true",
  "[0, 1].exists(n, 1 / n == 1) && ![0, 2].all(n, 2 / n == 2)",
  "[1, 2, 3].map(n, n > 1, n * 2) == [4, 6] && [[1], [2]].map(l, l.map(l, l + 1)) == [[2], [3]]",
  "{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'} && [5, 6].transformMap(i, v, v + i) == {0: 5, 1: 7}",
  "[?optional.none(), ?{'a': 1}.?a] == [1] && {?'k': [1][?3]} == {}",
  "{'a': {'b': 1}}.?z.b.orValue(2) == 2 && optional.ofNonZeroValue('') == optional.none()",
  "type(1) == int && type(type(1)) == type && type(ip('::1')) == net.IP",
  "string(1000000.0) == '1e+06' && string(duration('1.5m')) == '90s'",
  "string(timestamp('2030-01-31T23:00:00.50+02:00') + duration('1h')) == '2030-02-01T00:00:00.5+02:00'",
  "'%s|%.1f|%x|%s'.format([1, 1234.25, 'a', {'k': [1.5]}]) == '1|1,234.2|61|{\"k\":[1.500000]}'",
  "'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'aaa'.replace('a', '$&', 2) == '$&$&a'",
  "'abc'.findAll('b*') == ['', 'b', '']",
  "url('https://A.test:443/a b?k=1&k=2#f').getQuery() == {'k': ['1', '2']} && !isURL('a.test/b')",
  "!isIP('01.2.3.4') && !isIP('::ffff:192.0.2.1') && string(cidr('192.0.2.9/24').masked()) == '192.0.2.0/24'",
  "quantity('1.5k').asInteger() == 1500 && !quantity('1000m').isInteger() && quantity('1Ki') == quantity('1024')",
  "semver('1.0.0-a.2').isLessThan(semver('1.0.0-a.10')) && semver('v01.2', true) == semver('1.2.0+build')",
])("%s", (source) => expect(run(source)).toBe(true));

test.each([
  ["9223372036854775807 + 1", "integer overflow"],
  ["0u - 1u", "unsigned integer overflow"],
  ["[1][1]", "index out of bounds: 1"],
  ["{'a': 1}.b", "no such key: b"],
  ["dyn('a') < 1", "no such overload"],
  ["[0, 1].map(n, 1 / n)", "division by zero"],
  ["[1, 1].transformMapEntry(i, v, {v: i})", "already exists"],
  ["optional.none().value()", "dereference"],
])("%s fails when it runs", (source, message) => expect(run(source).message).toContain(message));

test.each([
  ["1 +", "1:4: Syntax error"],
  ["true &&\n  y", "2:3: undeclared reference to 'y'"],
  ["1 + 'a'", "no matching overload for '_+_' applied to '(int, string)'"],
  ["[1, 'a']", "expected type 'int' but found 'string'"],
  ["has(x)", "invalid argument to has()"],
  ["'%d'.format(['a'])", "decimal clause can only be used on integers"],
  ["9223372036854775808", "invalid int literal"],
  [`${"(".repeat(5000)}1${")".repeat(5000)}`, "recursion limit"],
  [`1${"+1".repeat(5000)}`, "recursion limit"],
  [`x${".optMap(a, a)".repeat(40)}`, "too large"],
])("mistake %#", (source, message) => expect(() => run(source)).toThrow(message));

test("any sequence of tokens gives a value or a CelError", () => {
  const tokens = "x 1 2u 1.5 'a' null true ( ) [ ] { } . ? : , - ! + == && in .map(x, .all(a,b, has( size( dyn( .a .?a";
  const source = fc.array(fc.constantFrom(...tokens.split(" ")), { maxLength: 8 }).map((words) => words.join(" "));
  const property = fc.property(source, fc.jsonValue({ maxDepth: 2 }), (text, data) => {
    const expression = compile(text, environmentWith({ x: dyn }));
    if (!(expression instanceof CelError)) expect(expression.evaluate({ x: toCel(data) })).toBeDefined();
  });
  fc.assert(property, { ...seeded, numRuns: 5000 });
});

test("arithmetic without parentheses groups as in JavaScript", () => {
  const term = fc.tuple(fc.constantFrom("+", "-", "*", "/"), fc.integer({ min: 1, max: 9 }));
  const property = fc.property(fc.array(term), (terms) => {
    const source = `7.0${terms.map(([sign, digit]) => ` ${sign} ${digit}.0`).join("")}`;
    expect(run(source)).toBe(new Function(`return ${source}`)());
  });
  fc.assert(property, seeded);
});

test("a text survives being quoted and parsed", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => run(run("strings.quote(x)", text)) === text);
  fc.assert(property, seeded);
});

test("JSON data equals its own copy, and comes back as it was", () => {
  const property = fc.property(fc.json(), (json) => {
    expect(run("x[0] == x[1]", toCel([JSON.parse(json), JSON.parse(json)]))).toBe(true);
    expect(JSON.stringify(fromCel(toCel(JSON.parse(json))))).toBe(JSON.stringify(JSON.parse(json)));
  });
  fc.assert(property, seeded);
});

test("an address survives being printed, and lies in each of its networks", () => {
  const address = fc.oneof(fc.ipV4(), fc.ipV6()).filter((text) => run("isIP(x)", text));
  const property = fc.property(address, fc.nat(32), (text, length) => {
    expect(run("ip(string(ip(x))) == ip(x) && ip.isCanonical(string(ip(x)))", text)).toBe(true);
    expect(run(`cidr(x + '/${length}').masked().containsIP(x)`, text)).toBe(true);
  });
  fc.assert(property, seeded);
});

describe("cost", () => {
  const schema = { type: "array", maxItems: 6, items: { type: "string", maxLength: 30 } };
  const self = declare(schema, "self");
  const compiled = (source) => compile(source, environmentWith({ self: self.type }), limitsOf(self));

  test.each([
    "self.all(a, self.exists_one(b, a == b))",
    "self.map(a, a + a).size() > 2",
    "self.join('-').matches('^[a-z]+$')",
    "self.exists(i, a, a.lowerAscii().contains('ab') || a in self)",
    "self.isSorted() && sets.contains(self, ['a'])",
  ])("a run of %s never costs more than its estimate", (source) => {
    const expression = compiled(source);
    const property = fc.property(fc.array(fc.string({ maxLength: 30 }), { maxLength: 6 }), (data) => {
      const budget = new Budget(expression.estimatedCost);
      expect(expression.evaluate({ self: toCel(data, schema) }, budget)).toBeTypeOf("boolean");
      expect(budget.remaining).toBeLessThan(expression.estimatedCost);
      expect(budget.isExhausted).toBe(false);
    });
    fc.assert(property, seeded);
  });

  test("a loop is estimated by the longest list that the schema allows", () => {
    expect(compiled("self.all(a, true)").estimatedCost).toBe(2 + 6 * 3);
  });

  test("a list that a macro builds starts empty in each run", () => {
    const expression = compiled("self.map(a, a)");
    expression.evaluate({ self: ["a"] });
    expect(expression.evaluate({ self: ["b"] })).toEqual(["b"]);
  });

  const many = Array.from({ length: 100_000 }, (_, index) => BigInt(index));

  test.each([
    "x.all(a, x.all(b, true)) || true",
    "x.all(a, a in x)",
    "x.all(a, size(x + x) > 0)",
    "sets.equivalent(x, x)",
  ])("%s is stopped on a long list", (source) => expect(run(source, many)).toBeInstanceOf(CostLimitError));
});

import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { JumpingClock } from "../../core/clock.ts";
import { Container } from "../runtime/container.ts";
import { busybox } from "./index.ts";
import { parseScript, ShellSyntaxError } from "./syntax.ts";

async function simulate(script) {
  const config = { image: "busybox", argv: ["sh", "-c", script], environment: {}, mounts: [], resources: {} };
  const container = new Container("id", config, {}, new JumpingClock(), busybox);
  container.start();
  await container.ended;
  return [container.log.lines.map(({ text }) => text).join(""), container.ending.exitCode];
}

const { script } = fc.letrec((again) => {
  const of = (count, join) => fc.tuple(...Array(count).fill(again("script"))).map((parts) => join(...parts));
  const simple = fc.constantFrom(
    "true",
    "false",
    "echo $x",
    "echo 'a  b' \"$x\"c",
    "x=$((x + 2 * 3))",
    "echo $?",
    '[ "$x" = 6 ]',
    "exit 3",
    "seq 3 | tail -n 2",
  );
  return {
    script: fc.oneof(
      { maxDepth: 3 },
      simple,
      of(2, (a, b) => `${a}; ${b}`),
      of(2, (a, b) => `{ ${a}; } && { ${b}; }`),
      of(2, (a, b) => `( ${a} ) || { ${b}; }`),
      of(3, (a, b, c) => `if ${a}; then ${b}; else ${c}; fi`),
      of(1, (a) => `echo $( ${a} )`),
      of(1, (a) => `! { ${a}; }`),
    ),
  };
});

test("scripts print and end as they do in the system's sh", async () => {
  const property = fc.asyncProperty(script, async (text) => {
    const real = spawnSync("sh", ["-c", text], { encoding: "utf8", env: { PATH: process.env.PATH } });
    expect(await simulate(text)).toEqual([real.stdout, real.status]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("any text is a script or a syntax error", () => {
  const pieces = fc.array(
    fc.constantFrom(..."if then fi while do done for in ( ) { } $( $(( )) ' \" ; & | > < \\ # a".split(" "), " ", "\n"),
    { maxLength: 12 },
  );
  const property = fc.property(pieces, (parts) => {
    try {
      expect(parseScript(parts.join("")).type).toBe("list");
    } catch (error) {
      expect(error).toBeInstanceOf(ShellSyntaxError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

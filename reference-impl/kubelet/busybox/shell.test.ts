// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are shell scripts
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
    "echo $(( (x + 7) % 4 << 2 | 0x10 )) $((-3 / 2 < x))",
    "y=a.b.c; echo ${y%.*} ${y##*.} ${#y} ${x:-none} ${z+set}",
    "y=1 sh -c 'echo $y $x'",
    "export x",
    "set -e",
    "( set -u; echo $x ) 2>/dev/null",
    "echo $((x > 5 ? 1 : 2))",
    'set -- \'a b\' c; for each in "$@"; do echo "$each" $#; continue; done',
    "seq 2 | while read -r line; do echo `echo $line`; done",
    "printf '%s-%s\\n' a b c d | cut -d- -f2 | tr a-c A-C | sed 's/\\(.\\)/<\\1&>/' | grep -c -v '^<d'",
    "{ cat <<END\n'$x' \\$x\nEND\n}",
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
      of(2, (a, b) => `case "$x" in 6 | 1?) ${a};; *) ${b};; esac`),
      of(1, (a) => `( f() { local x=$1; ${a}; return 4; }; f 12 )`),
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
    fc.constantFrom(
      ..."if then fi while do done for in case esac ;; << ${ ` ( ) { } $( $(( )) ' \" ; & | > < \\ # a".split(" "),
      " ",
      "\n",
    ),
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

import { expectThat } from "../language/comparing.ts";
import { list, thing } from "../language/nouns.ts";
import { choice } from "../language/parameters.ts";
import { listOf, record, scalar } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { outputOf } from "../pods/commands.ts";

interface RecordType {
  /** Without one, nslookup turns an address into the name to ask for. */
  option: string;
  line: RegExp;
}

choice<RecordType>("recordType", {
  A: { option: "-type=a", line: /^Name:.*\nAddress: (?<value>\S+)/gm },
  AAAA: { option: "-type=aaaa", line: /^Name:.*\nAddress: (?<value>\S+)/gm },
  CNAME: { option: "-type=cname", line: /canonical name = (?<value>\S+)/g },
  PTR: { option: "", line: /\tname = (?<value>\S+)/g },
  SRV: { option: "-type=srv", line: /service = \d+ \d+ (?<port>\d+) (?<value>\S+)/g },
  TXT: { option: "-type=txt", line: /text = "(?<value>[^"]*)"/g },
});

/** A server that is silent, or that fails, has not said that there are none. */
async function recordsOf(world: World, { option, line }: RecordType, name: string, client: string): Promise<object[]> {
  const output = await outputOf(world, client, `nslookup ${option} ${name} 2>&1 || true`);
  expectThat(/^Server:/m.test(output) && !/SERVFAIL|REFUSED|timed out/.test(output), "an answer", output);
  return [...output.matchAll(line)].map(({ groups }) => ({ ...groups }));
}

list("{recordType} record(s) of {string} in {string}", record("value port"), recordsOf);

const texts = listOf(scalar);

thing(
  "the resolver of {string}",
  record("domain", { nameservers: texts, searches: texts, options: texts }),
  async (world, pod: string) => {
    const lines = (await outputOf(world, pod, "cat /etc/resolv.conf")).split("\n").map((line) => line.split(/\s+/));
    const given = (keyword: string): string[] => lines.flatMap(([first, ...rest]) => (first === keyword ? rest : []));
    const searches = given("search");
    const domain = searches.find((each) => each.startsWith("svc."))?.slice("svc.".length);
    return { nameservers: given("nameserver"), searches, options: given("options"), domain };
  },
);

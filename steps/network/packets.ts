import type { JsonObject } from "../../common/json.ts";
import { layersOf, pcapOf } from "../../common/network/captures.ts";
import type { Trace } from "../../common/network/changes.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Site, switchHost } from "./site.ts";

class LastPacket {
  hops: JsonObject[] = [];
  fate = "not sent";
}

parameter("packet", /a packet(?: of (\d+) bytes)?(?: with a TTL of (\d+))?/, (size, ttl) => ({
  size: Number(size ?? 100),
  ttl: Number(ttl ?? 64),
}));

/** A frame as scenarios see it. `source` and `destination` are the outermost, and `pods` has the innermost. */
function hopOf({ owners }: Site, { host, link, frame }: Trace["hops"][number]): JsonObject {
  const layers = layersOf(frame);
  const all = (name: string): typeof layers => layers.filter((layer) => layer.name === name);
  const [outer] = all("IP");
  const inner = all("IP").at(-1);
  const macs = all("Ethernet").map(({ destination = "" }) => owners.get(destination) ?? destination);
  return {
    leaves: `${host} ${link}`,
    headers: layers.map(({ name }) => name).join(", "),
    ...{ for: macs[0], source: outer?.source, destination: outer?.destination, size: outer?.size, ttl: inner?.ttl },
    ...{
      port: all("UDP")[0]?.port,
      vni: all("VXLAN")[0]?.vni,
      inner: { for: macs[1], source: inner?.source, destination: inner?.destination },
    },
  };
}

function expectFate(world: World, fate: string): void {
  expectThat(world.state(LastPacket).fate === fate, fate, world.state(LastPacket).fate);
}

step(
  "{string} sends {packet} to {string}",
  async (world, from: string, { size, ttl }: { size: number; ttl: number }, to: string) => {
    const site = world.state(Site);
    const trace = await site.lab.trace(from, { to: site.addresses.get(to) ?? to, size, ttl });
    const shown = trace.hops.filter(({ host }) => host !== switchHost);
    const hops = shown.map((hop) => hopOf(site, hop));
    Object.assign(world.state(LastPacket), { hops, fate: trace.fate });
    const lines = hops.map(
      (hop) =>
        `${hop.leaves}: ${hop.headers}; for ${hop.for}; ${hop.source} > ${hop.destination}; TTL ${hop.ttl}; ${hop.size} bytes`,
    );
    world.stage.attach(`${from}-to-${to}.txt`, "text/plain", Buffer.from([...lines, trace.fate, ""].join("\n")));
    world.stage.attach(
      `${from}-to-${to}.pcap`,
      "application/vnd.tcpdump.pcap",
      pcapOf(shown.map(({ frame }) => frame)),
    );
  },
);

step("it arrives", (world) => expectFate(world, "delivered"));
step("it arrives, by these hops:", (world, table: Table) => {
  expectRows(world.state(LastPacket).hops, table);
  expectFate(world, "delivered");
});
step("its fate is {string}", expectFate);
step("it was last seen leaving {string}", (world, place: string) =>
  expectThat(world.state(LastPacket).hops.at(-1)?.leaves === place, place, world.state(LastPacket).hops.at(-1)),
);
step("as it leaves {string}, it has:", (world, place: string, table: Table) =>
  expectFields(
    world.state(LastPacket).hops.find(({ leaves }) => leaves === place),
    table,
  ),
);

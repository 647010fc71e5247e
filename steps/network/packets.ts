import type { JsonObject } from "../../common/json.ts";
import { layersOf, pcapOf } from "../../common/network/captures.ts";
import type { Trace } from "../../common/network/changes.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { parameter } from "../language/parameters.ts";
import { record, scalar } from "../language/shapes.ts";
import { itemTable, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { judgeRows } from "../objects/judging.ts";
import { Site, switchHost } from "./site.ts";

class LastPacket {
  hops: JsonObject[] = [];
  fate: string | undefined;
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

const hopShape = record("leaves headers for source destination size ttl port vni", {
  inner: record("for source destination"),
});

function packetOf(world: World): LastPacket {
  const packet = world.state(LastPacket);
  provided(packet.fate, "sent a packet");
  return packet;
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

step("it arrives(, by these hops:)", itemTable, async (world, table?: Table) => {
  const { hops, fate } = packetOf(world);
  if (table) await judgeRows(world, hops, hopShape, table, { isOrdered: true });
  expectThat(fate === "delivered", "delivered", fate);
});

thing("the packet", { fields: { fate: scalar, "last seen leaving": scalar } }, (world) => {
  const { hops, fate } = packetOf(world);
  return { fate, "last seen leaving": hops.at(-1)?.leaves };
});

thing("the packet that leaves {string}", hopShape, (world, place: string) => {
  const { hops } = packetOf(world);
  const hop = hops.find(({ leaves }) => leaves === place);
  expectThat(
    hop,
    `a hop from ${place}`,
    hops.map(({ leaves }) => leaves),
  );
  return hop;
});

import { messageOf } from "../../../../common/errors.ts";
import { framesOf, layersOf } from "../../../../common/network/captures.ts";
import { type Drop, type Probe, probePort, type Trace } from "../../../../common/network/changes.ts";
import { headerSize } from "../../../../common/network/packets.ts";
import type { Namespaces } from "./namespaces.ts";

const drops: Record<string, Drop> = {
  "3/0": "no route",
  "3/1": "no neighbour",
  "3/4": "too big",
  "11/0": "TTL exceeded",
};
const complaints: Record<string, Trace["fate"]> = {
  "Connection refused": "delivered",
  "Message too long": "too big",
  "Network is unreachable": "no route",
};
/** Longer than the kernel waits for an answer to ARP. */
const silenceSeconds = 4;
/** A frame of an unused type. A capture that holds it has all that came before. */
const endMark = `${"z".repeat(12)}~~${"z".repeat(46)}`;

/** Sends a datagram to a closed port while tcpdump listens on every link. The ICMP message that comes back tells its fate, or else the kernel's counters. */
export async function trace(
  namespaces: Namespaces,
  links: readonly { host: string; link: string }[],
  from: string,
  { to, size, ttl }: Probe,
): Promise<Trace> {
  const captures = links.map(({ host, link }, index) => {
    const name = `capture-${index}`;
    const daemon = namespaces.start(
      host,
      name,
      `tcpdump -i ${link} -Q out -U --immediate-mode --nano -s 2000 -B 256 -Z root -w ${name} ip or ether proto 0x7e7e`,
    );
    const holding = (file: string, text: string): Promise<unknown> =>
      daemon.until(
        async () => namespaces.read(file).includes(text) || Promise.reject(new Error(`tcpdump is silent on ${link}`)),
      );
    return { host, link, name, daemon, holding };
  });
  for (const { name, holding } of captures) await holding(`${name}.log`, "listening on");
  const unroutable = namespaces.unroutable();
  const data = "x".repeat(size - headerSize.ip - headerSize.udp);
  const complaint = await namespaces
    .run(from, `socat -t ${silenceSeconds} - UDP4:${to}:${probePort},ttl=${ttl},mtudiscover=2,recverr`, data)
    .then(() => "", messageOf);
  await Promise.all(
    captures.map(({ host, link, name, holding, daemon }) =>
      namespaces
        .run(host, `socat -u - INTERFACE:${link}`, endMark)
        .then(() => holding(name, endMark))
        .finally(() => daemon.stop()),
    ),
  );
  const seen = captures
    .flatMap(({ host, link, name }) =>
      framesOf(namespaces.read(name)).map(({ at, frame }) => ({ at, host, link, frame, last: layersOf(frame).at(-1) })),
    )
    .sort((a, b) => Number(a.at - b.at));
  const told = seen.map(({ last }) => drops[last?.message ?? ""]).find(Boolean);
  return {
    hops: seen.filter(({ last }) => last?.port === probePort).map(({ host, link, frame }) => ({ host, link, frame })),
    fate:
      told ??
      Object.entries(complaints).find(([text]) => complaint.includes(text))?.[1] ??
      (namespaces.unroutable() > unroutable ? "no route" : "vanished"),
  };
}

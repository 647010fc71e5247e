import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf, contains, rangeOf } from "../../common/network/addresses.ts";
import { decodePacket, encodePacket } from "../../common/network/packets.ts";
import { RoutingTable } from "./routing-table.ts";

const address = fc.nat(255).map((number) => addressOf(number * 0x0100_0001));

test("the longest prefix that holds the address wins", () => {
  const ranges = fc.array(
    fc.tuple(address, fc.nat(32)).map((parts) => parts.join("/")),
    { maxLength: 40, size: "max" },
  );
  const property = fc.property(ranges, address, (all, wanted) => {
    const table = new RoutingTable();
    for (const to of all) table.set({ to });
    const lengths = all.filter((range) => contains(range, wanted)).map((range) => rangeOf(range).length);
    expect(table.lookUp(wanted)?.to.split("/")[1]).toBe(lengths.length > 0 ? String(Math.max(...lengths)) : undefined);
  });
  fc.assert(property, { seed: 1 });
});

test("a packet reads back as it was written", () => {
  const packet = fc.record({
    source: address,
    destination: address,
    ttl: fc.nat(255),
    protocol: fc.nat(255),
    payload: fc.uint8Array().map(Buffer.from),
  });
  fc.assert(
    fc.property(packet, (given) => void expect(decodePacket(encodePacket(given))).toEqual(given)),
    { seed: 1 },
  );
});

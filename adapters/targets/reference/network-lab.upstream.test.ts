import { expect, test } from "vitest";
import { Scratch } from "../../../common/files.ts";
import { pcapOf } from "../../../common/network/captures.ts";
import { mustExecute, systemProgram } from "../../../common/programs.ts";
import { modelLab } from "./network-lab.ts";

test.skipIf(!systemProgram("tshark"))(
  "tshark decodes the model's IPIP packet, and finds its checksums good",
  async () => {
    const lab = modelLab();
    const scratch = new Scratch();
    await lab.apply("a", [{ add: "veth", name: "eth0", peer: { host: "b", name: "eth0" } }]);
    for (const [host, own, other] of [
      ["a", 1, 2],
      ["b", 2, 1],
    ])
      await lab.apply(host, [
        { add: "address", link: "eth0", address: `10.0.1.${own}/24` },
        { add: "ipip", name: "tunl0", mtu: 1480 },
        { add: "address", link: "tunl0", address: `10.244.${own}.2/32` },
        { add: "route", to: `10.244.${other}.0/26`, via: `10.0.1.${other}`, link: "tunl0", onlink: true },
      ]);
    const { hops } = await lab.trace("a", { to: "10.244.2.2", size: 1480, ttl: 64 });
    scratch.write({ capture: pcapOf(hops.map(({ frame }) => frame)) });
    const fields = ["ip.proto", "ip.src", "ip.dst", "ip.len", "ip.checksum.status"].flatMap((field) => ["-e", field]);
    const decoded = await mustExecute("tshark", [
      "-n",
      "-r",
      scratch.pathOf("capture"),
      "-o",
      "ip.check_checksum:TRUE",
      "-T",
      "fields",
      ...fields,
    ]);
    scratch.remove();
    expect(decoded.trim().split("\t")).toEqual([
      "4,17",
      "10.0.1.1,10.244.1.2",
      "10.0.1.2,10.244.2.2",
      "1500,1480",
      "1,1",
    ]);
  },
);

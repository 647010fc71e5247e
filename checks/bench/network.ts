import { speakerOf } from "../../adapters/subjects/calico.ts";
import { modelLab } from "../../adapters/targets/reference/network-lab.ts";
import { median, type Row, timed } from "./measure.ts";

const few = 10;
const many = 200;
const traces = 2000;

/** How long route reflection takes to give every machine every block, and then a packet to cross, in milliseconds. */
async function measure(count: number): Promise<[number, number]> {
  const lab = modelLab();
  const machines = Array.from({ length: count }, (_, index) => ({
    name: `n${index}`,
    address: `10.0.1.${index + 1}`,
    podRange: `10.244.${index}.0/24`,
    annotations: {},
  }));
  await lab.apply("switch", [{ add: "bridge", name: "lan" }]);
  for (const { name, address } of machines)
    await lab.apply(name, [
      { add: "veth", name: "eth0", peer: { host: "switch", name, bridge: "lan" } },
      { add: "address", link: "eth0", address: `${address}/24` },
    ]);
  await lab.apply("n5", [{ add: "address", link: "eth0", address: "10.244.5.2/32" }]);
  const converging = await timed(async () => {
    for (const machine of machines)
      await lab.startSpeaker(
        machine.name,
        speakerOf(machine, machines, { ipipMode: "Never", reflectors: ["n0", "n1"] }),
      );
  });
  for (const { name } of machines)
    if ((await lab.routes(name)).length !== count + 1) throw new Error(`${name} has not learnt every block`);
  const times: number[] = [];
  const probe = async (): Promise<void> => {
    if ((await lab.trace("n4", { to: "10.244.5.2", size: 100, ttl: 64 })).fate !== "delivered")
      throw new Error("the packet was lost");
  };
  for (let round = 0; round < traces; round++) times.push(await timed(probe));
  return [converging, median(times.slice(traces / 2))];
}

export async function networkRows(): Promise<Row[]> {
  const [converging, crossing] = await measure(many);
  const [, crossingFew] = await measure(few);
  return [
    { what: `BGP converges on ${many} modelled nodes`, unit: "ms", own: converging, peer: ["the goal", 1000] },
    {
      what: `A packet is traced among ${many} nodes`,
      unit: "µs",
      own: crossing * 1000,
      peer: [`among ${few}`, crossingFew * 1000],
    },
  ];
}

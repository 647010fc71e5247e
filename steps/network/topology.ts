import type { NetworkLab } from "../../adapters/abilities/network-lab.ts";
import type { CalicoOptions, FlannelOptions, Machine, RunningFlannel } from "../../adapters/pod-network.ts";
import type { Change } from "../../common/network/changes.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided, unknownName } from "../language/mistakes.ts";
import { list, thing } from "../language/nouns.ts";
import { parameter } from "../language/parameters.ts";
import { prose, record, textMap } from "../language/shapes.ts";
import { columns, filled, free, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { Site } from "./site.ts";

parameter("flannel", /the (udp|vxlan|host-gw) backend(?: and (DirectRouting|--ip-masq))?/, (backend, extra) => ({
  backend,
  directRouting: extra === "DirectRouting",
  masquerades: extra === "--ip-masq",
}));
parameter(
  "calico",
  /ipipMode (Never|Always|CrossSubnet)(?: and the route reflectors? "([^"]*)")?/,
  (ipipMode, names) => ({ ipipMode, reflectors: names?.split(", ") ?? [] }),
);

export function flannelOf(world: World): RunningFlannel {
  return provided(world.state(Site).flannel, "started Flannel");
}

const machineTable = columns({ name: filled, address: filled, "pod range?": free });

step("these machines( join):", machineTable, async (world, table: Table) => {
  const site = world.state(Site);
  const machines = table.hashes().map(
    ({ name = "", address = "", "pod range": podRange }): Machine => ({
      name,
      address,
      podRange: podRange || undefined,
      annotations: {},
    }),
  );
  for (const machine of machines) await site.addMachine(machine);
  await site.flannel?.join(machines);
});

step("Flannel runs with {flannel}", async (world, options: FlannelOptions) => {
  const site = world.state(Site);
  site.flannel = await world.stage.podNetworks.startFlannel(site, options);
  site.network = site.flannel;
});

step("flanneld stops on {string}", (world, name: string) => flannelOf(world).stop(world.state(Site).machine(name)));
step("flanneld makes its periodic check", (world) => flannelOf(world).check());
step("the machine {string} leaves the cluster", (world, name: string) =>
  flannelOf(world).leave(world.state(Site).machine(name)),
);

thing("the Node of {string}", record("", { annotations: textMap }), (world, name: string) =>
  world.state(Site).machine(name),
);
list("route(s) that the kernel refused", record("machine to", { error: prose }), (world) => flannelOf(world).refusals);

step("Calico runs with {calico}", async (world, options: CalicoOptions) => {
  const site = world.state(Site);
  const calico = await world.stage.podNetworks.startCalico(site, options);
  site.network = calico;
  await world.state(Session).eventually(async () => {
    for (const { name } of site.machines) {
      const known = (await site.lab.routes(name)).map(({ to }) => to);
      expectThat(
        calico.blocks.every((block) => known.includes(block)),
        `${name} to learn every block`,
        known,
      );
    }
  });
});

step("the pod(s) {string} run(s) on {string}", async (world, names: string, machine: string) => {
  for (const name of names.split(", ")) await world.state(Site).addPod(name, world.state(Site).machine(machine));
});

step("{string} is changed by hand:", (world, host: string, changes: string) =>
  world.state(Site).lab.apply(host, parseYaml(changes) as Change[]),
);

function labAt(world: World, host: string): NetworkLab {
  const { addresses, lab } = world.state(Site);
  if (!addresses.has(host) && host !== "router") throw unknownName("machine or pod", host, [...addresses.keys()]);
  return lab;
}

list(
  "route(s) of {string} that start with {string}",
  record("to via link onlink blackhole"),
  async (world, host: string, start: string) =>
    (await labAt(world, host).routes(host)).filter(({ to }) => to.startsWith(start)),
  { takesEmptyTable: true },
);

list("BGP session(s) of {string}", record("peer"), async (world, host: string) =>
  (await labAt(world, host).sessions(host)).map((peer) => ({ peer })),
);

// A session counts when both of its ends have it.
list("BGP session(s)", record("from to"), async (world) => {
  const { machines, lab } = world.state(Site);
  const ends: { from: string; to: string }[] = [];
  for (const { name, address } of machines) for (const to of await lab.sessions(name)) ends.push({ from: address, to });
  return ends.filter(({ from, to }) => from < to && ends.some((end) => end.from === to && end.to === from));
});

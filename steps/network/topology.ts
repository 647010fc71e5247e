import type { Change } from "../../common/network/changes.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { blockOf, startCalico } from "./calico.ts";
import { Flannel } from "./flannel.ts";
import { type Machine, Site } from "./site.ts";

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

async function addMachines(world: World, table: Table): Promise<Machine[]> {
  const machines = table.hashes().map(({ name = "", address = "", "pod range": podRange }) => ({
    name,
    address,
    podRange: podRange || undefined,
    annotations: {},
  }));
  for (const machine of machines) await world.state(Site).addMachine(machine);
  return machines;
}

step("these machines:", async (world, table: Table) => void (await addMachines(world, table)));
step("these machines join:", async (world, table: Table) => world.state(Flannel).join(await addMachines(world, table)));
step("Flannel runs with {flannel}", (world, options: Parameters<Flannel["start"]>[0]) =>
  world.state(Flannel).start(options),
);
step("flanneld stops on {string}", (world, name: string) => world.state(Flannel).stop(world.state(Site).machine(name)));
step("flanneld makes its periodic check", (world) => world.state(Flannel).check());
step("the machine {string} leaves the cluster", (world, name: string) =>
  world.state(Flannel).leave(world.state(Site).machine(name)),
);
step("flanneld has logged {string}", (world, text: string) =>
  expectThat(
    world.state(Flannel).log.some((line) => line.includes(text)),
    text,
    world.state(Flannel).log,
  ),
);
step("the Node of {string} has these annotations:", (world, name: string, table: Table) =>
  expectFields(world.state(Site).machine(name).annotations, table),
);

step("Calico runs with {calico}", async (world, options: Parameters<typeof startCalico>[1]) => {
  const site = world.state(Site);
  await startCalico(site, options);
  await world.state(Session).eventually(async () => {
    for (const { name } of site.machines) {
      const known = (await site.lab.routes(name)).map(({ to }) => to);
      expectThat(
        site.machines.map(blockOf).every((block) => known.includes(block)),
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

step("the routes of {string} that start with {string} are:", async (world, host: string, start: string, table: Table) =>
  expectRows(
    (await world.state(Site).lab.routes(host)).filter(({ to }) => to.startsWith(start)),
    table,
    false,
  ),
);

step(
  "there are soon {int} BGP sessions, of which {string} has {int}",
  (world, total: number, host: string, own: number) =>
    world.state(Session).eventually(async () => {
      const { machines, lab } = world.state(Site);
      const ends = Object.fromEntries(
        await Promise.all(machines.map(async ({ name }) => [name, (await lab.sessions(name)).length] as const)),
      );
      expectThat(
        Object.values(ends).reduce((sum, each) => sum + each) === 2 * total && ends[host] === own,
        `${total} sessions`,
        ends,
      );
    }),
);

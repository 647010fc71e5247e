import { Wire } from "../../adapters/connection.ts";
import { median, type Row, timed } from "./measure.ts";
import { type Server, withServe } from "./servers.ts";

const rounds = 3000;
const bindings = 1000;
const namespace = "/api/v1/namespaces/default";
const bare = [
  "--authorization-mode=AlwaysAllow",
  "--enable-priority-and-fairness=false",
  "--disable-admission-plugins=LimitRanger,PodSecurity,ResourceQuota,NodeRestriction,MutatingAdmissionWebhook,ValidatingAdmissionWebhook,ValidatingAdmissionPolicy",
];

function bind(wire: Wire, account: string): Promise<unknown> {
  return wire.json("/apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings", "POST", {
    metadata: { name: account },
    roleRef: { kind: "ClusterRole", name: "edit" },
    subjects: [{ kind: "ServiceAccount", name: account }],
  });
}

/** The median time of a Pod's create on each wire. They take turns, and the first half of the rounds only warms up. */
async function createTimes(wires: Wire[]): Promise<number[]> {
  const pod = {
    metadata: { generateName: "a-" },
    spec: { schedulerName: "none", containers: [{ name: "app", image: "busybox" }] },
  };
  const times = wires.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, wire] of wires.entries())
      times[index]?.push(await timed(() => wire.json(`${namespace}/pods`, "POST", pod)));
  return times.map((each) => median(each.slice(rounds / 2)));
}

async function compare({ connection }: Server, plain: Server): Promise<Row[]> {
  const admin = new Wire(connection);
  const unchecked = new Wire(plain.connection);
  await bind(admin, "default");
  const { status } = await admin.json<{ status: { token: string } }>(
    `${namespace}/serviceaccounts/default/token`,
    "POST",
    {},
  );
  const { server, certificateAuthority } = connection;
  const account = new Wire({ server, certificateAuthority, authorization: `Bearer ${status.token}` });
  const row = async (what: string): Promise<Row> => {
    const [own = 0, peer = 0] = await createTimes([account, unchecked]);
    return { what, unit: "ms", own, peer: ["without the pipeline", peer] };
  };
  const first = await row("A service account creates a Pod");
  for (let number = 0; number < bindings; number++) await bind(admin, `other-${number}`);
  return [first, await row(`The same with ${bindings} role bindings`)];
}

export function pipelineRows(): Promise<Row[]> {
  const flags = ["--controllers=namespaces"];
  return withServe(flags, (full) =>
    withServe([...flags, ...bare.map((flag) => `--apiserver-flag=${flag}`)], (plain) => compare(full, plain)),
  );
}

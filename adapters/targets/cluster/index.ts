import { CannotRun, LeftBehind, messageOf, Unsupported } from "../../../common/errors.ts";
import { Scratch } from "../../../common/files.ts";
import { unmet } from "../../assumptions.ts";
import { identityOf, Wire } from "../../connection.ts";
import { outlast } from "../../outage.ts";
import type { Connection, Target } from "../../target.ts";
import { namespaceBacklog } from "./backlog.ts";
import { offerCredentials, offeredCredentials } from "./credential-broker.ts";
import { chosenCluster } from "./kubeconfig.ts";
import { FileLedger } from "./ledger.ts";
import { type LeaseSettings, Leases } from "./locks/leases.ts";
import { SharedLocks } from "./locks/shared-locks.ts";
import { preflight } from "./preflight/index.ts";
import { Pulse } from "./pulse.ts";
import { Sweep, type SweepOptions } from "./sweep.ts";

interface Shared {
  /** Without its credentials, which the runner's process hands out. */
  connection: Connection;
  /** The run's private folder. */
  folder: string;
  /** Where locks are shared with other shards. */
  leases?: LeaseSettings;
}

/** What the runner's process holds between `start` and `stop`. */
interface Run {
  wire: Wire;
  folder: Scratch;
  pulse: Pulse;
  endOffer?: () => void;
  /** Set once the cluster has answered. */
  sweep?: SweepOptions & { keepFailed?: boolean };
}

let run: Run | undefined;
let credentials: Connection["credentials"];
let locks: SharedLocks | undefined;

function connectionOf({ connection, folder }: Shared): Connection {
  credentials ??= offeredCredentials(folder);
  return { ...connection, credentials };
}

async function cleanUp({ wire, folder, pulse, sweep }: Run): Promise<void> {
  if (sweep === undefined) return;
  const ledger = new FileLedger(folder.path).entries();
  const advice = `Run "kube-tck clean --run ${sweep.runId}${sweep.namespace ? ` --namespace ${sweep.namespace}` : ""}"`;
  await outlast(() => pulse.check()).catch((error) => {
    const what = `up to ${ledger.length} objects are left in the cluster, which does not serve the run`;
    throw new LeftBehind(`${what} (${messageOf(error)}).\n${advice} when it does.`);
  });
  if (sweep.keepFailed) return;
  const sweepOnce = (): Promise<void> => new Sweep(wire, { ...sweep, ledger }).run();
  await sweepOnce()
    // A blip may have come in between.
    .catch((error) => outlast(() => pulse.check()).then(sweepOnce, () => Promise.reject(error)))
    .catch((error) => {
      throw new LeftBehind(`${messageOf(error)}\n${advice} to try again.`);
    });
}

/** Whatever a kubeconfig names. */
export const target: Target<Shared> = {
  async start(options) {
    const { connection, place } = chosenCluster(options);
    const { runId = "", keepFailed, namespaces } = options;
    const wire = new Wire(connection);
    const folder = new Scratch();
    const pulse = new Pulse(connection);
    run = { wire, folder, pulse };
    try {
      // A login may take longer than any request is given.
      await identityOf(connection);
      const version = await pulse.begin(namespaces?.borrowed);
      run.sweep = { runId: options.runId, keepFailed, namespace: namespaces?.borrowed };
      const ledger = new FileLedger(folder.path);
      const { leaseNamespace: namespace, ...found } = await preflight({ ...options, wire, connection, ledger });
      const leases = namespace === undefined ? undefined : { namespace, runId };
      run.endOffer = await offerCredentials(connection, folder.path);
      return {
        name: "cluster",
        version,
        place,
        ...found,
        defaultClient: "reference",
        hasTenants: true,
        sweepsNamespaces: !keepFailed,
        shared: { connection: { ...connection, credentials: undefined }, folder: folder.path, leases },
      };
    } catch (error) {
      throw new CannotRun(`cannot use ${place}: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`);
    }
  },
  async open({ shared }, { assumptions: assumed = [] }) {
    const name = "no-namespace-backlog";
    const backlog = assumed.includes(name) && (await namespaceBacklog(new Wire(connectionOf(shared))));
    if (backlog) throw new Unsupported(name, unmet(name, backlog));
    return { connection: connectionOf(shared), ledger: new FileLedger(shared.folder), async close() {} };
  },
  async lock({ shared }, names) {
    if (shared.leases) locks ??= new SharedLocks(new Leases(new Wire(connectionOf(shared)), shared.leases));
    return locks?.take(names);
  },
  ping: async () => run?.pulse.check(),
  async stop() {
    const ended = run;
    if (ended === undefined) return;
    await cleanUp(ended).finally(() => {
      ended.endOffer?.();
      ended.wire.close();
      ended.folder.remove();
    });
  },
};

import { accessSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotRun } from "../../../common/errors.ts";
import { writeWhole } from "../../../common/files.ts";
import { kubeProgram, mustExecute, systemProgram } from "../../../common/programs.ts";
import { Wire } from "../../connection.ts";
import type { NodeSetup, OwnNode } from "../../target.ts";
import { hasVersion1, makeCgroups, processesOf, removeCgroups } from "./cgroups.ts";
import { hubAddress, type PlaneAddress } from "./control-plane.ts";
import { Daemon } from "./daemon.ts";
import { writeImage } from "./image.ts";
import { isPrivate } from "./network.ts";
import { addressesOf, cniConfiguration, cniFile, nodeFiles } from "./node-files.ts";
import { callsIn, pluginCallsIn } from "./runtime-log.ts";

const needed = ["containerd", "ctr", "runc", "busybox", "iptables", "conntrack", "ip", "unshare", "flock"];
const packages = "containerd containernetworking-plugins busybox-static iproute2 iptables conntrack";

function ip(command: string): Promise<string> {
  return mustExecute(systemProgram("ip") ?? "ip", command.split(" "));
}

/** Names all that is missing, before anything is started. */
export function checkMachine(): void {
  const absent = [
    ...needed.filter((name) => !systemProgram(name)),
    ...(existsSync("/usr/lib/cni/bridge") ? [] : ["/usr/lib/cni/bridge"]),
  ];
  const lacks = [
    process.getuid?.() !== 0 && "root",
    !hasVersion1() && "cgroups of version 1",
    absent.length > 0 && `${absent.join(", ")} (on Debian: apt-get install ${packages})`,
    !isPrivate() && "a private network namespace",
  ].filter(Boolean);
  if (lacks.length > 0) throw new CannotRun(`--nodes needs ${lacks.join("; ")}`);
  ["kubelet", "kube-proxy"].forEach(kubeProgram);
}

/** What all nodes of a run share: the switch between them, their images and a cgroup. Resolves with the way to end it. */
export async function prepareNodes(folder: string, archives: string[] = []): Promise<() => Promise<void>> {
  for (const [index, archive] of archives.entries()) {
    if (!existsSync(archive)) throw new CannotRun(`--load-image: there is no file ${archive}`);
    symlinkSync(resolve(archive), join(folder, `image-${index}.tar`));
  }
  const lock = new Daemon(
    systemProgram("flock") ?? "",
    ["-nF", "/run/lock/kube-tck-nodes", "sh", "-c", "touch locked; exec sleep infinity"],
    folder,
  );
  await lock
    .until(async () => accessSync(join(folder, "locked")))
    .catch(() => Promise.reject(new CannotRun("another run with --nodes is under way")));
  // A run that was killed has left its cgroups.
  await removeCgroups();
  makeCgroups();
  await writeImage(systemProgram("busybox") ?? "", folder);
  for (const command of ["link add name hub up type bridge", `address add ${hubAddress}/24 dev hub`]) await ip(command);
  await mustExecute("sh", ["-c", "echo 1 >/proc/sys/net/ipv4/ip_forward"]);
  return () => removeCgroups().finally(() => lock.stop());
}

/** The lowest number that no node has had. A folder stands for the claim, since workers start nodes too. */
function claimNumber(folder: string): number {
  for (let number = 1; number < 240; number++)
    if (mkdirSync(join(folder, `node-${number}`), { recursive: true })) return number;
  throw new Error("no addresses are left for another node");
}

/** A real containerd, kubelet and kube-proxy in namespaces of their own. Resolves when the node is ready. */
export async function startNode(plane: PlaneAddress, setup: NodeSetup): Promise<OwnNode> {
  if (!isPrivate()) throw new Error("a node is never started on the machine's own network");
  const number = claimNumber(plane.folder);
  const { name } = setup;
  const home = join(plane.folder, `node-${number}`);
  const { address, podRange } = addressesOf(number);
  const wire = new Wire(plane.connection);
  for (const folder of ["lib", "log", "cni", "copies", "manifests"]) mkdirSync(join(home, folder));
  const put = async (file: string, content: string | undefined): Promise<void> =>
    content === undefined ? rmSync(join(home, file), { force: true }) : writeWhole(join(home, file), content);
  for (const [file, content] of Object.entries(nodeFiles(plane, number, home, setup))) await put(file, content);
  makeCgroups(name);
  const daemon = new Daemon("sh", ["outside.sh", name, kubeProgram("kubelet"), kubeProgram("kube-proxy")], home);
  const signal = async (program: string, which: string): Promise<void> => {
    for (const id of processesOf(name, program)) process.kill(id, which);
  };
  const close = async (): Promise<void> => {
    await daemon.stop();
    await wire.json(`/api/v1/nodes/${name}`, "DELETE").catch(() => {});
    wire.close();
    await removeCgroups(name);
  };
  try {
    await daemon.until(async () => accessSync(join(home, "apart")));
    await ip(`link add name node-${number} up master hub type veth peer name eth0 netns ${daemon.pid}`);
    await ip(`route add ${podRange} via ${address}`);
    await daemon.until(async () => {
      const { spec, status } = await wire.json<{ spec: object; status: object }>(`/api/v1/nodes/${name}`);
      if (!JSON.stringify(status).includes("KubeletReady") || JSON.stringify(spec).includes("not-ready"))
        throw new Error(`${name} is not ready`);
    });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    close,
    setManifest: (file, content) => put(`manifests/${file}`, content),
    setNetworkReady: (isReady) => put(cniFile, isReady ? cniConfiguration(number) : undefined),
    setRuntimeFrozen: (isFrozen) => signal("containerd", isFrozen ? "SIGSTOP" : "SIGCONT"),
    setKubeletFrozen: (isFrozen) => signal("kubelet", isFrozen ? "SIGSTOP" : "SIGCONT"),
    // Its links lead to paths that exist only inside the node.
    readFile: (file) =>
      mustExecute("nsenter", [`--mount=/proc/${daemon.pid}/ns/mnt`, "cat", join("/var/lib/kubelet", file)]),
    stopProxy: () => signal("kube-proxy", "SIGKILL"),
    runtimeCalls: async () => callsIn(readFileSync(join(home, "containerd.log"), "utf8")),
    pluginCalls: async () => pluginCallsIn(readFileSync(join(home, "cni.log"), "utf8")),
  };
}

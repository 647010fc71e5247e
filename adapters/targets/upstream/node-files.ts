import { issue } from "../../../common/certificates.ts";
import type { JsonObject } from "../../../common/json.ts";
import { kubeconfigOf } from "../../connection.ts";
import type { NodeSetup } from "../../target.ts";
import { cgroupsOf, controllers } from "./cgroups.ts";
import { hubAddress, type PlaneAddress } from "./control-plane.ts";
import { pauseImage } from "./image.ts";
import { clusterDomain, hasNameServer } from "./name-server.ts";

/** The kubelet would write these for the whole machine. It is shown copies instead. */
const machineSettings = [
  "vm/overcommit_memory",
  "vm/panic_on_oom",
  "kernel/panic",
  "kernel/panic_on_oops",
  "kernel/keys/root_maxkeys",
  "kernel/keys/root_maxbytes",
];
export const cniFile = "cni/pods.conflist";

export function addressesOf(number: number): { address: string; podRange: string } {
  return { address: `10.200.0.${10 + number}`, podRange: `10.244.${number}.0/24` };
}

export function cniConfiguration(number: number): string {
  const plugin = {
    type: "bridge",
    bridge: "cni0",
    isDefaultGateway: true,
    hairpinMode: true,
    ipam: { type: "host-local", subnet: addressesOf(number).podRange },
  };
  const hostPorts = { type: "portmap", capabilities: { portMappings: true } };
  return JSON.stringify({ cniVersion: "1.0.0", name: "pods", plugins: [plugin, hostPorts] });
}

/** Stands in the place of the bridge plugin, and notes each call. */
function notingPlugin(home: string): string {
  return `#!/bin/sh\necho "$CNI_COMMAND $CNI_ARGS" >>"${home}/cni.log"\nexec /usr/lib/cni/bridge\n`;
}

/** Runs in the node's folder, as process 1 of its namespaces. Its arguments are the node's name and two programs. */
function insideScript(number: number): string {
  const { address } = addressesOf(number);
  return `set -e
hostname "$1"
mount -t sysfs none /sys
mount -t tmpfs none /sys/fs/cgroup
for each in ${controllers.join(" ")}; do
  mount --mkdir -t cgroup -o "$(echo $each | sed s/systemd/none,name=systemd/)" none /sys/fs/cgroup/$each
done
for each in ${machineSettings.join(" ")}; do
  if cp /proc/sys/$each copies/; then mount --bind copies/$(basename $each) /proc/sys/$each; fi
done
mount -t tmpfs none /run
mount --bind lib /var/lib
mount --bind log /var/log
mount --bind resolv.conf /etc/resolv.conf || true
mount --make-rshared /
echo 1 >/proc/sys/net/ipv4/ip_forward
ip link set lo up
touch apart
until ip link set eth0 up 2>/dev/null; do sleep 0.02; done
ip address add ${address}/24 dev eth0
ip route add default via ${hubAddress}
mkdir /run/cni-plugins
ln -s /usr/lib/cni/* /run/cni-plugins/
rm /run/cni-plugins/bridge
install bridge.sh /run/cni-plugins/bridge
if test -f handler; then
  ctr oci spec | sed "s/\\"cwd\\"/\\"env\\": [\\"RUNTIME_HANDLER=$(cat handler)\\"], &/" >handler.json
fi
containerd --config containerd.toml 2>containerd.log &
until test -S /run/containerd/containerd.sock; do sleep 0.02; done
for archive in ../image*.tar; do ctr --namespace k8s.io images import "$archive" || exit; done
"$3" --kubeconfig proxy.kubeconfig --cluster-cidr 10.244.0.0/16 --oom-score-adj 0 --conntrack-max-per-core 0 \\
  --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0 2>kube-proxy.log &
# Without a least age, the collector takes a container that is about to start for a dead one, and drops the run before it.
"$2" --minimum-container-ttl-duration 10s --kubeconfig kubelet.kubeconfig $(test -f join.kubeconfig && echo --bootstrap-kubeconfig join.kubeconfig) --config kubelet.json --node-ip ${address}
`;
}

/** What a node's folder holds at the start. */
export function nodeFiles(
  { connection, keys, folder }: PlaneAddress,
  number: number,
  home: string,
  { name, configuration, taints, joinToken, handler }: NodeSetup,
): Record<string, string> {
  const server = connection.server.replace("127.0.0.1", hubAddress);
  const { certificate, key } = issue(keys.authority, {
    commonName: `system:node:${name}`,
    organizations: ["system:nodes"],
    usage: "client",
  });
  const kubelet: JsonObject = {
    ...{ apiVersion: "kubelet.config.k8s.io/v1beta1", kind: "KubeletConfiguration" },
    authentication: { x509: { clientCAFile: `${folder}/pki/ca.crt` } },
    ...{
      staticPodPath: `${home}/manifests`,
      volumePluginDir: "/var/lib/kubelet/plugins-volumes",
      registerWithTaints: taints,
    },
    ...{ cgroupDriver: "cgroupfs", failSwapOn: false, oomScoreAdj: 0, resolvConf: "" },
    // The disk is the machine's, and however full it is, the only image must stay.
    ...{ imageGCHighThresholdPercent: 100, evictionHard: { "memory.available": "100Mi" } },
    ...{ clusterDomain, clusterDNS: hasNameServer() ? [hubAddress] : [] },
    featureGates: { KubeletInUserNamespace: true },
    ...configuration,
  };
  const identity = joinToken
    ? { authorization: `Bearer ${joinToken}` }
    : { clientCertificate: certificate, clientKey: key };
  const cri = 'plugins."io.containerd.grpc.v1.cri"';
  const runc = 'runtime_type = "io.containerd.runc.v2"';
  const handlers = `runc = { ${runc} }, ${JSON.stringify(handler)} = { ${runc}, base_runtime_spec = "${home}/handler.json" }`;
  const runtimes = handler ? `, containerd = { runtimes = { ${handlers} } }` : "";
  return {
    ...(handler && { handler }),
    "outside.sh": `for each in ${cgroupsOf(name)
      .map((path) => JSON.stringify(path))
      .join(" ")}; do echo $$ >"$each/cgroup.procs" || exit; done
exec unshare --net --mount --uts --cgroup --pid --fork --kill-child --mount-proc sh inside.sh "$@"\n`,
    "inside.sh": insideScript(number),
    "kubelet.json": JSON.stringify(kubelet),
    [joinToken ? "join.kubeconfig" : "kubelet.kubeconfig"]: kubeconfigOf(
      { server, certificateAuthority: connection.certificateAuthority, ...identity },
      name,
    ),
    "proxy.kubeconfig": kubeconfigOf({ ...connection, server }, name),
    "containerd.toml": `version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]
${cri} = { sandbox_image = "${pauseImage}", restrict_oom_score_adj = true, disable_apparmor = true, cni = { bin_dir = "/run/cni-plugins", conf_dir = "${home}/cni" }${runtimes} }\n`,
    "resolv.conf": "",
    "bridge.sh": notingPlugin(home),
    "cni.log": "",
    [cniFile]: cniConfiguration(number),
  };
}

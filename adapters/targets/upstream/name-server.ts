import { Resolver } from "node:dns/promises";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { locateKubeProgram } from "../../../common/programs.ts";
import { hubAddress } from "./control-plane.ts";
import { Daemon } from "./daemon.ts";

export const clusterDomain = "cluster.local";

/** It knows only the cluster's names, and asks nobody else. */
const corefile = `${clusterDomain} in-addr.arpa {
  bind ${hubAddress}
  kubernetes {
    kubeconfig pki/kubeconfig upstream
    pods insecure
  }
}
`;

export function hasNameServer(): boolean {
  return locateKubeProgram("coredns") !== undefined;
}

/** A real CoreDNS beside the control plane, where the nodes' pods reach it. */
export function startNameServer(folder: string): { ready: Promise<unknown>; stop(): Promise<void> } {
  writeFileSync(join(folder, "Corefile"), corefile);
  const daemon = new Daemon(locateKubeProgram("coredns") ?? "coredns", ["-conf", "Corefile"], folder);
  const resolver = new Resolver({ timeout: 500, tries: 1 });
  resolver.setServers([hubAddress]);
  return {
    ready: daemon.until(() => resolver.resolve4(`kubernetes.default.svc.${clusterDomain}`)),
    stop: () => daemon.stop(),
  };
}

import { BgpSpeaker } from "../../../reference-impl/network/bgp.ts";
import { Fabric } from "../../../reference-impl/network/fabric.ts";
import { startRelay } from "../../../reference-impl/network/tunnels.ts";
import type { NetworkLab } from "../../abilities/network-lab.ts";

/** The reference's packet model. */
export function modelLab(): NetworkLab {
  const fabric = new Fabric();
  const byAddress = new Map<string, BgpSpeaker>();
  const byHost = new Map<string, BgpSpeaker>();
  return {
    apply: async (host, changes) => fabric.apply(host, changes),
    async startRelay(host, relay) {
      const stop = startRelay(fabric.host(host), relay);
      return async () => stop();
    },
    startSpeaker: async (host, speaker) => void byHost.set(host, new BgpSpeaker(fabric, host, speaker, byAddress)),
    sessions: async (host) => [...(byHost.get(host)?.peers.keys() ?? [])].map(({ address }) => address),
    routes: async (host) => fabric.host(host).routes.list(),
    trace: async (host, probe) => fabric.trace(host, probe),
    async close() {},
  };
}

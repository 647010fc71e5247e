import type { Change, Probe, Relay, Route, Speaker, Trace } from "../../common/network/changes.ts";

export const networkLab = {
  "network-lab": "network namespaces to wire up and trace packets through",
  ipip: "IP-in-IP tunnels in those namespaces",
} as const;

export interface WithNetworkLab {
  /** The caller closes it. */
  networkLab?(): Promise<NetworkLab>;
}

/** Network namespaces to wire up and send packets through. A host exists from its first mention, and forwards. */
export interface NetworkLab {
  /** Throws the kernel's complaint about a change that it refuses. */
  apply(host: string, changes: Change[]): Promise<void>;
  /** Resolves with the way to stop it. */
  startRelay(host: string, relay: Relay): Promise<() => Promise<void>>;
  startSpeaker(host: string, speaker: Speaker): Promise<void>;
  /** The addresses of the peers with which the host's speaker has a session. */
  sessions(host: string): Promise<string[]>;
  routes(host: string): Promise<Route[]>;
  trace(host: string, probe: Probe): Promise<Trace>;
  close(): Promise<void>;
}

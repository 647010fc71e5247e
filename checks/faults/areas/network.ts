import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "routing leaves the TTL alone",
    file: "network/host",
    replace: ["ttl: packet.ttl - toll", "ttl: packet.ttl"],
    caughtBy: "NET-025",
  },
  {
    name: "the MTU is not checked",
    file: "network/host",
    replace: ["payload.length > link.mtu", "payload.length > 65535"],
    caughtBy: "NET-030",
  },
  {
    name: "a reflector makes itself the next hop",
    file: "network/bgp",
    replace: ["peer.#learn(range, nextHop, this)", "peer.#learn(range, this.address, this)"],
    caughtBy: "NET-044",
  },
  {
    name: "endpoints that are not ready get traffic",
    file: "network/kube-proxy",
    replace: ["each.ready ?? true", "true"],
    caughtBy: "NET-016",
  },
  {
    name: "session affinity is ignored",
    file: "network/kube-proxy",
    replace: ["familiar ||", ""],
    caughtBy: "NET-019",
  },
  {
    name: "the policy Local is ignored",
    file: "network/kube-proxy",
    replace: ['policy === "Local" ? node : undefined', "undefined"],
    caughtBy: "NET-020",
  },
  {
    name: "every connection to a Service is masqueraded",
    file: "network/kube-proxy",
    replace: ["rule.masquerades ||", "true ||"],
    caughtBy: "NET-017",
  },
  {
    name: "a terminating endpoint is ready",
    file: "controllers/endpoints",
    replace: ["(serving && !terminating)", "serving"],
    caughtBy: "NET-010",
  },
  {
    name: "a finished pod stays an endpoint",
    file: "controllers/endpoints",
    replace: ["hasEnded(pod) ||", ""],
    caughtBy: "NET-009",
  },
];

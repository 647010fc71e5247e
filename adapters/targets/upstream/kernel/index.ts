import { Unsupported } from "../../../../common/errors.ts";
import type { Route } from "../../../../common/network/changes.ts";
import { systemProgram } from "../../../../common/programs.ts";
import type { NetworkLab } from "../../../abilities/network-lab.ts";
import { isPrivate } from "../network.ts";
import { birdConfiguration, commandsOf } from "./commands.ts";
import { Namespaces } from "./namespaces.ts";
import { trace } from "./tracing.ts";

const programs = ["bird", "birdc", "bridge", "ip", "iptables", "nsenter", "socat", "sysctl", "tcpdump", "unshare"];

export function hasKernelLab(): boolean {
  return isPrivate() && process.getuid?.() === 0 && programs.every(systemProgram);
}

function routeOf({
  dst,
  gateway,
  dev,
  type,
  flags,
}: {
  dst: string;
  gateway?: string;
  dev?: string;
  type?: string;
  flags: string[];
}): Route {
  const to = dst === "default" ? "0.0.0.0/0" : dst.includes("/") ? dst : `${dst}/32`;
  return type === "blackhole"
    ? { to, blackhole: true }
    : { to, via: gateway, link: dev, onlink: flags.includes("onlink") || undefined };
}

/** The Linux kernel's own bridges, tunnels and routing, with socat as the relay and BIRD as the speaker. */
export function kernelLab(): NetworkLab {
  const namespaces = new Namespaces();
  const links: { host: string; link: string }[] = [];
  const sessions = async (host: string): Promise<string[]> =>
    (await namespaces.run(host, `birdc -s ${namespaces.scratch.pathOf(`${host}.socket`)} show protocols`)).match(
      /(?<=^peer-)\S+(?=.*Established)/gm,
    ) ?? [];
  return {
    async apply(host, changes) {
      await namespaces.ensure(host);
      for (const change of changes) {
        const peer = "peer" in change ? change.peer : undefined;
        if (peer) await namespaces.ensure(peer.host);
        for (const [command, where = host] of commandsOf(change, (name) => namespaces.pidOf(name)))
          await namespaces.run(where, command);
        if (peer && "name" in change) links.push({ host, link: change.name }, { host: peer.host, link: peer.name });
      }
    },
    async startRelay(host, { link, port, peers }) {
      const [peer, ...more] = Object.values(peers);
      if (more.length > 0) throw new Unsupported("network-lab", "socat relays to one peer only");
      const relay = namespaces.start(
        host,
        `${host}-relay`,
        `socat TUN,tun-name=${link},iff-no-pi,iff-up UDP4-DATAGRAM:${peer}:${port},bind=:${port}`,
      );
      await relay.until(
        async () =>
          (await namespaces.run(host, "ss -uln")).includes(`:${port} `) ||
          Promise.reject(new Error("the relay is not listening")),
      );
      return () => relay.stop();
    },
    async startSpeaker(host, speaker) {
      namespaces.scratch.write({ [`${host}.conf`]: birdConfiguration(speaker) });
      await namespaces
        .start(host, `${host}-bird`, `bird -f -c ${host}.conf -s ${host}.socket`)
        .until(() => sessions(host));
    },
    sessions,
    routes: async (host) => JSON.parse(await namespaces.run(host, "ip -json -4 route")).map(routeOf),
    trace: (host, probe) => trace(namespaces, links, host, probe),
    close: () => namespaces.close(),
  };
}

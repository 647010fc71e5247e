import { readFileSync, readlinkSync } from "node:fs";
import { Scratch } from "../../../../common/files.ts";
import { mustExecute, systemProgram } from "../../../../common/programs.ts";
import { Daemon } from "../daemon.ts";

/** Network namespaces by name. Each lasts as long as the process that holds it. */
export class Namespaces {
  readonly scratch = new Scratch();
  readonly #holders = new Map<string, Daemon>();
  readonly #daemons: Daemon[] = [];

  pidOf(host: string): number | undefined {
    return this.#holders.get(host)?.pid;
  }

  async ensure(host: string): Promise<void> {
    if (this.#holders.has(host)) return;
    const holder = this.#keep(
      new Daemon(systemProgram("unshare") ?? "", ["--net", "sleep", "infinity"], this.scratch.path),
    );
    this.#holders.set(host, holder);
    await holder.until(async () => {
      if (readlinkSync(`/proc/${holder.pid}/ns/net`) === readlinkSync("/proc/self/ns/net"))
        throw new Error(`${host} has no network of its own yet`);
    });
    await this.run(host, "ip link set lo up");
    await this.run(
      host,
      "sysctl -w net/ipv4/ip_forward=1 net/ipv4/conf/all/rp_filter=0 net/ipv4/conf/default/rp_filter=0",
    );
  }

  run(host: string, command: string, input?: string): Promise<string> {
    return mustExecute("nsenter", this.#inside(host, command), input);
  }

  /** Its output goes to `NAME.log`. */
  start(host: string, name: string, command: string): Daemon {
    return this.#keep(new Daemon("nsenter", this.#inside(host, command), this.scratch.path, name));
  }

  /** How many packets the hosts have dropped for lack of a route. */
  unroutable(): number {
    const counts = [...this.#holders.values()].map(
      ({ pid }) => /^IpExt: (\d+)/m.exec(readFileSync(`/proc/${pid}/net/netstat`, "utf8"))?.[1],
    );
    return counts.reduce((sum, count) => sum + Number(count), 0);
  }

  read(file: string): Buffer {
    return readFileSync(this.scratch.pathOf(file));
  }

  async close(): Promise<void> {
    await Promise.all(this.#daemons.map((daemon) => daemon.stop()));
    this.scratch.remove();
  }

  #keep(daemon: Daemon): Daemon {
    this.#daemons.push(daemon);
    return daemon;
  }

  #inside(host: string, command: string): string[] {
    const [program = "", ...args] = command.split(" ");
    if (!this.#holders.has(host)) throw new Error(`there is no host ${host}`);
    return [`--net=/proc/${this.pidOf(host)}/ns/net`, systemProgram(program) ?? program, ...args];
  }
}

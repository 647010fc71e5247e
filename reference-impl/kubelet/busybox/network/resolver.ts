// The C library's way from a name to an address.
import type { Answer, RecordType } from "dns-packet";
import ipaddr from "ipaddr.js";
import { dnsPacket, dnsPort, framed, onMessages, responseCodes } from "../../../network/dns/messages.ts";
import type { Failure } from "../../../network/station.ts";
import type { Process } from "../../runtime/process.ts";

const patience = 5000;

export interface Response {
  /** Such as `NXDOMAIN`. */
  code: string;
  answers: Answer[];
  isTruncated: boolean;
}

function linesOf({ files }: Process, path: string): string[][] {
  const lines = files.exists(path) ? files.read(path).toString().split("\n") : [];
  return lines.map((line) => line.replace(/#.*/, "").trim().split(/\s+/));
}

export function resolverOf(process: Process): { servers: string[]; searches: string[]; options: string[] } {
  const lines = linesOf(process, "/etc/resolv.conf");
  const given = (keyword: string): string[] => lines.flatMap(([first, ...rest]) => (first === keyword ? rest : []));
  const servers = given("nameserver");
  return {
    servers: servers.length > 0 ? servers : ["127.0.0.1"],
    searches: given("search").filter((domain) => domain !== "."),
    options: given("options"),
  };
}

export function isAddress(text: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(text);
}

function responseIn(message: Buffer): Response {
  const { flags = 0, answers = [], flag_tc: isTruncated } = dnsPacket().decode(message);
  const code = Object.entries(responseCodes).find(([, number]) => number === (flags & 0xf))?.[0] ?? "SERVFAIL";
  return { code, answers, isTruncated };
}

/** One question to one server, which is an address and perhaps a port. */
export async function query(
  process: Process,
  server: string,
  question: { name: string; type: RecordType },
  overTcp = false,
): Promise<Response | Failure> {
  const { clock, sandbox } = process.container;
  const { encode, RECURSION_DESIRED: flags } = dnsPacket();
  const [address = "", port = dnsPort] = server.split(":");
  if (!isAddress(address)) return "No route to host";
  const message = encode({ type: "query", id: process.pid & 0xffff, flags, questions: [question] });
  const endings: (() => unknown)[] = [];
  const outcome = await new Promise<Buffer | Failure>((resolve) => {
    endings.push(clock.after(patience, () => resolve("Connection timed out")));
    const way = overTcp
      ? sandbox.station.connect(address, Number(port))
      : sandbox.station.ask(address, Number(port), message, resolve);
    if (typeof way === "string") return void (way === "Connection timed out" || resolve(way));
    if (typeof way === "function") return void endings.push(way);
    endings.push(() => way.destroy());
    onMessages(way, resolve);
    way.write(framed(message));
  });
  for (const end of endings) end();
  process.checkAlive();
  return typeof outcome === "string" ? outcome : responseIn(outcome);
}

/** A name with fewer dots than `ndots` is first tried under each search domain, and one that ends in a dot never is. */
function namesToTry(name: string, searches: string[], options: string[]): string[] {
  if (name.endsWith(".")) return [name];
  const ndots = Number(options.findLast((option) => option.startsWith("ndots:"))?.slice("ndots:".length) ?? 1);
  const searched = searches.map((domain) => `${name}.${domain}`);
  return name.split(".").length > ndots ? [name, ...searched] : [...searched, name];
}

async function addressFromDns(process: Process, host: string): Promise<string | undefined> {
  const { servers, searches, options } = resolverOf(process);
  const firstResponse = async (name: string): Promise<Response | undefined> => {
    for (const server of servers) {
      const ask = (overTcp: boolean): ReturnType<typeof query> => query(process, server, { name, type: "A" }, overTcp);
      const first = await ask(options.includes("use-vc"));
      const response = typeof first === "object" && first.isTruncated ? await ask(true) : first;
      if (typeof response === "object") return response;
    }
    return undefined;
  };
  for (const name of namesToTry(host, searches, options)) {
    const response = await firstResponse(name);
    const record = response?.answers.find(({ type }) => type === "A");
    if (response === undefined || record?.type === "A")
      return record && "data" in record ? String(record.data) : undefined;
  }
  return undefined;
}

/** `/etc/hosts` comes before DNS. Throws where neither knows the name. */
export async function addressOf(process: Process, host: string): Promise<string> {
  if (isAddress(host)) return host;
  const listed = [...linesOf(process, "/etc/hosts"), ["127.0.0.1", "localhost"]].find(
    ([address = "", ...names]) => isAddress(address) && names.includes(host),
  );
  const address = listed?.[0] ?? (await addressFromDns(process, host));
  if (address === undefined) throw new Error(`bad address '${host}'`);
  return address;
}

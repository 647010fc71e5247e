import type { Answer, RecordType } from "dns-packet";
import { dnsPort } from "../../../network/dns/messages.ts";
import type { Program } from "../../runtime/process.ts";
import { isAddress, query, resolverOf } from "./resolver.ts";

function printed(record: Answer): string {
  switch (record.type) {
    case "A":
    case "AAAA":
      return `Name:\t${record.name}\nAddress: ${record.data}\n`;
    case "CNAME":
      return `${record.name}\tcanonical name = ${record.data}\n`;
    case "PTR":
      return `${record.name}\tname = ${record.data}\n`;
    case "TXT":
      return `${record.name}\ttext = "${record.data}"\n`;
    case "SRV": {
      const { priority, weight, port, target } = record.data;
      return `${record.name}\tservice = ${priority} ${weight} ${port} ${target}\n`;
    }
    default:
      return "";
  }
}

/** Busybox's own resolver, which searches only for a name without any dot. */
export const nslookup: Program = async (args, process) => {
  const { stdout, stderr } = process.streams;
  const { servers, searches } = resolverOf(process);
  const [host, server = servers[0] ?? ""] = args.filter((arg) => !arg.startsWith("-"));
  if (host === undefined) throw new Error("a name is needed");
  const chosen = args.flatMap((arg) => /^-(?:type|querytype|query)=(\w+)$/.exec(arg)?.[1]?.toUpperCase() ?? []);
  const isReverse = chosen.length === 0 && isAddress(host);
  const types = (isReverse ? ["PTR"] : chosen.length > 0 ? chosen : ["A", "AAAA"]) as RecordType[];
  const whole = isReverse ? `${host.split(".").reverse().join(".")}.in-addr.arpa` : host;
  const names = whole.includes(".") || searches.length === 0 ? [whole] : searches.map((each) => `${whole}.${each}`);
  let heading = `Server:\t\t${server}\nAddress:\t${server.includes(":") ? server : `${server}:${dnsPort}`}\n\n`;
  let exitCode = 0;
  for (const question of types.flatMap((type) => names.map((name) => ({ name, type })))) {
    const response = await query(process, server, question);
    if (typeof response === "string") {
      if (response !== "Connection timed out") stderr(`nslookup: read: ${response}\n`);
      stdout(";; connection timed out; no servers could be reached\n\n");
      return 1;
    }
    const isFound = response.code === "NOERROR";
    const refusal = `** server can't find ${question.name}: ${response.code}\n`;
    stdout(`${heading}${isFound ? response.answers.map(printed).join("") : refusal}\n`);
    heading = "";
    if (!isFound) exitCode = 1;
  }
  return exitCode;
};

import type { IncomingMessage } from "node:http";
import { posix } from "node:path";
import { parseArgs } from "node:util";
import { bytesOf } from "../../../../common/streams.ts";
import { requestPage } from "../../../network/http.ts";
import type { Program } from "../../runtime/process.ts";
import { connect } from "./sockets.ts";

const options = {
  "output-document": { type: "string", short: "O" },
  timeout: { type: "string", short: "T" },
  tries: { type: "string", short: "t" },
  quiet: { type: "boolean", short: "q" },
  "server-response": { type: "boolean", short: "S" },
  spider: { type: "boolean" },
  header: { type: "string", multiple: true },
  "post-data": { type: "string" },
  "no-check-certificate": { type: "boolean" },
} as const;
const mostRedirections = 16;

function headOf({ statusCode, statusMessage, headers }: IncomingMessage): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `  HTTP/1.1 ${statusCode} ${statusMessage}\n${lines.join("")}`;
}

export const wget: Program = async (args, process) => {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { "post-data": body, "output-document": file, header = [] } = values;
  const headers = Object.fromEntries(header.map((line) => line.split(/: *(.*)/)));
  const form = body === undefined ? {} : { "content-type": "application/x-www-form-urlencoded" };
  const fetch = async (url: URL, redirections: number): Promise<IncomingMessage> => {
    const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
    const response = await requestPage(await connect(process, url.hostname, port, Number(values.timeout)), {
      method: body === undefined ? "GET" : "POST",
      path: url.pathname + url.search,
      headers: { host: url.host, "user-agent": "Wget", ...form, ...headers },
      body,
    });
    const {
      statusCode = 0,
      statusMessage,
      headers: { location },
    } = response;
    if (values["server-response"]) process.streams.stderr(headOf(response));
    if (statusCode >= 400) throw new Error(`server returned error: HTTP/1.1 ${statusCode} ${statusMessage}`);
    if (statusCode < 300 || location === undefined) return response;
    if (redirections === mostRedirections) throw new Error("too many redirections");
    return fetch(new URL(location, url), redirections + 1);
  };
  for (const text of positionals) {
    const url = new URL(text.includes("://") ? text : `http://${text}`);
    const content = await bytesOf(await fetch(url, 0));
    if (values.spider) continue;
    if (file === "-") process.streams.stdout(content);
    else process.files.writer(file ?? (posix.basename(url.pathname) || "index.html"))(content);
  }
  return 0;
};

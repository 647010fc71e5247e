import type { IncomingMessage } from "node:http";
import { posix } from "node:path";
import { type Page, webServer } from "../../../network/http.ts";
import { Pipe } from "../../runtime/pipe.ts";
import type { Process, Program } from "../../runtime/process.ts";
import { optionsOf } from "../options.ts";
import { listen } from "./sockets.ts";

const mediaTypes: Record<string, string> = { ".html": "text/html", ".htm": "text/html", ".txt": "text/plain" };

function variablesOf(
  { method = "", url = "", headers, socket }: IncomingMessage,
  rest: string,
): Record<string, string> {
  const own = Object.entries(headers).map(([name, value]) => [
    `${/^content-(type|length)$/.test(name) ? "" : "HTTP_"}${name.toUpperCase().replaceAll("-", "_")}`,
    String(value),
  ]);
  return {
    ...Object.fromEntries(own),
    REQUEST_METHOD: method,
    REQUEST_URI: url,
    QUERY_STRING: url.replace(/^[^?]*\??/, ""),
    PATH_INFO: rest,
    REMOTE_ADDR: socket.remoteAddress ?? "",
  };
}

/** A CGI program prints headers, an empty line and the body. */
async function runScript(server: Process, path: string, variables: object, input: Buffer): Promise<Page> {
  const output = new Pipe();
  const script = server.spawn([path], { ...server.streams, stdin: Pipe.of(input), stdout: output.write });
  Object.assign(script.environment, variables);
  await script.exited.finally(() => output.close());
  const [, head = "", body = ""] =
    /^((?:.+\r?\n)*?)\r?\n([\s\S]*)$/.exec((await output.all()).toString("latin1")) ?? [];
  const lines = [...head.matchAll(/^([\w-]+): *(.*)/gm)].map(([, name = "", value]) => [name.toLowerCase(), value]);
  const { status = "200", ...headers } = Object.fromEntries(lines);
  return { status: Number.parseInt(status, 10), headers, body: Buffer.from(body, "latin1") };
}

function pageFor(server: Process, home: string, request: IncomingMessage, body: Buffer): Page | Promise<Page> {
  const { files } = server;
  const [wanted = "", query] = (request.url ?? "").split("?");
  const placeOf = (path: string): string => posix.join(home, posix.resolve("/", path));
  const path = placeOf(wanted.replace(/\/$/, "/index.html"));
  const lacksIndex = wanted.endsWith("/") && !files.exists(path);
  const [, script = lacksIndex && "/cgi-bin/index.cgi", rest = ""] = /^(\/cgi-bin\/[^/]+)(.*)/.exec(wanted) ?? [];
  if (script && files.exists(placeOf(script)))
    return runScript(server, placeOf(script), variablesOf(request, rest), body);
  if (files.isFolder(path)) return { status: 302, headers: { location: `${wanted}/${query ? `?${query}` : ""}` } };
  if (!files.exists(path)) return { status: 404 };
  if (request.method !== "GET" && request.method !== "HEAD") return { status: 501 };
  const type = mediaTypes[posix.extname(path)];
  return { status: 200, headers: type ? { "content-type": type } : {}, body: files.read(path) };
}

export const httpd: Program = (args, process) => {
  const { flags } = optionsOf(args, "ph");
  if (!("f" in flags)) {
    process.spawn(["httpd", "-f", ...args], process.streams);
    return 0;
  }
  const verbosity =
    args
      .filter((arg) => /^-\w+$/.test(arg))
      .join("")
      .split("v").length - 1;
  const answer = async (request: IncomingMessage, body: Buffer): Promise<Page> => {
    const { remoteAddress, remotePort } = request.socket;
    const log = (text: string): void => process.streams.stderr(`${remoteAddress}:${remotePort}: ${text}\n`);
    if (verbosity > 1) log(`url:${request.url?.replace(/\?.*/, "")}`);
    const page = await pageFor(process, flags.h ?? "/", request, body);
    if (verbosity > 0) log(`response:${page.status}`);
    return page;
  };
  listen(process, flags.p ?? "80", webServer(answer));
  return new Promise(() => {});
};

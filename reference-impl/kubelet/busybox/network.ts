import { posix } from "node:path";
import type { Service } from "../../network/station.ts";
import type { Process, Program } from "../runtime/process.ts";
import { optionsOf } from "./options.ts";

/** How long Linux tries to connect when nothing answers. */
const connectSeconds = 127;

function serve(process: Process, place: string, service: Service): number | Promise<number> {
  const [port, address] = place.split(":").reverse();
  const stop = process.container.sandbox.station.listen(Number(port), service, address);
  if (stop === undefined) throw new Error("bind: Address already in use");
  process.exited.then(stop);
  return new Promise(() => {});
}

async function connect(
  process: Process,
  host: string,
  port: number,
  seconds = connectSeconds,
): Promise<(path: string) => ReturnType<Service>> {
  const address = host === "localhost" ? "127.0.0.1" : host;
  if (!/^(\d{1,3}\.){3}\d{1,3}$/.test(address)) throw new Error(`bad address '${host}'`);
  const connection = process.container.sandbox.station.connect(address, port);
  if (typeof connection === "function") return connection;
  if (connection === "Connection timed out") await process.sleep(seconds * 1000);
  throw new Error(`can't connect to remote host (${address}): ${connection}`);
}

const httpd: Program = (args, process) => {
  const { flags } = optionsOf(args, "ph");
  const { files } = process.container;
  if (!("f" in flags)) {
    process.spawn(["httpd", "-f", ...args], process.streams);
    return 0;
  }
  return serve(process, flags.p ?? "80", (wanted, client) => {
    const path = posix.join(flags.h ?? "/", wanted.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    const status = files.isFolder(path) ? 302 : files.exists(path) ? 200 : 404;
    if ("v" in flags) process.streams.stderr(`${client}: response:${status}\n`);
    return {
      status,
      body: status === 200 ? files.read(path).toString() : "",
      location: status === 302 ? `${wanted}/` : undefined,
    };
  });
};

const wget: Program = async (args, process) => {
  const {
    flags,
    operands: [text = ""],
  } = optionsOf(args, "OT");
  const url = new URL(text.includes("://") ? text : `http://${text}`);
  const { status, body } = (await connect(process, url.hostname, Number(url.port || 80), Number(flags.T) || undefined))(
    url.pathname,
  );
  if (status >= 400) throw new Error(`server returned error: HTTP/1.1 ${status} Not Found`);
  (flags.O === "-"
    ? process.streams.stdout
    : process.container.files.writer(flags.O ?? (posix.basename(url.pathname) || "index.html")))(body);
  return 0;
};

/** It connects or listens, and sends nothing. */
const nc: Program = async (args, process) => {
  const {
    flags,
    operands: [host = "", port],
  } = optionsOf(args, "wpe");
  if ("l" in flags) return serve(process, flags.p ?? host, () => ({ status: 400, body: "" }));
  await connect(process, host, Number(port), Number(flags.w) || undefined);
  return 0;
};

export const networkPrograms: Record<string, Program> = { httpd, wget, nc };

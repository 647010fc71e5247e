import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer as createPlainServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { Wire } from "../../adapters/connection.ts";
import { createAuthority, issue } from "../../common/certificates.ts";
import { Scratch } from "../../common/files.ts";
import type { JsonObject } from "../../common/json.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute, type Finished } from "../../common/programs.ts";
import { bytesOf } from "../../common/streams.ts";
import { type StartedCluster, startCluster } from "../../runner/index.ts";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingMessage["headers"];
  body: string;
}

/** May change the request. Returns something other than `undefined` where it has dealt with it. */
export type Fault = (request: Seen, response: ServerResponse) => unknown;

export const token = "opaque+token/0123456789abcdef";

const authority = createAuthority("front");
const keys = issue(authority, { commonName: "front", usage: "server", hosts: ["127.0.0.1", "cluster.test"] });

export function refuse(response: ServerResponse, code: number, message: string, headers = {}): ServerResponse {
  const status = { kind: "Status", apiVersion: "v1", status: "Failure", code, message };
  return response.writeHead(code, { "content-type": "application/json", ...headers }).end(JSON.stringify(status));
}

export async function listening(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** For tests: the reference behind a front on loopback that can get anything wrong, and a folder to run kube-tck in. */
export class FaultyCluster {
  readonly scratch = new Scratch();
  readonly requests: Seen[] = [];
  fault: Fault = () => undefined;
  accepts = (authorization: string | undefined): boolean => authorization === `Bearer ${token}`;
  /** Past the front. */
  admin!: Wire;
  port = 0;
  #reference!: StartedCluster;
  #server!: Server;
  #scheme = "https";

  async start(scheme: "https" | "http" = "https", nodes = 0): Promise<this> {
    this.#reference = await startCluster({ nodes });
    this.admin = new Wire(this.#reference.connection);
    const handle = (incoming: IncomingMessage, response: ServerResponse): unknown =>
      this.#answer(incoming, response).catch(() => response.destroy());
    this.#scheme = scheme;
    this.#server =
      scheme === "http" ? createPlainServer(handle) : createServer({ cert: keys.certificate, key: keys.key }, handle);
    this.port = await listening(this.#server);
    this.writeKubeconfig({ token });
    return this;
  }

  writeKubeconfig(user: JsonObject, cluster: JsonObject = {}, file = "kubeconfig"): void {
    const own = {
      server: `${this.#scheme}://127.0.0.1:${this.port}`,
      "certificate-authority-data": btoa(authority.certificate),
    };
    const config = {
      "current-context": "a",
      // Entries that are not in use may be incomplete.
      clusters: [{ name: "half-made" }, { name: "a", cluster: { ...own, ...cluster } }],
      users: [{ name: "a", user }],
      contexts: [
        { name: "a", context: { cluster: "a", user: "a" } },
        { name: "half-made", context: {} },
      ],
    };
    this.scratch.write({ [file]: JSON.stringify(config) });
  }

  /** Writes `own.feature`, with a scenario of these steps for each name. */
  writeScenarios(scenarios: Record<string, string>): void {
    const texts = Object.entries(scenarios).map(([name, steps]) => `Scenario: ${name}\n${steps}\n`);
    this.scratch.write({ "own.feature": `Feature: Own\n${texts.join("")}` });
  }

  cli(args: string[], variables: Record<string, string> = {}): Promise<Finished> {
    const env = { HOME: this.scratch.path, PATH: process.env.PATH, KUBECONFIG: "kubeconfig", ...variables };
    return execute(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], { cwd: this.scratch.path, env });
  }

  run(...args: string[]): Promise<Finished> {
    return this.cli(["run", "--target=cluster", "--out=out", "--workers=1", ...args]);
  }

  read(name: string): string {
    return readFileSync(this.scratch.pathOf(name), "utf8");
  }

  get result(): { complete: boolean; scenarios: { id: string; status: string; reason?: string }[] } {
    return JSON.parse(this.read("out/result.json"));
  }

  get time(): StartedCluster["time"] {
    return this.#reference.time;
  }

  get statuses(): string[] {
    return this.result.scenarios.map(({ status }) => status);
  }

  /** The text of every file in the results' folder. */
  get written(): string {
    const names = readdirSync(this.scratch.pathOf("out"), { recursive: true }).map((name) => `out/${name}`);
    return names
      .filter((name) => statSync(this.scratch.pathOf(name)).isFile())
      .map((name) => this.read(name))
      .join("\n");
  }

  async stop(): Promise<void> {
    this.#server.close().closeAllConnections();
    this.admin.close();
    await this.#reference.stop();
    this.scratch.remove();
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method = "GET", url = "", headers } = incoming;
    const seen = { method, url, headers, body: (await bytesOf(incoming)).toString() };
    this.requests.push({ ...seen });
    if (this.fault(seen, response) !== undefined) return;
    const { authorization, host: _host, connection: _connection, ...rest } = headers;
    if (url !== "/version" && !this.accepts(authorization))
      return refuse(response, 401, "Unauthorized", { "audit-id": "1" });
    const passed = { ...rest, "impersonate-group": incoming.headersDistinct["impersonate-group"] ?? [] };
    const answer = await this.admin.open({
      method,
      path: seen.url,
      headers: passed,
      body: seen.body || undefined,
      isImpatient: true,
    });
    response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
    return answer.on("error", () => response.destroy()).pipe(response.on("close", () => answer.destroy()));
  }
}

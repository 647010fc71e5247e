import type { IncomingHttpHeaders } from "node:http";
import type { Cluster, SimulatedTime } from "../../adapters/target.ts";
import { Unsupported } from "../../common/errors.ts";
import { type JsonObject, objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { bytesOf } from "../../common/streams.ts";
import { excerpt } from "../language/concealing.ts";
import { needsRealTime } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { eventually } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { Reproduction } from "../recording/reproduction.ts";
import { isHousekeeping, Transcript } from "../recording/transcript.ts";
import { type Access, Channel, type Opened } from "./channel.ts";
import { withoutSecretData } from "./secret-data.ts";

export interface Request {
  method: string;
  /** With the query. */
  path: string;
  /** Text and bytes go as they are, and anything else as JSON. */
  body?: unknown;
  contentType?: string;
  headers?: Record<string, string | string[]>;
  /** A successful response is a stream, of which only the head is wanted. */
  isEndless?: boolean;
  /** A 429 is the answer, and is not waited out. */
  isImpatient?: boolean;
  /** An outside program wrote it, so a field that the schema lacks is no mistake of the scenario's. */
  isForeign?: boolean;
}

export interface Response {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  /** The body as JSON data, where it is that. */
  data: JsonObject | undefined;
}

const requestPatience = 60_000;
/** After this many real milliseconds, a wait looks for a reason why it can never end. */
const longWait = 2000;

export function describe({ status, data, bytes }: Response): string {
  return `${status} ${excerpt(data?.kind === "Status" ? `${data.reason ?? ""} ${data.message ?? ""}` : bytes.toString("utf8", 0, 200)).trim()}`;
}

/** A scenario's conversation with its API server. */
export class Session {
  /** For the requests that a scenario is about, and not for those that set it up or look at the result. */
  headers: Record<string, string | string[]> = {};
  access: Access | undefined;
  /** Calls that a step keeps waiting. A simulated clock is not idle before they end, so waits are real meanwhile. */
  openRequests = 0;
  readonly #world: World;
  readonly #history: string[] = [];
  readonly #interceptors: ((request: Request) => Promise<Request>)[] = [];
  readonly #observers: ((request: Request, response: Response) => void)[] = [];
  readonly #onConnection: ((cluster: Cluster) => void)[] = [];
  #onLongWait: (() => Promise<void>) | undefined;
  #onTimeout: (() => Promise<void>) | undefined;
  #hasOwnServer = false;
  #isInRealTime: boolean;
  #ready: Promise<{ cluster: Cluster; channel: Channel }> | undefined;
  #request: Request | undefined;
  #response: Response | undefined;
  #nudge: (() => Promise<void>) | undefined;
  #isChecked = true;
  #lastSeen = "";

  constructor(world: World) {
    this.#world = world;
    this.#isInRealTime = needsRealTime(world.stage.sentences);
    world.addEvidence(() => this.#unseenRefusal());
    world.addEvidence(() => this.#lastSeen && `Last seen:\n  ${excerpt(this.#lastSeen.trim())}`);
    world.addEvidence(() =>
      this.#history.length === 0 ? "" : `Requests:\n  ${this.#history.slice(-20).join("\n  ")}`,
    );
    world.addLastCheck(() => this.#insistOnSuccess());
  }

  /** Talks to this cluster instead of the target's own. */
  use(opening: Promise<Cluster>): Promise<unknown> {
    if (this.#ready !== undefined) throw new Error("the API server must be described before any step uses it");
    this.#hasOwnServer = true;
    return this.#connectTo(opening);
  }

  #connectTo(opening: Promise<Cluster>): Promise<unknown> {
    this.#ready = opening.then((cluster) => {
      const channel = new Channel(cluster.connection);
      this.#world.defer(() => cluster.close());
      this.#world.defer(() => channel.close());
      for (const listener of this.#onConnection) listener(cluster);
      return { cluster, channel };
    });
    return this.#ready;
  }

  async connect(): Promise<{ cluster: Cluster; channel: Channel }> {
    if (this.#ready === undefined) await this.#connectTo(this.#world.stage.open());
    return this.#ready as Promise<{ cluster: Cluster; channel: Channel }>;
  }

  /** Something has started whose waits cannot be jumped, so from now on the steps' are not either. */
  enterRealTime(): void {
    this.#isInRealTime = true;
  }

  /** Runs between the tries of a wait, such as to hurry a client's clock along. */
  whileWaiting(nudge: () => Promise<void>): void {
    this.#nudge = nudge;
  }

  whenConnected(listener: (cluster: Cluster) => void): void {
    this.#onConnection.push(listener);
  }

  /** Runs between the tries of a wait that has gone on for a while. It may skip the scenario. */
  whenWaitIsLong(listener: () => Promise<void>): void {
    this.#onLongWait = listener;
  }

  whenWaitRunsOut(listener: () => Promise<void>): void {
    this.#onTimeout = listener;
  }

  /** Sees each request before it is sent, and may change it or skip the scenario. */
  intercept(interceptor: (request: Request) => Promise<Request>): void {
    this.#interceptors.push(interceptor);
  }

  /** Sees each response, and may skip the scenario. */
  observe(observer: (request: Request, response: Response) => void): void {
    this.#observers.push(observer);
  }

  /** The request as it is to be sent. A step that sends one in its own way calls this before, and `notice` after. */
  async admit(request: Request): Promise<Request> {
    let admitted = request;
    for (const interceptor of this.#interceptors) admitted = await interceptor(admitted);
    return admitted;
  }

  notice(request: Request, response: Response): void {
    for (const observer of this.#observers) observer(request, response);
  }

  /** Counts what an earlier scenario has sent as this one's set-up. */
  recall(request: Request, response: Response): void {
    this.#record(request, response, false);
  }

  /** The response to the scenario's latest request. To ask for it is to check it. */
  get response(): Response {
    if (this.#response === undefined) throw new Error("no request has been sent yet");
    this.#isChecked = true;
    return this.#response;
  }

  /** Sends a request that the scenario is about. */
  async act(request: Request): Promise<Response> {
    this.#insistOnSuccess();
    this.#request = request;
    return this.#remember(await this.send(request, true));
  }

  /** Sends the scenario's latest request again, until its response passes the check. */
  async repeatUntil(check: () => Promise<void> | void): Promise<void> {
    let tries = 0;
    await this.eventually(async () => {
      if (tries++ > 0 && this.#request) this.#remember(await this.send(this.#request, true));
      await check();
    });
  }

  /** Like `act`, for a response that stays open. A refusal is read to its end. */
  async stream(request: Request, signal: AbortSignal): Promise<Opened> {
    this.#insistOnSuccess();
    const opened = await this.#open(await this.admit(request), true, signal);
    const bytes = opened.status >= 400 ? await bytesOf(opened.stream) : Buffer.alloc(0);
    this.#record(request, this.#remember({ ...opened, bytes, data: objectIn(bytes) }), true);
    return opened;
  }

  async send(request: Request, isOwn = false): Promise<Response> {
    const admitted = await this.admit(request);
    const response = await this.sendUnobserved(admitted, isOwn);
    const shown = withoutSecretData(response.data, request.path);
    this.#lastSeen = shown ? JSON.stringify(shown) : response.bytes.toString("utf8", 0, 4000);
    this.#record(request, response, isOwn, admitted.body);
    return response;
  }

  /** For the housekeeping around a scenario: no interceptor or observer sees it, and no failure shows it. */
  async sendUnobserved(request: Request, isOwn = false): Promise<Response> {
    const { status, headers, stream } = await this.#open(request, isOwn);
    const bytes = request.isEndless && status < 400 ? stream.destroy() && Buffer.alloc(0) : await bytesOf(stream);
    return { status, headers, bytes, data: objectIn(bytes) };
  }

  /** The body of a request that has to succeed. */
  async must(request: Request): Promise<JsonObject> {
    const response = await this.send(request);
    const isPage = response.headers["content-type"]?.startsWith("text/html");
    if (response.status >= 300 || isPage)
      throw new Error(`${request.method} ${request.path} got ${describe(response)}`);
    return response.data ?? {};
  }

  async time(): Promise<SimulatedTime | undefined> {
    const { cluster } = await this.connect();
    return this.openRequests > 0 || this.#isInRealTime ? undefined : cluster.time;
  }

  /** By the cluster's clock. */
  async now(): Promise<number> {
    return (await this.connect()).cluster.time?.now() ?? Date.now();
  }

  async eventually(check: () => Promise<void> | void): Promise<void> {
    const start = Date.now();
    let tries = 0;
    try {
      await eventually(await this.time(), async () => {
        if (tries++ > 1) await this.#nudge?.();
        if (Date.now() - start > longWait) await this.#onLongWait?.();
        if (this.#world.lack) throw this.#world.lack;
        if (!this.#world.failure) await check();
      });
      if (this.#world.failure) throw this.#world.failure;
    } catch (error) {
      if (!(error instanceof Unsupported || error instanceof Mistake)) await this.#onTimeout?.();
      throw error;
    }
  }

  /** The handbook shows the body that the scenario wrote. A failure's script needs the one that the server got. */
  #transcribe(request: Request, response: Response, isOwn: boolean, sentBody: unknown): void {
    const { method, path, body, contentType, headers } = request;
    const isChore = !isOwn && isHousekeeping(method, path, body);
    const access = isOwn ? this.access : undefined;
    const sent = {
      method,
      path,
      headers: { ...(contentType && { "content-type": contentType }), ...(isOwn && this.headers), ...headers },
      body,
      manner: typeof access === "object" ? "present a certificate" : access,
      status: response.status,
    };
    if (!isChore || method !== "GET")
      this.#world.state(Reproduction).note({ ...sent, body: sentBody, answer: response.data });
    if (isChore) return;
    const { warning } = response.headers;
    this.#world.state(Transcript).noteExchange({ ...sent, warning, answer: response.data ?? response.bytes });
  }

  #record(request: Request, response: Response, isOwn: boolean, sentBody: unknown = request.body): void {
    this.#transcribe(request, response, isOwn, sentBody);
    const line = `${request.method} ${request.path} → ${response.status}`;
    if (this.#history.at(-1) !== line) this.#history.push(line);
    this.notice(request, response);
  }

  #remember(response: Response): Response {
    this.#response = response;
    this.#isChecked = false;
    return response;
  }

  /** A check that fails after a refused write would otherwise blame what should have followed from the write. */
  #unseenRefusal(): string {
    const response = this.#isChecked ? undefined : this.#response;
    return response && response.status >= 400
      ? `The request before this step was refused:\n  ${describe(response)}`
      : "";
  }

  /** A refusal that no step expects is a failure, or a scenario could pass without having done what it says. */
  #insistOnSuccess(): void {
    if (this.#isChecked || this.response.status < 400) return;
    throw new Error(`an earlier request was refused, and no step expects that: ${describe(this.response)}`);
  }

  async #open(
    { method, path, body, contentType, headers: given, isImpatient }: Request,
    isOwn: boolean,
    signal?: AbortSignal,
  ): Promise<Opened> {
    const { channel } = await this.connect();
    const content =
      body === undefined || typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const typed = content === undefined ? {} : { "content-type": contentType ?? "application/json" };
    const headers = { "user-agent": "kube-tck", ...typed, ...(isOwn && this.headers), ...given };
    const front = this.#world.stage.target.deviations?.["direct-authentication"];
    const hasOtherCredentials = "authorization" in headers || (isOwn && this.access && this.access !== "use HTTP/2");
    if (front && hasOtherCredentials)
      this.#world.skip("direct-authentication", `it sends credentials of its own, but ${front}`);
    const isAboutThrottling = this.#hasOwnServer || (isOwn && this.#world.stage.expectsThrottling);
    const waiting = { signal, patience: scaled(requestPatience), isImpatient: isImpatient || isAboutThrottling };
    return channel.open({ method, path, headers, body: content, ...waiting }, isOwn ? this.access : undefined);
  }
}

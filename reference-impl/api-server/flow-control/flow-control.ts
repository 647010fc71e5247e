import { compareText } from "../../../common/json.ts";
import type { FlowSchema, PriorityLevelConfiguration } from "../../core/api.generated.ts";
import type { Clock } from "../../core/clock.ts";
import { Counters, sample } from "../../core/metrics.ts";
import type { Signal } from "../../core/signal.ts";
import { type ApiRequest, type Reply, textReply } from "../request.ts";
import type { Access } from "../security/access.ts";
import type { Store, Table } from "../store.ts";
import { flowOf, matchesSchema } from "./classification.ts";
import { QueueSet } from "./queue-set.ts";

interface Level {
  configuration: PriorityLevelConfiguration;
  nominalSeats: number;
  queues: QueueSet;
}

function sharesOf({ spec }: PriorityLevelConfiguration): number {
  return (spec.limited ?? spec.exempt)?.nominalConcurrencyShares ?? 0;
}

/** API Priority and Fairness: sorts requests into levels, and lets each level run only so many at a time. */
export class FlowControl {
  readonly #clock: Clock;
  readonly #seats: number;
  readonly #tables: [Table, Table];
  readonly #counters = new Counters();
  #levels = new Map<string, Level>();
  /** In the order in which they are tried. Absent until a request needs them. */
  #schemas: FlowSchema[] | undefined;

  constructor(store: Store, clock: Clock, seats: number, stopping: Signal) {
    const tableOf = (plural: string): Table => store.table(`${plural}.flowcontrol.apiserver.k8s.io`);
    this.#clock = clock;
    this.#seats = seats;
    this.#tables = [tableOf("flowschemas"), tableOf("prioritylevelconfigurations")];
    for (const table of this.#tables) stopping.onFire(table.listen(() => this.#schemas && this.#configure()));
  }

  /** Serves the request in a seat, or answers 429. A watch has its seat only until it is set up. */
  async run(request: ApiRequest, access: Access, patience: number, serve: () => Promise<Reply>): Promise<Reply> {
    const schema = (this.#schemas ?? this.#configure()).find((each) => matchesSchema(each, access));
    const level = this.#levels.get(schema?.spec.priorityLevelConfiguration.name ?? "");
    if (schema === undefined || level === undefined) return serve();
    request.replyHeaders["x-kubernetes-pf-flowschema-uid"] = schema.metadata.uid;
    request.replyHeaders["x-kubernetes-pf-prioritylevel-uid"] = level.configuration.metadata.uid;
    const ticket = await level.queues.enter(flowOf(schema, access), patience, request.signal);
    if (typeof ticket === "function") return serve().finally(ticket);
    const labels = {
      flow_schema: schema.metadata.name,
      priority_level: level.configuration.metadata.name,
      reason: ticket,
    };
    this.#counters.add("apiserver_flowcontrol_rejected_requests_total", labels);
    request.replyHeaders["retry-after"] = "1";
    return textReply(429, "Too many requests, please try again later.\n");
  }

  metrics(): string {
    if (this.#schemas === undefined) this.#configure();
    const limits = [...this.#levels].map(([name, level]) =>
      sample("apiserver_flowcontrol_nominal_limit_seats", { priority_level: name }, level.nominalSeats),
    );
    return limits.join("") + this.#counters;
  }

  /** What `/debug/api_priority_and_fairness/dump_priority_levels` shows. */
  dump(): string {
    const header =
      "PriorityLevelName, ActiveQueues, IsIdle, IsQuiescing, WaitingRequests, ExecutingRequests, DispatchedRequests, RejectedRequests\n";
    const rows = [...this.#levels].map(([name, { queues }]) => {
      const { activeQueues, waiting, executing, dispatched, rejected } = queues;
      return `${[name, activeQueues, waiting + executing === 0, false, waiting, executing, dispatched, rejected].join(", ")}\n`;
    });
    return header + rows.join("");
  }

  #configure(): FlowSchema[] {
    const [schemas, levels] = this.#tables.map((table) => table.list()) as [FlowSchema[], PriorityLevelConfiguration[]];
    const shares = levels.reduce((sum, level) => sum + sharesOf(level), 0);
    const entries = levels.map((configuration): [string, Level] => {
      const { metadata, spec } = configuration;
      const nominalSeats = Math.ceil((this.#seats * sharesOf(configuration)) / (shares || 1));
      const queues = this.#levels.get(metadata.name)?.queues ?? new QueueSet(this.#clock);
      queues.configure(
        spec.limited ? Math.max(1, nominalSeats) : Number.POSITIVE_INFINITY,
        spec.limited?.limitResponse.queuing,
      );
      return [metadata.name, { configuration, nominalSeats, queues }];
    });
    this.#levels = new Map(entries);
    this.#schemas = schemas
      .filter(({ spec }) => this.#levels.has(spec.priorityLevelConfiguration.name))
      .sort(
        (a, b) =>
          a.spec.matchingPrecedence - b.spec.matchingPrecedence || compareText(a.metadata.name, b.metadata.name),
      );
    return this.#schemas;
  }
}

import type { Duplex } from "node:stream";
import type { Clock } from "../core/clock.ts";
import type { KubeletEndpoint } from "../core/kubelet-endpoint.ts";
import type { KubeObject } from "../core/objects.ts";
import type { Random } from "../core/random.ts";
import type { Signal } from "../core/signal.ts";
import type { Admission } from "./admission/admission.ts";
import type { Aggregator } from "./aggregation/aggregator.ts";
import type { Catalog } from "./catalog.ts";
import type { FlowControl } from "./flow-control/flow-control.ts";
import type { KindContext } from "./kinds/kind.ts";
import type { ApiRequest } from "./request.ts";
import type { Resource } from "./resource.ts";
import type { Authentication } from "./security/authentication.ts";
import type { Authorization } from "./security/authorization.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store.ts";

/** What every part of one API server shares. */
export interface ServerContext {
  clock: Clock;
  random: Random;
  store: Store;
  settings: Settings;
  catalog: Catalog;
  aggregator: Aggregator;
  admission: Admission;
  authentication: Authentication;
  authorization: Authorization;
  flowControl: FlowControl | undefined;
  /** By node name. */
  kubelets: ReadonlyMap<string, KubeletEndpoint>;
  /** A connection within the simulated network, or why there is none. */
  dial(address: string, port: number): Duplex | string;
  /** Watches cannot reach back before the server's start. */
  startRevision: number;
  /** Fires when the server stops. */
  stopping: Signal;
}

/** A request, and the resource that it was routed to. */
export interface Call {
  server: ServerContext;
  request: ApiRequest;
  resource: Resource;
  /** Empty for a cluster-scoped resource, a Namespace included. */
  namespace: string;
}

export function storedObject({ server, resource, namespace }: Call, name: string): KubeObject | undefined {
  return server.store.table(resource.table).get(namespace === "" ? name : `${namespace}/${name}`);
}

export function kindContext({ server, request, resource }: Call): KindContext {
  const { clock, random, store, settings } = server;
  return {
    clock,
    random,
    minor: settings.minor,
    allowPrivileged: settings.allowPrivileged,
    serviceRange: settings.serviceRange,
    apiVersion: resource.apiVersion,
    dryRun: request.query.has("dryRun"),
    user: request.user,
    stored: <T>(resource: string, namespace?: string) => store.table(resource).list(namespace) as T[],
  };
}

import type { Clock } from "../core/clock.ts";

/** What kubectl takes as global flags, and client-go as a rate. */
export interface Flags {
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  cluster?: string;
  user?: string;
  server?: string;
  token?: string;
  certificateAuthority?: string;
  clientCertificate?: string;
  clientKey?: string;
  tlsServerName?: string;
  insecureSkipTlsVerify?: boolean;
  cacheDir?: string;
  qps?: number;
  burst?: number;
}

/** All that the client knows of the world. It reads nothing of the process that it runs in. */
export interface Surroundings {
  variables: Record<string, string>;
  directory: string;
  flags: Flags;
  clock: Clock;
  warn(text: string): void;
}

/** The client refuses, or cannot go on. The message is for the user. */
export class ClientError extends Error {}

/** The flags by which kubectl chooses a kubeconfig, or replaces parts of one. */
export interface KubeconfigFlags {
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
}

/** All that the loader knows of its surroundings. It reads nothing of the process that it runs in. */
export interface KubeconfigSource {
  variables: Record<string, string>;
  directory: string;
  flags: KubeconfigFlags;
  /** By which credentials grow old. Real time by default. */
  clock?: { now(): number };
  /** A person may be watching, so a credential plugin gets this process's terminal for its prompts. */
  isAttended?: boolean;
}

import { createAuthority, issue, type KeyPair } from "../common/certificates.ts";
import { bootstrapStore } from "./api-server/bootstrap.ts";
import { ServiceRange } from "./api-server/service-range.ts";
import type { Store } from "./api-server/store.ts";
import { JumpingClock } from "./core/clock.ts";
import { Random } from "./core/random.ts";

export interface Keys {
  authority: KeyPair;
  serving: KeyPair;
  admin: KeyPair;
  serviceAccountKey: string;
}

/** What an installer would leave for a cluster. It takes too long to make for each, so those of one process share it. */
export interface Installation {
  keys: Keys;
  /** Those who vouch for clients, in PEM. */
  clientAuthority: string;
  store: Store;
}

interface Given extends Partial<Pick<Keys, "serving" | "serviceAccountKey">> {
  /** Is trusted beside the cluster's own. */
  clientAuthority?: string;
  serviceRange?: ServiceRange;
}

export function install(given: Given = {}): Installation {
  const authority = createAuthority("kubernetes");
  const hosts = ["127.0.0.1", "localhost", "kubernetes"];
  const {
    serving = issue(authority, { commonName: "kube-apiserver", usage: "server", hosts }),
    serviceAccountKey = createAuthority("service-accounts").key,
    serviceRange = new ServiceRange(),
  } = given;
  const admin = issue(authority, {
    commonName: "kubernetes-admin",
    organizations: ["system:masters"],
    usage: "client",
  });
  const clientAuthority = authority.certificate + (given.clientAuthority ?? "");
  return {
    keys: { authority, serving, admin, serviceAccountKey },
    clientAuthority,
    store: bootstrapStore(new JumpingClock(), new Random(-1), clientAuthority, serviceRange),
  };
}

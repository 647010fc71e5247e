import { createSigningRequest } from "../../common/signing-requests.ts";
import { Api } from "../client/api.ts";
import { signingRequests } from "../client/built-in-types.ts";
import type { CertificateSigningRequest } from "../core/api.generated.ts";
import { type Clock, sleep } from "../core/clock.ts";
import type { Transport } from "../core/transport.ts";

const patience = { tries: 600, pause: 100 };

/** A joining node asks for a certificate, as whoever the transport is. Resolves with it and its key, in PEM. */
export async function obtainCertificate(transport: Transport, clock: Clock, node: string): Promise<string> {
  const api = new Api<CertificateSigningRequest>(transport, signingRequests);
  const { key, request } = createSigningRequest({ commonName: `system:node:${node}`, organizations: ["system:nodes"] });
  const spec = {
    request: btoa(request),
    signerName: "kubernetes.io/kube-apiserver-client-kubelet",
    usages: ["digital signature", "client auth"],
  };
  const { metadata } = await api.create({ metadata: { generateName: "node-csr-" }, spec });
  for (let tries = 0; tries < patience.tries; tries++) {
    await sleep(clock, patience.pause);
    const { certificate } = (await api.get(metadata)).status;
    if (certificate) return atob(certificate) + key;
  }
  throw new Error(`the request ${metadata.name} was not approved`);
}

import { X509Certificate } from "node:crypto";
import { valueAt } from "../../../../common/json.ts";
import { poll } from "../../../../common/polling.ts";
import { createSigningRequest, shortestLifetime } from "../../../../common/signing-requests.ts";
import { routeOf, Wire } from "../../../connection.ts";
import type { Item } from "../../../listing.ts";
import { runLabel } from "../../../target.ts";
import { userOf } from "./access.ts";
import type { Probe } from "./probe.ts";

const collection = "/apis/certificates.k8s.io/v1/certificatesigningrequests";
const patience = 3000;
const longestLifetime = 3_600_000;

async function signedCertificate({ wire, ledger, runId }: Probe, name: string, request: string): Promise<string> {
  const path = `${collection}/${name}`;
  const { metadata } = await wire.json<Item>(collection, "POST", {
    metadata: { name, labels: { [runLabel]: runId } },
    spec: {
      request: btoa(request),
      signerName: "kubernetes.io/kube-apiserver-client",
      usages: ["digital signature", "client auth"],
      expirationSeconds: shortestLifetime,
    },
  });
  ledger.created(path, metadata.uid);
  await wire.json(`${path}/approval`, "PATCH", { status: { conditions: [{ type: "Approved", status: "True" }] } });
  return poll(patience, async () => {
    const certificate = valueAt(await wire.json(path), ["status", "certificate"]);
    if (!certificate) throw new Error("not signed yet");
    return atob(String(certificate));
  }).finally(() => wire.json(path, "DELETE").catch(() => {}));
}

/** Has a certificate signed for a user without rights, before any scenario asks for one that is worth more. */
export async function probeCertificates(probe: Probe): Promise<void> {
  const { connection, deviations, runId } = probe;
  const name = `tck-${runId}-preflight`;
  const { key, request } = createSigningRequest({ commonName: name });
  const certificate = await signedCertificate(probe, name, request).catch(() => undefined);
  const own = { clientCertificate: certificate, clientKey: key };
  if (certificate === undefined)
    deviations["client-certificates"] = "the cluster signs no client certificate for this user";
  else if (Date.parse(new X509Certificate(certificate).validTo) > Date.now() + longestLifetime)
    deviations["client-certificates"] = "the cluster's signer ignores expirationSeconds";
  else if ((await userOf(new Wire({ ...routeOf(connection), ...own })).catch(() => undefined)) !== name)
    deviations["client-certificates"] = "a client certificate that the cluster signed does not reach the API server";
}

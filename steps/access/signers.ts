import { createPublicKey, type KeyObject } from "node:crypto";
import { certify, createAuthority } from "../../common/certificates.ts";
import type { JsonObject } from "../../common/json.ts";
import { readStubRequest } from "../../common/signing-requests.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import type { Placeholder } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { credentials } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { readObject } from "../objects/objects.ts";
import { Session } from "../objects/session.ts";

interface PodRequest {
  metadata: { creationTimestamp: string };
  spec: { podName: string; maxExpirationSeconds: number; stubPKCS10Request?: string; pkixPublicKey?: string };
}

// The line ends are escaped, so that the value fits between double quotes in a manifest or a table.
step("{placeholder} is the certificate of a new authority", (world, { name }: Placeholder) =>
  world.define(name, createAuthority(name).certificate.trim().replaceAll("\n", "\\n")),
);

/** The alpha version of the API has the bare key. */
function keyIn({ stubPKCS10Request, pkixPublicKey = "" }: PodRequest["spec"]): KeyObject {
  return stubPKCS10Request
    ? readStubRequest(stubPKCS10Request).publicKey
    : createPublicKey({ key: Buffer.from(pkixPublicKey, "base64"), format: "der", type: "spki" });
}

function timestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, "");
}

/** It lasts as long as the request allows, from the request's creation, which is a time by the server's clock. */
function certificateFor({ metadata, spec }: PodRequest): JsonObject {
  const notBefore = Date.parse(metadata.creationTimestamp);
  const notAfter = notBefore + spec.maxExpirationSeconds * 1000;
  const wanted = { commonName: spec.podName, usage: "client", notBefore, notAfter } as const;
  return {
    certificateChain: certify(credentials().authority, wanted, keyIn(spec)),
    notBefore: timestamp(notBefore),
    beginRefreshAt: timestamp((notBefore + notAfter) / 2),
    notAfter: timestamp(notAfter),
  };
}

/** Plays the signer of a PodCertificateRequest. `type` is that of the condition which it writes. */
export async function answerPodRequest(world: World, type: string, object: Reference): Promise<void> {
  if (type === "Approved") throw new Mistake("a PodCertificateRequest is not approved: sign it or deny it");
  const request = (await readObject(world, object)) as unknown as PodRequest;
  const lastTransitionTime = request.metadata.creationTimestamp;
  const conditions = [{ type, status: "True", reason: type, message: "", lastTransitionTime }];
  const body = { status: { conditions, ...(type === "Issued" && certificateFor(request)) } };
  const { path } = await world.state(Addresses).of({ ...object, subresource: "status" });
  await world.state(Session).act({ method: "PATCH", path, body, contentType: "application/merge-patch+json" });
}

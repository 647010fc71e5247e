import { X509Certificate } from "node:crypto";
import { issue, type Subject } from "../../common/certificates.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { createSigningRequest, shortestLifetime } from "../../common/signing-requests.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { optional, parameter } from "../language/parameters.ts";
import { listOf, record, type Shape, scalar } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { base64, credentials } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { keysOf } from "../objects/components.ts";
import { readObject } from "../objects/objects.ts";
import { Session } from "../objects/session.ts";

import { answerPodRequest } from "./signers.ts";

const day = 86_400_000;

class Applicant {
  key = "";
}

parameter("flaw", /(?: that (has expired|is not valid yet|is for servers only|another authority signed))?/, (flaw) => ({
  flaw,
}));
optional("inGroups", " in the groups {string}");
optional("toLast", ", to last {int} seconds");
parameter("verdict", /approve|deny|sign/, (verb) => ({ approve: "Approved", deny: "Denied" })[verb] ?? "Issued");

/** `/CN=jane/O=dev`, as OpenSSL writes it. */
function subjectOf(text: string): Subject {
  if (!/^(\/(CN|O)=[^/]*)+$/.test(text)) throw new Mistake(`a subject is written /CN=jane/O=dev, and this is ${text}`);
  const values = (name: string): string[] =>
    text.split("/").flatMap((part) => (part.startsWith(`${name}=`) ? part.slice(name.length + 1) : []));
  return { commonName: values("CN")[0] ?? "", organizations: values("O") };
}

export function impersonation(user: string, groups = ""): Record<string, string | string[]> {
  return { "impersonate-user": user, "impersonate-group": groups.split(", ").filter(Boolean) };
}

function become(world: World, user?: string, groups?: string): void {
  const session = world.state(Session);
  session.access = undefined;
  session.headers = user === undefined ? {} : impersonation(user, groups);
}

step("I am the user {string}{inGroups}", become);
step("I am the administrator", (world) => become(world));

step("I present the token {string}", (world, token: string) => {
  const session = world.state(Session);
  session.access ??= "carry no credentials";
  session.headers = { authorization: `Bearer ${token}` };
});

step("I present a certificate for {string}{flaw}", async (world, subject: string, { flaw }: { flaw?: string }) => {
  const authority = flaw === "another authority signed" ? credentials().stranger : (await keysOf(world)).authority;
  const notBefore = Date.now() + (flaw === "is not valid yet" ? day : -2 * day);
  const notAfter = notBefore + (flaw === "has expired" ? day : 3 * day);
  const usage = flaw === "is for servers only" ? "server" : "client";
  become(world);
  world.state(Session).access = issue(authority, { ...subjectOf(subject), usage, notBefore, notAfter });
});

step("I ask who I am", async (world) => {
  await world
    .state(Session)
    .act({ method: "POST", path: "/apis/authentication.k8s.io/v1/selfsubjectreviews", body: {} });
});

async function submit(
  world: World,
  object: Reference,
  subject: string,
  signerName: string,
  // The certificate outlives the run, and nothing can revoke it.
  expirationSeconds: number = shortestLifetime,
): Promise<void> {
  const { key, request } = createSigningRequest(subjectOf(subject));
  const spec = {
    request: base64(request),
    signerName,
    expirationSeconds,
    usages: ["digital signature", "client auth"],
  };
  world.state(Applicant).key = key;
  await world.state(Session).act({
    method: "POST",
    path: (await world.state(Addresses).of(object)).collection,
    body: { metadata: { name: object.name }, spec },
  });
}

step("I make a key and submit {object} for {string} to the signer {string}{toLast}", submit);

step("I {verdict} {object}", async (world, type: string, object: Reference) => {
  if (object.kind === "PodCertificateRequest") return answerPodRequest(world, type, object);
  if (type === "Issued") throw new Mistake("only a PodCertificateRequest can be signed");
  const { path } = await world.state(Addresses).of({ ...object, subresource: "approval" });
  const body = { status: { conditions: [{ type, status: "True" }] } };
  await world.state(Session).act({ method: "PATCH", path, body, contentType: "application/merge-patch+json" });
});

async function certificateOf(world: World, object: Reference): Promise<string> {
  const issued = valueAt(await readObject(world, object), ["status", "certificate"]);
  expectThat(issued, "a certificate", undefined);
  return atob(String(issued));
}

step("I present the certificate that {object} soon gets", async (world, object: Reference) => {
  await world.state(Session).eventually(async () => void (await certificateOf(world, object)));
  const certificate = await certificateOf(world, object);
  become(world);
  world.state(Session).access = { certificate, key: world.state(Applicant).key };
});

/** `lifetime` is in seconds. */
export const certificateShape: Shape = record("commonName lifetime", { organizations: listOf(scalar) });

export function fieldsOfCertificate({ subject, validFrom, validTo }: X509Certificate): JsonObject {
  const values = (name: string): string[] =>
    subject.split("\n").flatMap((part) => (part.startsWith(`${name}=`) ? part.slice(name.length + 1) : []));
  const lifetime = (Date.parse(validTo) - Date.parse(validFrom)) / 1000;
  return { commonName: values("CN")[0], organizations: values("O"), lifetime };
}

thing("the certificate in {object}", certificateShape, async (world, object: Reference) =>
  fieldsOfCertificate(new X509Certificate(await certificateOf(world, object))),
);

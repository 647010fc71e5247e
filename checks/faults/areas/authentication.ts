import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a bundle may repeat a certificate",
    file: "api-server/validation/trust-bundles",
    replace: ['isRepeat(bytes.toString("hex"))', "false"],
    caughtBy: "AUTHN-500",
  },
  {
    name: "a bundle's name need not be its signer's",
    file: "api-server/validation/trust-bundles",
    replace: ['bundleName(spec.signerName)("metadata.name", metadata.name)', "false"],
    caughtBy: "AUTHN-501",
  },
  {
    name: "anybody may attest",
    file: "api-server/admission/certificates",
    replace: ['await mayUseSigner(attempt.call, "attest", signerName)', "true"],
    caughtBy: "AUTHN-502",
  },
  {
    name: "a bundle is shown with its remarks",
    file: "kubelet/volumes/trust-anchors",
    replace: ['[...new Set(anchors)].sort().join("")', 'bundles.map(({ spec }) => spec.trustBundle).join("")'],
    caughtBy: "AUTHN-503",
  },
  {
    name: "two bundles' common certificate is shown twice",
    file: "kubelet/volumes/trust-anchors",
    replace: ["[...new Set(anchors)]", "anchors"],
    caughtBy: "AUTHN-504",
  },
  {
    name: "every trust bundle is optional",
    file: "kubelet/volumes/trust-anchors",
    replace: ["!source.optional", "false"],
    caughtBy: "AUTHN-505",
  },
  {
    name: "a pod may ask for 92 days",
    file: "api-server/validation/pod-certificates",
    replace: ["? 1 : 91", "? 1 : 92"],
    caughtBy: "AUTHN-510",
  },
  {
    name: "a pod starts without its certificate",
    file: "kubelet/volumes/pod-credential",
    replace: ['throw new Error("credential bundle is not issued yet");', "return [];"],
    caughtBy: "AUTHN-511",
  },
  {
    name: "a denied request can be signed",
    file: "api-server/validation/pod-certificates",
    replace: ["if (isDecided(old))", "if (false)"],
    caughtBy: "AUTHN-512",
  },
  {
    name: "the kubelet keeps userAnnotations to itself",
    file: "kubelet/volumes/pod-credential",
    replace: ["unverifiedUserAnnotations: userAnnotations,", ""],
    caughtBy: "AUTHN-513",
  },
  {
    name: "a PodCertificateRequest's spec can change",
    file: "api-server/kinds/certificates",
    replace: ['fixed("", request, old, "spec")', "false"],
    caughtBy: "AUTHN-514",
  },
  {
    name: "a token's signature is not checked",
    file: "api-server/security/service-account-tokens",
    replace: ["!isSignedBy(token, this.#signingKey())", "false"],
    caughtBy: "AUTHN-016",
  },
  {
    name: "a token never expires",
    file: "api-server/security/service-account-tokens",
    replace: ["this.#clock.now() > claims.exp * 1000 + leeway", "false"],
    caughtBy: "AUTHN-020",
  },
  {
    name: "a token is bound to a name, and not to a uid",
    file: "api-server/security/service-account-tokens",
    replace: ["uid !== bound.uid", "!uid"],
    caughtBy: "AUTHN-018",
  },
  {
    name: "any issuer will do",
    file: "api-server/security/service-account-tokens",
    replace: ["!this.#issuers.includes(claims.iss)", "false"],
    caughtBy: "AUTHN-015",
  },
  {
    name: "a bad token falls back to anonymous",
    file: "api-server/security/authentication",
    replace: ["&& token === undefined", ""],
    caughtBy: "AUTHN-027",
  },
  {
    name: "a server's certificate does for a client",
    file: "api-server/security/certificates",
    replace: ["&& forClients", ""],
    caughtBy: "AUTHN-007",
  },
  {
    name: "any authority will do",
    file: "api-server/security/certificates",
    replace: ["&& trusted.some((each) => leadsTo(each, chain))", ""],
    caughtBy: "AUTHN-006",
  },
  {
    name: "the published key has another id than tokens name",
    file: "api-server/security/issuer-discovery",
    replace: ["{ keys: [key] }", '{ keys: [{ ...key, kid: "old" }] }'],
    caughtBy: "AUTHN-100",
  },
];

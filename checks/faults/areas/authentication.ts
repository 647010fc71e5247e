import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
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

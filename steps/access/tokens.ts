import { createPrivateKey, generateKeyPairSync, type KeyPairKeyObjectResult } from "node:crypto";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { claimsOf, encodePart, signToken } from "../../common/tokens.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake, provided } from "../language/mistakes.ts";
import { list, thing } from "../language/nouns.ts";
import { parameter } from "../language/parameters.ts";
import { anything, record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { credentials, serveLocally } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Components, keysOf } from "../objects/components.ts";
import { Session } from "../objects/session.ts";

class Issuer {
  requests: JsonObject[] | undefined;
}

let issuerKeys: KeyPairKeyObjectResult | undefined;

function tokenOf(world: World): string {
  return world.placeholders.valueOf("TOKEN");
}

const forgeries: Record<string, (token: string) => string> = {
  "signed with another key": (token) => signToken(claimsOf(token) ?? {}, createPrivateKey(credentials().stranger.key)),
  "changed after signing": (token) =>
    token.replace(/\..*\./, `.${encodePart({ ...claimsOf(token), exp: 4_000_000_000 })}.`),
  "made unsigned, with alg none": (token) => `${encodePart({ alg: "none" })}.${token.split(".")[1]}.`,
};

parameter("forgery", new RegExp(Object.keys(forgeries).join("|")), (name) => name);

async function requestToken(world: World, account: Reference, spec = "{}"): Promise<void> {
  const { path } = await world.state(Addresses).of({ ...account, subresource: "token" });
  const { data } = await world.state(Session).act({ method: "POST", path, body: { spec: parseYaml(spec) } });
  world.define("TOKEN", String(valueAt(data, ["status", "token"])));
}

step("I ask for a $TOKEN of {object}( with:)", requestToken);
step("the $TOKEN is {forgery}", (world, forgery: string) =>
  world.define("TOKEN", forgeries[forgery]?.(tokenOf(world)) ?? ""),
);

step("the $TOKEN is signed again by the cluster's key, with:", async (world, claims: string) => {
  const key = createPrivateKey((await keysOf(world)).serviceAccountKey);
  world.define("TOKEN", signToken(mergePatch(claimsOf(tokenOf(world)), parseYaml(claims)) as object, key));
});

step("the $TOKEN is the one in {object}", async (world, secret: Reference) => {
  const stored = await world
    .state(Session)
    .must({ method: "GET", path: (await world.state(Addresses).of(secret)).path });
  world.define("TOKEN", atob(String(valueAt(stored, ["data", "token"]))));
});

const named = record("name uid");
const claimsShape = record("iss sub exp nbf iat jti lifetime", {
  aud: anything,
  "kubernetes.io": record("namespace warnafter", { serviceaccount: named, pod: named, secret: named, node: named }),
});

thing("the claims of the $TOKEN", claimsShape, (world) => {
  const claims = claimsOf(tokenOf(world));
  expectThat(claims, "a JSON web token", "something else");
  return { ...claims, lifetime: Number(claims?.exp) - Number(claims?.iat) };
});

step("an OIDC issuer at $ISSUER, whose authority is in the API server's file {string}", async (world, file: string) => {
  issuerKeys ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = [{ ...issuerKeys.publicKey.export({ format: "jwk" }), use: "sig", alg: "RS256" }];
  const requests: JsonObject[] = [];
  world.state(Issuer).requests = requests;
  const issuer = await serveLocally(world, "https", async ({ url, headers }, response) => {
    requests.push({ path: url, authorization: headers.authorization });
    const discovery = { issuer, jwks_uri: `${issuer}/keys`, id_token_signing_alg_values_supported: ["RS256"] };
    response.setHeader("content-type", "application/json").end(JSON.stringify(url === "/keys" ? { keys } : discovery));
  });
  world.define("ISSUER", issuer);
  world.state(Components).files[file] = credentials().authority.certificate;
});

step("the issuer makes a $TOKEN with:", (world, claims: string) => {
  if (issuerKeys === undefined) throw new Mistake("no earlier step started an issuer");
  const usual = { iss: world.placeholders.valueOf("ISSUER"), exp: Math.floor(Date.now() / 1000) + 3600 };
  world.define("TOKEN", signToken(mergePatch(usual, parseYaml(claims)) as object, issuerKeys.privateKey));
});

list("call(s) to the issuer", record("path authorization"), (world) =>
  provided(world.state(Issuer).requests, "started an issuer"),
);

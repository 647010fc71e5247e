import { createPrivateKey, generateKeyPairSync, type KeyPairKeyObjectResult } from "node:crypto";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { claimsOf, encodePart, signToken } from "../../common/tokens.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectRows } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { credentials, serveLocally } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Components, keysOf } from "../objects/components.ts";
import { Session } from "../objects/session.ts";

class Issuer {
  readonly requests: JsonObject[] = [];
}

let issuerKeys: KeyPairKeyObjectResult | undefined;

function tokenOf(world: World): string {
  return world.expand("$TOKEN");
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

step("I ask for a $TOKEN of {object}", requestToken);
step("I ask for a $TOKEN of {object} with:", requestToken);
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

step("the $TOKEN has these claims:", (world, table: Table) => {
  const claims = claimsOf(tokenOf(world));
  expectFields({ ...claims, lifetime: Number(claims?.exp) - Number(claims?.iat) }, table);
});

step("an OIDC issuer at $ISSUER, whose authority is in the API server's file {string}", async (world, file: string) => {
  issuerKeys ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = [{ ...issuerKeys.publicKey.export({ format: "jwk" }), use: "sig", alg: "RS256" }];
  const issuer = await serveLocally(world, "https", async ({ url, headers }, response) => {
    world.state(Issuer).requests.push({ path: url, authorization: headers.authorization });
    const discovery = { issuer, jwks_uri: `${issuer}/keys`, id_token_signing_alg_values_supported: ["RS256"] };
    response.setHeader("content-type", "application/json").end(JSON.stringify(url === "/keys" ? { keys } : discovery));
  });
  world.define("ISSUER", issuer);
  world.state(Components).files[file] = credentials().authority.certificate;
});

step("the issuer makes a $TOKEN with:", (world, claims: string) => {
  if (issuerKeys === undefined) throw new Error("no earlier step started an issuer");
  const usual = { iss: world.expand("$ISSUER"), exp: Math.floor(Date.now() / 1000) + 3600 };
  world.define("TOKEN", signToken(mergePatch(usual, parseYaml(claims)) as object, issuerKeys.privateKey));
});

step("the issuer has had these requests:", (world, table: Table) => expectRows(world.state(Issuer).requests, table));

import { createPublicKey, type JsonWebKey } from "node:crypto";
import { isSignedBy } from "../../common/tokens.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Session } from "../objects/session.ts";

step("the $TOKEN is signed by one of the keys in the response", (world) => {
  const token = world.placeholders.valueOf("TOKEN");
  const { kid } = JSON.parse(Buffer.from(token.replace(/\..*/s, ""), "base64url").toString());
  const keys = (world.state(Session).response.data?.keys ?? []) as JsonWebKey[];
  const candidates = keys.filter((key) => kid === undefined || key.kid === kid);
  expectThat(
    candidates.some((key) => isSignedBy(token, createPublicKey({ key, format: "jwk" }))),
    "a key that has signed the token",
    keys,
  );
});

import type { ServerContext } from "../context.ts";
import { json } from "../negotiation.ts";
import type { ApiRequest, Reply } from "../request.ts";

const keysPath = "/openid/v1/jwks";

/** What another system needs in order to verify service accounts' tokens, as OpenID Connect lays it out. */
export function serveIssuerDocument(
  { settings, authentication }: ServerContext,
  { path, headers }: ApiRequest,
): Reply | undefined {
  const key = authentication.accountTokens.publicKey();
  const reply = (document: object, mediaType: string): Reply => ({
    status: 200,
    headers: { "cache-control": "public, max-age=3600" },
    content: JSON.stringify(document),
    mediaType,
  });
  if (path === keysPath) return reply({ keys: [key] }, "application/jwk-set+json");
  if (path !== "/.well-known/openid-configuration") return undefined;
  const configuration = {
    issuer: settings.issuers[0],
    jwks_uri: `https://${headers.host}${keysPath}`,
    response_types_supported: ["id_token"],
    subject_types_supported: ["public"],
    id_token_signing_alg_values_supported: [key.alg],
  };
  return reply(configuration, json);
}

import type { JSONWebKeySet, JWTPayload } from "jose";
import { claimsOf } from "../../../common/tokens.ts";
import type { Clock } from "../../core/clock.ts";
import type { User } from "../../core/objects.ts";
import { callOut } from "../../core/outbound.ts";

/** The `--oidc-` flags, by the rest of their names. `ca-file` holds the file's text. */
export type OidcSettings = Record<string, string | undefined>;

/** Verifies an issuer's tokens with keys that it fetches once, and again when they verify nothing. */
export class OidcAuthenticator {
  readonly #settings: OidcSettings;
  readonly #clock: Clock;
  #keysUrl: string | undefined;
  #keys: JSONWebKeySet | undefined;

  constructor(settings: OidcSettings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** Nothing for a token of another issuer. Throws the reason where one of this issuer's is no good. */
  async userOf(token: string): Promise<User | undefined> {
    if (claimsOf(token)?.iss !== this.#settings["issuer-url"]) return undefined;
    const release = this.#clock.hold();
    try {
      return this.#userFrom(await this.#verify(token, this.#keys === undefined).finally(release));
    } catch (error) {
      throw new Error(`oidc: verify token: ${(error as Error).message}`);
    }
  }

  async #verify(token: string, refresh: boolean): Promise<JWTPayload> {
    const { createLocalJWKSet, jwtVerify } = await import("jose");
    const { "issuer-url": issuer = "", "client-id": audience, "signing-algs": algorithms = "RS256" } = this.#settings;
    const get = (url: string): Promise<unknown> =>
      callOut({ url, ca: this.#settings["ca-file"], seconds: 30 }, this.#clock);
    this.#keysUrl ??= (
      (await get(`${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`)) as { jwks_uri: string }
    ).jwks_uri;
    if (refresh) this.#keys = (await get(this.#keysUrl)) as JSONWebKeySet;
    const options = {
      issuer,
      audience,
      algorithms: algorithms.split(","),
      requiredClaims: ["exp"],
      currentDate: new Date(this.#clock.now()),
    };
    try {
      return (await jwtVerify(token, createLocalJWKSet(this.#keys as JSONWebKeySet), options)).payload;
    } catch (error) {
      if (refresh || !/SIGNATURE|NO_MATCHING_KEY/.test((error as { code?: string }).code ?? "")) throw error;
      return this.#verify(token, true);
    }
  }

  #userFrom(claims: JWTPayload): User {
    const {
      "username-claim": claim = "sub",
      "groups-claim": groupsClaim = "",
      "groups-prefix": groupsPrefix = "",
    } = this.#settings;
    const prefix = this.#settings["username-prefix"] ?? (claim === "email" ? "" : `${claims.iss}#`);
    const name = claims[claim];
    const groups = [claims[groupsClaim] ?? []].flat();
    if (typeof name !== "string") throw new Error(`parse username claims "${claim}": claim not present`);
    if (claim === "email" && (claims.email_verified ?? true) !== true) throw new Error("email not verified");
    return { username: (prefix === "-" ? "" : prefix) + name, groups: groups.map((group) => groupsPrefix + group) };
  }
}

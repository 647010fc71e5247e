import { messageOf } from "../../../common/errors.ts";
import type { Clock } from "../../core/clock.ts";
import type { User } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import type { Incoming } from "../request.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store.ts";
import { marked } from "./access.ts";
import { certifiedUser } from "./certificates.ts";
import { bootstrapUser } from "./listed-tokens.ts";
import { OidcAuthenticator } from "./oidc.ts";
import { type Bearer, ServiceAccountTokens } from "./service-account-tokens.ts";

/** In PEM. */
export interface Trust {
  clientAuthority: string;
  serviceAccountKey: string;
}

export interface Reviewed {
  user?: User;
  audiences?: string[];
  error?: string;
}

const anonymous: User = { username: "system:anonymous", groups: ["system:unauthenticated"] };

/** Finds out who is asking. */
export class Authentication {
  readonly accountTokens: ServiceAccountTokens;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #trust: Trust;
  readonly #oidc: OidcAuthenticator | undefined;

  constructor(store: Store, clock: Clock, settings: Settings, trust: Trust) {
    this.#store = store;
    this.#clock = clock;
    this.#settings = settings;
    this.#trust = trust;
    this.accountTokens = new ServiceAccountTokens(store, clock, settings.issuers, trust.serviceAccountKey);
    this.#oidc = settings.oidc["issuer-url"] ? new OidcAuthenticator(settings.oidc, clock) : undefined;
  }

  /** The first method that succeeds decides. Only a request with no credentials at all is anonymous. */
  async userOf({ certificates = [], headers }: Pick<Incoming, "certificates" | "headers">): Promise<User> {
    const token = /^bearer (\S+)/i.exec(headers.authorization ?? "")?.[1];
    const certified = certifiedUser(certificates, this.#trust.clientAuthority, this.#clock.now());
    const found = certified ? marked(certified) : token && (await this.review(token)).user;
    if (found) return found;
    if (this.#settings.anonymous && certificates.length === 0 && token === undefined) return anonymous;
    throw new StatusError(401, "Unauthorized", "Unauthorized");
  }

  async review(token: string, wanted: readonly string[] = this.#settings.audiences): Promise<Reviewed> {
    try {
      const bearer = await this.#bearerOf(token, wanted);
      const audiences = bearer?.audiences ?? wanted.filter((audience) => this.#settings.audiences.includes(audience));
      return bearer && audiences.length > 0
        ? { user: marked(bearer.user), audiences }
        : { error: "invalid bearer token" };
    } catch (error) {
      return { error: `[invalid bearer token, ${messageOf(error)}]` };
    }
  }

  async #bearerOf(token: string, wanted: readonly string[]): Promise<Bearer | undefined> {
    const { staticTokens, bootstrapTokens } = this.#settings;
    const listed =
      staticTokens.get(token) ?? (bootstrapTokens ? bootstrapUser(token, this.#store, this.#clock.now()) : undefined);
    const bearer = listed ? { user: listed } : this.accountTokens.bearerOf(token, wanted);
    const user = bearer ? undefined : await this.#oidc?.userOf(token);
    return user ? { user } : bearer;
  }
}

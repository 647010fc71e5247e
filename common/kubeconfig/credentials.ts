/** What proves who is asking. The certificate and the key are PEM text. */
export interface Identity {
  /** The value of the Authorization header. */
  authorization?: string;
  clientCertificate?: string;
  clientKey?: string;
  /** Milliseconds since the epoch. */
  expiresAt?: number;
}

export function isSameIdentity(one: Identity, other: Identity | undefined): boolean {
  return other !== undefined && one.authorization === other.authorization && one.clientKey === other.clientKey;
}

/** Keeps an identity until it expires or a server refuses it. Callers that ask at the same time share one renewal. */
export class Credentials {
  readonly #obtain: (refused?: Identity) => Promise<Identity>;
  readonly #clock: { now(): number };
  #latest: Promise<Identity> | undefined;

  constructor(obtain: (refused?: Identity) => Promise<Identity>, clock: { now(): number } = Date) {
    this.#obtain = obtain;
    this.#clock = clock;
  }

  async current(refused?: Identity): Promise<Identity> {
    const asked = this.#latest;
    const known = await asked?.catch(() => undefined);
    if (known && this.#clock.now() < (known.expiresAt ?? Number.POSITIVE_INFINITY) && !isSameIdentity(known, refused))
      return known;
    if (this.#latest === undefined || this.#latest === asked) this.#latest = this.#obtain(refused);
    return this.#latest;
  }
}

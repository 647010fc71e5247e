import { statSync } from "node:fs";
import { join } from "node:path";
import { ClientError } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { quote } from "../core/go-text.ts";
import { qualified } from "../core/objects.ts";
import type { Transport } from "../core/transport.ts";
import { discover, type Offered } from "./discovery.ts";
import { readCached } from "./layers.ts";

const trustedFor: number = 6 * 3_600_000;

function readFresh<T>(path: string): T | undefined {
  const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - modified < trustedFor ? readCached<T>(path) : undefined;
}

/** Maps kinds and the names that people type to resources, from discovery and its cache on disk. */
export class Mapper {
  readonly #transport: Transport;
  readonly #file: string;
  #offered: Offered[] | undefined;
  #isFresh = false;

  /** `folder` is this server's own. */
  constructor(transport: Transport, folder: string) {
    this.#transport = transport;
    this.#file = join(folder, "resources.json");
  }

  async refresh(): Promise<Offered[]> {
    this.#offered = await discover(this.#transport);
    this.#isFresh = true;
    writeWhole(this.#file, JSON.stringify(this.#offered));
    return this.#offered;
  }

  async byKind(apiVersion: string, kind: string): Promise<Offered> {
    const found = await this.#find((offered) => offered.apiVersion === apiVersion && offered.kind === kind);
    if (found !== undefined) return found;
    throw new ClientError(
      `no matches for kind ${quote(kind)} in version ${quote(apiVersion)}\nensure CRDs are installed first`,
    );
  }

  /** By plural, singular, short name or kind, with or without the group. */
  async byName(typed: string): Promise<Offered> {
    const wanted = typed.toLowerCase();
    const found = await this.#find(({ plural, singular, kind, shortNames, group }) =>
      [plural, singular, kind.toLowerCase(), ...shortNames].some(
        (name) => wanted === name || wanted === qualified(name, group),
      ),
    );
    if (found !== undefined) return found;
    throw new ClientError(`the server doesn't have a resource type ${quote(typed.split(".")[0] ?? "")}`);
  }

  /** What the cache lacks may be new on the server. */
  async #find(fits: (offered: Offered) => boolean): Promise<Offered | undefined> {
    this.#offered ??= readFresh<Offered[]>(this.#file);
    return this.#offered?.find(fits) ?? (this.#isFresh ? undefined : (await this.refresh()).find(fits));
  }
}

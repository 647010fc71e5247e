import { firstOf, numberOf, rangeOf } from "../../common/network/addresses.ts";
import type { Route } from "../../common/network/changes.ts";

/** Longest-prefix matching, with one look for each prefix length that is in use. */
export class RoutingTable {
  readonly #byLength = new Map<number, Map<number, Route>>();
  #lengths: number[] = [];

  set(route: Route): void {
    const { first, length } = rangeOf(route.to);
    if (!this.#byLength.has(length)) this.#lengths = [...this.#lengths, length].sort((a, b) => b - a);
    this.#byLength.set(length, (this.#byLength.get(length) ?? new Map()).set(first, route));
  }

  delete(to: string): void {
    const { first, length } = rangeOf(to);
    this.#byLength.get(length)?.delete(first);
  }

  lookUp(address: string): Route | undefined {
    const number = numberOf(address);
    for (const length of this.#lengths) {
      const route = this.#byLength.get(length)?.get(firstOf(number, length));
      if (route) return route;
    }
    return undefined;
  }

  list(): Route[] {
    return [...this.#byLength.values()].flatMap((routes) => [...routes.values()]);
  }
}

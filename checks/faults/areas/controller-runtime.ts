import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a bookmark does not move the version",
    file: "client/machinery/reflector",
    replace: [
      "this.#version = object.metadata.resourceVersion ?? this.#version;",
      'if (type !== "BOOKMARK") this.#version = object.metadata.resourceVersion;',
    ],
    caughtBy: "CTL-006",
  },
  {
    name: "a new list does not reveal deletes",
    file: "client/machinery/delta-queue",
    replace: ["!listed.has(keyOf(object))", "false"],
    caughtBy: "CTL-009",
  },
  {
    name: "a key is with two workers at once",
    file: "client/machinery/work-queue",
    replace: ["if (this.#working.has(key))", "if (false)"],
    caughtBy: "CTL-028",
  },
  {
    name: "the backoff does not double",
    file: "client/machinery/rate-limiter",
    replace: ["2 ** failures", "1"],
    caughtBy: "CTL-031",
  },
  {
    name: "Forget keeps the backoff",
    file: "client/machinery/rate-limiter",
    replace: ["this.#failures.delete(key);", ""],
    caughtBy: "CTL-033",
  },
  {
    name: "a late handler hears nothing of the cache",
    file: "client/machinery/informer",
    replace: ["for (const object of this.#cache.list())", "for (const object of [])"],
    caughtBy: "CTL-016",
  },
  {
    name: "a namespace's lister asks the server at each read",
    file: "client/machinery/informer",
    replace: [
      "get lister() {",
      "get lister() { if (this.#options.namespace) this.#api.list(this.#options.namespace, {}).catch(() => {});",
    ],
    caughtBy: "CTL-020",
  },
  {
    name: "a key is taken back from its worker after ten minutes",
    file: "client/machinery/work-queue",
    replace: [
      "return Promise.resolve(key);",
      "this.#clock.after(600_000, () => this.done(key)); return Promise.resolve(key);",
    ],
    caughtBy: "CTL-029",
  },
];

import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "an expired token ends the list early",
    file: "client/library",
    replace: ["return (await this.#page({ ...call, limit: undefined })).items;", "return all;"],
    caughtBy: "LIB-005",
  },
  {
    name: "a collection is deleted without its selector",
    file: "client/library",
    replace: ["{ query: selectorsOf(call) }", "{}"],
    caughtBy: "LIB-007",
  },
  {
    name: "an error loses its reason",
    file: "client/library",
    replace: ["reason: error.reason,", ""],
    caughtBy: "LIB-010",
  },
  {
    name: "any failure of the server is tried again",
    file: "client/layers",
    replace: ['String(reply.headers["retry-after"])', 'String(reply.headers["retry-after"] ?? 0)'],
    caughtBy: "LIB-014",
  },
  {
    name: "a delete's options leave its dry run out",
    file: "client/library",
    replace: ['dryRun ? ["All"] : undefined', "undefined"],
    caughtBy: "LIB-025",
  },
  {
    name: "a name is not escaped",
    file: "client/api",
    replace: ["segments.map(encodeURIComponent)", "segments.map(encodeURI)"],
    caughtBy: "LIB-030",
  },
  {
    name: "an empty name is sent",
    file: "client/library",
    replace: ["name !== undefined &&", "name &&"],
    caughtBy: "LIB-031",
  },
  {
    name: "the start of a line that is cut is dropped",
    file: "client/https-transport",
    replace: ['rest = lines.pop() ?? "";', "lines.pop();"],
    caughtBy: "LIB-051",
  },
  {
    name: "an expired watch is tried for ever",
    file: "client/machinery/resuming-watch",
    replace: ["401, 403, 410", "401, 403"],
    caughtBy: "LIB-052",
  },
  {
    name: "a watch resumes from its first version",
    file: "client/machinery/resuming-watch",
    replace: ['query.resourceVersion = object.metadata.resourceVersion ?? "";', ""],
    caughtBy: "LIB-054",
  },
  {
    name: "a candidate goes by its own duration",
    file: "client/machinery/leader-election",
    replace: ["leaseDurationSeconds * 1000", "leaseSeconds * 1000"],
    caughtBy: "LIB-062",
  },
  {
    name: "a refused claim counts as won",
    file: "client/machinery/leader-election",
    replace: ["catch(() => false)", "catch(() => true)"],
    caughtBy: "LIB-063",
  },
  {
    name: "null items are read as one item",
    file: "client/api",
    replace: ["(items ?? []).map(", "[items].flat().map("],
    caughtBy: "LIB-002",
  },
  {
    name: "a continue token is sent unescaped",
    file: "client/https-transport",
    replace: [
      "search.sort();",
      'search.sort(); search.toString = () => [...search].map((pair) => pair.join("=")).join("&");',
    ],
    caughtBy: "LIB-003",
  },
  {
    name: "a list that cannot be parsed is empty",
    file: "client/library",
    replace: [
      ".list(call.namespace, query)",
      ".list(call.namespace, query).catch((error) => error instanceof StatusError ? Promise.reject(error) : { items: [], metadata: {} })",
    ],
    caughtBy: "LIB-013",
  },
  {
    name: "a conflict is tried once more before it is reported",
    file: "client/layers",
    replace: ["const seconds =", "if (reply.status === 409) await inner.request(call); const seconds ="],
    caughtBy: "LIB-015",
  },
  {
    name: "Retry-After is read as milliseconds",
    file: "client/layers",
    replace: ["Number(seconds) * 1000", "Number(seconds)"],
    caughtBy: "LIB-016",
  },
  {
    name: "an object is put back without its version",
    file: "client/library",
    replace: ["...read.metadata,", "...read.metadata, resourceVersion: undefined,"],
    caughtBy: "LIB-021",
  },
  {
    name: "a write of the status goes to the object",
    file: "client/library",
    replace: [
      "resourcePath(resource, call, subresource)",
      'resourcePath(resource, call, subresource === "status" ? undefined : subresource)',
    ],
    caughtBy: "LIB-026",
  },
  {
    name: "a custom object is created without its spec",
    file: "client/library",
    replace: [
      "name: undefined }, { body }",
      "name: undefined }, { body: /\\..*(?<!k8s\\.io)\\//.test(call.resource.apiVersion) ? { ...body, spec: undefined } : body }",
    ],
    caughtBy: "LIB-028",
  },
  {
    name: "empty texts are left out of a write",
    file: "client/library",
    replace: [
      "body: relabelled",
      'body: JSON.parse(JSON.stringify(relabelled), (_, value) => (value === "" ? undefined : value))',
    ],
    caughtBy: "LIB-043",
  },
  {
    name: "thousandths of a CPU are written back as a fraction",
    file: "client/library",
    replace: [
      "body: relabelled",
      'body: JSON.parse(JSON.stringify(relabelled).replace(/"cpu":"(\\d+)m"/g, (_, n) => `"cpu":"` + n / 1000 + `"`))',
    ],
    caughtBy: "LIB-044",
  },
  {
    name: "proxy-url is ignored",
    file: "client/https-transport",
    replace: [
      "const { route, impersonation } = this.#endpoint;",
      "const { impersonation } = this.#endpoint, route = { ...this.#endpoint.route, proxy: undefined };",
    ],
    caughtBy: "LIB-083",
  },
  {
    name: "only the first segment of a server's path is kept",
    file: "client/https-transport",
    replace: [
      "const { route, impersonation } = this.#endpoint;",
      'const { impersonation, route: given } = this.#endpoint, route = { ...given, server: given.server.split("/", 4).join("/") };',
    ],
    caughtBy: "LIB-084",
  },
  {
    name: "the user to act as is not sent",
    file: "client/https-transport",
    replace: ["...impersonation,", ""],
    caughtBy: "LIB-085",
  },
  {
    name: "a plugin without args is not run",
    file: "../common/kubeconfig/endpoint",
    replace: ["const plugin = user.exec;", "const plugin = user.exec?.args ? user.exec : undefined;"],
    caughtBy: "LIB-086",
  },
  {
    name: "a token's file is read only once",
    file: "../common/kubeconfig/endpoint",
    replace: ["clock.now() + tokenFileLifetime", "Infinity"],
    caughtBy: "LIB-082",
  },
  {
    name: "a zero and a false are left out of what is put back",
    file: "client/library",
    replace: [
      "{ body: relabelled }",
      "{ body: JSON.parse(JSON.stringify(relabelled, (_, value) => value || undefined)) }",
    ],
    caughtBy: "LIB-041",
  },
];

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
];

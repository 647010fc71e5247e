import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the last file's current-context wins",
    file: "client/kubeconfig/files",
    replace: [".find(Boolean)", ".findLast(Boolean)"],
    caughtBy: "CFG-012",
  },
  {
    name: "a name in two files is an error",
    file: "client/kubeconfig/files",
    replace: ["if (!entries.has(item.name))", 'if (entries.has(item.name)) throw new Error("duplicate"); else'],
    caughtBy: "CFG-008",
  },
  {
    name: "only the first file can set the current-context",
    file: "client/kubeconfig/files",
    replace: [".find(Boolean)", ".at(0)"],
    caughtBy: "CFG-013",
  },
  {
    name: "relative paths start at the working directory",
    file: "client/kubeconfig/files",
    replace: ["resolve(dirname(file.path), path)", "resolve(path)"],
    caughtBy: "CFG-025",
  },
  {
    name: "the server's certificate is not checked",
    file: "client/kubeconfig/endpoint",
    replace: ["rejectUnauthorized: !skipsChecks", "rejectUnauthorized: false"],
    caughtBy: "CFG-018",
  },
  {
    name: "the token is sent without TLS",
    file: "client/kubeconfig/endpoint",
    replace: ['!server.startsWith("https://")', "false"],
    caughtBy: "CFG-028",
  },
];

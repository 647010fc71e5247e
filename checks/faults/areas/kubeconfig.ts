import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the last file's current-context wins",
    file: "../common/kubeconfig/files",
    replace: [".find(Boolean)", ".findLast(Boolean)"],
    caughtBy: "CFG-012",
  },
  {
    name: "a name in two files is an error",
    file: "../common/kubeconfig/files",
    replace: ["if (!entries.has(item.name))", 'if (entries.has(item.name)) throw new Error("duplicate"); else'],
    caughtBy: "CFG-008",
  },
  {
    name: "only the first file can set the current-context",
    file: "../common/kubeconfig/files",
    replace: [".find(Boolean)", ".at(0)"],
    caughtBy: "CFG-013",
  },
  {
    name: "relative paths start at the working directory",
    file: "../common/kubeconfig/files",
    replace: ["resolve(dirname(file.path), path)", "resolve(path)"],
    caughtBy: "CFG-025",
  },
  {
    name: "the server's certificate is not checked",
    file: "../common/kubeconfig/endpoint",
    replace: ["insecureSkipTlsVerify: skipsChecks", "insecureSkipTlsVerify: true"],
    caughtBy: "CFG-018",
  },
  {
    name: "the token is sent without TLS",
    file: "../common/kubeconfig/endpoint",
    replace: ["isSecure ? user : {}", "user"],
    caughtBy: "CFG-028",
  },
];

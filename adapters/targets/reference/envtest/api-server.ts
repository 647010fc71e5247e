// The reference, started with kube-apiserver's command line.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { messageOf } from "../../../../common/errors.ts";
import { readText } from "../../../../common/files.ts";
import { settingsOf } from "../../../../reference-impl/api-server/settings.ts";
import { ReferenceCluster } from "../../../../reference-impl/cluster.ts";
import { install } from "../../../../reference-impl/installation.ts";
import { addNodes } from "../nodes.ts";
import { additionsIn, additionsVariable } from "./additions.ts";

/** The flags that say where the server stands, and not how it behaves. The last ones mean nothing to the reference. */
const placing = [
  ...["cert-dir", "tls-cert-file", "tls-private-key-file", "client-ca-file", "secure-port"],
  ...["service-account-signing-key-file", "service-account-key-file"],
  ...["bind-address", "advertise-address", "etcd-servers", "profiling", "v"],
];

function nameOf(flag: string): string {
  return flag.replace(/^-+|=.*/gs, "");
}

async function serve(flags: string[]): Promise<void> {
  const given = new Map(flags.map((flag) => [nameOf(flag), flag.replace(/^[^=]*=/, "")]));
  const read = (name: string, usual?: string): string => {
    const path = given.get(name) ?? (usual && join(given.get("cert-dir") ?? ".", usual));
    if (path === undefined) throw new Error(`--${name} is required`);
    return readText(path);
  };
  const added = additionsIn(process.env[additionsVariable] ?? "");
  const settings = settingsOf(flags.filter((flag) => !placing.includes(nameOf(flag))));
  const installation = install({
    serving: {
      certificate: read("tls-cert-file", "apiserver.crt"),
      key: read("tls-private-key-file", "apiserver.key"),
    },
    clientAuthority: given.has("client-ca-file") ? read("client-ca-file") : undefined,
    serviceAccountKey: read("service-account-signing-key-file"),
    serviceRange: settings.serviceRange,
  });
  const runsPods = added.includes("pods");
  // envtest asks for RBAC alone, which would refuse the kubelets.
  if (runsPods && !settings.authorizationModes.includes("Node")) settings.authorizationModes.unshift("Node");
  const reference = new ReferenceCluster(randomInt(2 ** 47), settings, undefined, installation);
  await reference.start(runsPods ? "all" : undefined);
  if (runsPods) await addNodes(reference, 2);
  else for (const set of added) if (set !== "pods") await reference.startControllers(set);
  await reference.listen(Number(given.get("secure-port") ?? 6443));
}

await serve(process.argv.slice(2)).catch((error) => {
  process.stderr.write(`kube-apiserver of kube-tck: ${messageOf(error)}\n`);
  process.exit(1);
});

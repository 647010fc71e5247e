import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Wire } from "../../adapters/connection.ts";
import { Daemon } from "../../adapters/targets/upstream/daemon.ts";
import { ownAssets } from "../../checks/envtest/assets.ts";
import { createAuthority, issue } from "../../common/certificates.ts";
import { Scratch } from "../../common/files.ts";
import { freePort } from "../../common/ports.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

/** Starts the folder's kube-apiserver with the flags that envtest gives it. */
async function start(added, ...more) {
  const [authority, users] = [createAuthority("servers"), createAuthority("users")];
  const serving = issue(authority, { commonName: "server", usage: "server", hosts: ["127.0.0.1"] });
  const admin = issue(users, { commonName: "admin", organizations: ["system:masters"], usage: "client" });
  scratch.write({
    "apiserver.crt": serving.certificate,
    "apiserver.key": serving.key,
    "users.crt": users.certificate,
    "sa.key": authority.key,
  });
  const port = await freePort();
  const flags = [
    ...["--cert-dir=.", `--secure-port=${port}`, "--client-ca-file=users.crt", "--etcd-servers=http://127.0.0.1:1"],
    ...[
      "--service-account-signing-key-file=sa.key",
      "--service-cluster-ip-range=10.0.0.0/24",
      "--authorization-mode=RBAC",
    ],
  ];
  const daemon = new Daemon(
    `${await ownAssets(scratch, `--with=${added}`)}/kube-apiserver`,
    [...flags, ...more],
    scratch.path,
  );
  const wire = new Wire({
    server: `https://127.0.0.1:${port}`,
    certificateAuthority: authority.certificate,
    clientCertificate: admin.certificate,
    clientKey: admin.key,
  });
  onTestFinished(() => daemon.stop().then(() => wire.close()));
  const headers = { "content-type": "application/json" };
  const send = async (method, path, body) =>
    JSON.parse(await text(await wire.open({ method, path: `/api/v1/${path}`, headers, body: JSON.stringify(body) })));
  await daemon.until(() => send("GET", "namespaces"));
  return {
    send,
    soon: (path, wanted) => daemon.until(async () => expect(await send("GET", path)).toMatchObject(wanted)),
  };
}

test("the server takes envtest's keys and its range of addresses, and runs no controller", async () => {
  const { send } = await start("");
  expect((await send("GET", "namespaces/default/services/kubernetes")).spec.clusterIP).toBe("10.0.0.1");
  const service = await send("POST", "namespaces/default/services", {
    metadata: { name: "a" },
    spec: { ports: [{ port: 1 }] },
  });
  expect(service.spec.clusterIP).toMatch(/^10\.0\.0\.\d+$/);
  expect((await send("GET", "serviceaccounts")).items).toEqual([]);
});

test("garbage is collected and namespaces go, where that is asked for", async () => {
  const { send, soon } = await start("garbage-collection,namespaces");
  const ownerReferences = [{ apiVersion: "v1", kind: "Secret", name: "gone", uid: "1" }];
  expect(await send("POST", "namespaces/default/secrets", { metadata: { name: "a", ownerReferences } })).toMatchObject({
    kind: "Secret",
  });
  await soon("namespaces/default/secrets/a", { code: 404 });
  await send("POST", "namespaces", { metadata: { name: "a" } });
  expect(await send("DELETE", "namespaces/a")).toMatchObject({ status: { phase: "Terminating" } });
  await soon("namespaces/a", { code: 404 });
});

test("pods run, where that is asked for", async () => {
  const { send, soon } = await start("pods", "--disable-admission-plugins=ServiceAccount");
  await send("POST", "namespaces/default/pods", {
    metadata: { name: "a" },
    spec: { containers: [{ name: "a", image: "a" }] },
  });
  await soon("namespaces/default/pods/a", { status: { phase: "Running" } });
});

test("a flag that the reference lacks is refused by name", () =>
  expect(start("", "--encryption-provider-config=a")).rejects.toThrow("--encryption-provider-config"));

test("a folder of real programs is left alone", async () => {
  scratch.write({ "assets/etcd": "real" });
  await expect(ownAssets(scratch)).rejects.toThrow("is not one of ours");
  expect(readFileSync(scratch.pathOf("assets/etcd"), "utf8")).toBe("real");
});

import { expect, test, vi } from "vitest";
import { endpointOf } from "./endpoint.ts";

// The folder of a pod's account is fixed, and a test may not write there.
vi.mock("node:fs", async (original) => {
  const files = { token: "pod-token\n", "ca.crt": "authority", namespace: "team" };
  const contentAt = (path) => files[path.replace("/var/run/secrets/kubernetes.io/serviceaccount/", "")];
  return { ...(await original()), existsSync: (path) => contentAt(path) !== undefined, readFileSync: contentAt };
});

test("without a kubeconfig, a pod's account and variables name the cluster", async () => {
  const variables = { KUBERNETES_SERVICE_HOST: "2001:db8::1", KUBERNETES_SERVICE_PORT: "443" };
  const endpoint = endpointOf({ flags: {}, variables, directory: "/" });
  expect(endpoint).toMatchObject({
    origin: "pod",
    namespace: "team",
    route: { server: "https://[2001:db8::1]:443", certificateAuthority: "authority" },
  });
  expect(await endpoint.credentials.current()).toMatchObject({ authorization: "Bearer pod-token" });
  expect(endpointOf({ flags: {}, variables: {}, directory: "/" }).origin).toBe("default");
});

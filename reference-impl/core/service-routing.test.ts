import { expect, test } from "vitest";
import { hostBehind } from "./service-routing.ts";

const place = { namespace: "a", name: "b", port: 443 };
const inCluster = { type: "ClusterIP", clusterIP: "10.96.0.7", ports: [{ port: 443 }] };

test("an ExternalName gives its host", () => {
  expect(hostBehind(place, { spec: { type: "ExternalName", externalName: "localhost." } })).toBe("localhost");
});

test.each([
  [inCluster, "connection refused"],
  [{ ...inCluster, type: "NodePort" }, "connection refused"],
  [{ ...inCluster, type: "LoadBalancer" }, "connection refused"],
  [{ ...inCluster, clusterIP: "None" }, 'ClusterIP "None"'],
  [{ ...inCluster, ports: [{ port: 80 }] }, "no service port 443"],
])("a Service with %j gives no host to dial", (spec, reason) => {
  expect(() => hostBehind(place, { spec })).toThrow(reason);
});

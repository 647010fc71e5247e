import { Wire } from "../../adapters/connection.ts";
import { ControlPlane } from "../../adapters/targets/upstream/control-plane.ts";
import { poll } from "../../common/polling.ts";
import { kubeProgram } from "../../common/programs.ts";
import { describeApi } from "./describe.ts";
import { describeNewerKinds } from "./newer.ts";

const plane = new ControlPlane();
try {
  const beta = [
    "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
    "--feature-gates=MutatingAdmissionPolicy=true",
  ];
  await plane.start({ apiServerFlags: beta, controllers: "all" });
  const wire = new Wire(plane.address.connection);
  // The controller manager fills in the roles that aggregate others.
  await poll(30_000, async () => {
    const { rules } = await wire.json<{ rules: unknown[] | null }>(
      "/apis/rbac.authorization.k8s.io/v1/clusterroles/admin",
    );
    if (!JSON.stringify(rules).includes("controllerrevisions"))
      throw new Error("the role admin has not been aggregated");
  });
  await describeApi((path) => wire.json(path), kubeProgram("kube-apiserver"));
  wire.close();
  describeNewerKinds();
} finally {
  await plane.stop();
}

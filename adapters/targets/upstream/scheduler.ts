import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { freePort } from "../../../common/ports.ts";
import { kubeProgram } from "../../../common/programs.ts";
import { Wire } from "../../connection.ts";
import type { RunningScheduler, SchedulerSetup } from "../../target.ts";
import type { PlaneAddress } from "./control-plane.ts";
import { Daemon } from "./daemon.ts";

/** A real kube-scheduler for a control plane that has none. */
export async function startScheduler(
  { connection, folder }: PlaneAddress,
  { configuration, flags }: SchedulerSetup,
): Promise<RunningScheduler & { stop(): Promise<void> }> {
  const port = await freePort();
  const whole = {
    apiVersion: "kubescheduler.config.k8s.io/v1",
    kind: "KubeSchedulerConfiguration",
    ...configuration,
    leaderElection: { leaderElect: false },
    clientConnection: { kubeconfig: "pki/kubeconfig", qps: 100_000, burst: 100_000 },
  };
  writeFileSync(join(folder, "scheduler.json"), JSON.stringify(whole));
  const serving = [
    `--secure-port=${port}`,
    "--bind-address=127.0.0.1",
    "--tls-cert-file=pki/serving.crt",
    "--tls-private-key-file=pki/serving.key",
  ];
  const args = ["--config=scheduler.json", ...serving, "--authorization-always-allow-paths=/readyz,/metrics", ...flags];
  const daemon = new Daemon(kubeProgram("kube-scheduler"), args, folder);
  const wire = new Wire({ server: `https://127.0.0.1:${port}`, certificateAuthority: connection.certificateAuthority });
  const stop = (): Promise<void> => daemon.stop().finally(() => wire.close());
  await daemon.until(() => wire.json("/readyz")).catch((error) => stop().then(() => Promise.reject(error)));
  return { metrics: async () => text(await wire.open({ path: "/metrics" })), stop };
}

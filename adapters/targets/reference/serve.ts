import { randomInt } from "node:crypto";
import { settingsOf } from "../../../reference-impl/api-server/settings.ts";
import { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import type { ControllerSet } from "../../../reference-impl/controllers/index.ts";
import { install } from "../../../reference-impl/installation.ts";
import type { Connection, SimulatedTime } from "../../target.ts";
import { addNodes } from "./nodes.ts";

/** Starts the cluster, and returns its administrator's way in. */
export async function connect(
  reference: ReferenceCluster,
  server: string,
  controllers: ControllerSet | undefined,
  nodes = 0,
): Promise<Connection> {
  const { authority, admin } = reference.keys;
  await reference.start(controllers);
  await addNodes(reference, nodes);
  return {
    server,
    certificateAuthority: authority.certificate,
    clientCertificate: admin.certificate,
    clientKey: admin.key,
  };
}

export interface ServeOptions {
  controllers: ControllerSet;
  port?: number;
  nodes?: number;
  apiserverFlag?: string[];
}

export async function serveReference({
  controllers,
  port,
  apiserverFlag,
  nodes = controllers === "all" ? 2 : 0,
}: ServeOptions): Promise<{ connection: Connection; time: SimulatedTime; stop(): Promise<void> }> {
  const settings = settingsOf(apiserverFlag);
  const installation = install({ serviceRange: settings.serviceRange });
  const reference = new ReferenceCluster(randomInt(2 ** 47), settings, undefined, installation);
  return {
    connection: await connect(reference, await reference.listen(port), controllers, nodes),
    time: reference.clock,
    stop: () => reference.stop(),
  };
}

import { randomInt } from "node:crypto";
import { simulatedMinor } from "../../../common/versions.ts";
import { settingsOf } from "../../../reference-impl/api-server/settings.ts";
import { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import type { ControllerSet } from "../../../reference-impl/controllers/index.ts";
import { noStandIns, type StandIns } from "../../../reference-impl/core/stand-ins.ts";
import { install } from "../../../reference-impl/installation.ts";
import { readParts, type ServeConfiguration } from "../../../reference-impl/stand-ins/configuration.ts";
import type { Connection, SimulatedTime } from "../../target.ts";
import { furnishForCharts } from "./charts-preset.ts";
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
  /** Such as `1.36`. */
  kubernetesVersion?: string;
  apiserverFlag?: string[];
  /** With `charts`, charts work without their images. */
  preset?: "charts";
  /** What the containers of certain images do, or the path of a file that says so. */
  config?: string | ServeConfiguration;
}

function standInsOf({ preset, config, controllers }: ServeOptions): StandIns {
  if (preset !== undefined && preset !== "charts") throw new Error(`there is no preset "${preset}": choose charts`);
  if (preset && controllers !== "all") throw new Error("the preset for charts needs all controllers");
  return { isLenient: preset === "charts", partOf: config === undefined ? noStandIns.partOf : readParts(config) };
}

export async function serveReference(
  options: ServeOptions,
): Promise<{ connection: Connection; time: SimulatedTime; stop(): Promise<void> }> {
  const { controllers, port, apiserverFlag, nodes } = options;
  const standIns = standInsOf(options);
  const settings = { ...settingsOf(apiserverFlag, ".", simulatedMinor(options.kubernetesVersion)), standIns };
  const installation = install({ serviceRange: settings.serviceRange });
  const reference = new ReferenceCluster(randomInt(2 ** 47), settings, undefined, installation);
  const connection = await connect(reference, await reference.listen(port), controllers);
  if (standIns.isLenient) await furnishForCharts(reference, standIns, nodes);
  else await addNodes(reference, nodes ?? (controllers === "all" ? 2 : 0), { standIns });
  return { connection, time: reference.clock, stop: () => reference.stop() };
}

import type { JsonObject } from "../../../common/json.ts";
import { gitVersion } from "../../../common/versions.ts";
import type { Service } from "../../core/api.generated.ts";
import { Api, send } from "../api.ts";
import { services } from "../built-in-types.ts";
import type { Session } from "../session.ts";
import type { Report } from "./handle.ts";

export async function version(session: Session, _: unknown, report: Report): Promise<void> {
  const serverVersion = await send<JsonObject>(session.restClient(), { method: "GET", path: "/version" });
  report.objects.push({ clientVersion: { gitVersion: gitVersion() }, serverVersion });
  report.text = `Client Version: ${gitVersion()}\nServer Version: ${serverVersion.gitVersion}\n`;
}

/** The server's address, and the way through its proxy to each Service that is labelled as a part of the cluster. */
export async function clusterInfo(session: Session, _: unknown, report: Report): Promise<void> {
  const { server } = session.endpoint.route;
  const namespace = session.surroundings.flags.namespace ?? "kube-system";
  const labelSelector = "kubernetes.io/cluster-service=true";
  const { items } = await new Api<Service>(session.restClient(), services).list(namespace, { labelSelector });
  const lines = items.map(({ metadata: { name, labels }, spec }) => {
    const place = [name, spec.ports?.[0]?.name].filter(Boolean).join(":");
    return `${labels?.["kubernetes.io/name"] ?? name} is running at ${server}/api/v1/namespaces/${namespace}/services/${place}/proxy\n`;
  });
  report.text = `Kubernetes control plane is running at ${server}\n${lines.join("")}`;
}

import { X509Certificate } from "node:crypto";
import { Listener } from "../../../reference-impl/api-server/http/listener.ts";
import type { Keys } from "../../../reference-impl/installation.ts";
import { shortcuts } from "../../shortcuts.ts";

/** Ports that earlier scenarios have left. Their connections are still open, which saves the next one a handshake. */
const spare: Listener[] = [];

/** Unless it is to be reached over TLS, the steps' requests get to it within the process. */
export async function takePort({ serving, authority, admin }: Keys, isOverTls = false): Promise<Listener> {
  const known = spare.pop();
  if (known) return known;
  const port = await Listener.open(serving);
  const certificates = [new X509Certificate(admin.certificate)];
  if (!isOverTls)
    shortcuts.set(port.url, {
      certificateAuthority: authority.certificate,
      clientCertificate: admin.certificate,
      send: (call, hasCertificate) => port.call(call, hasCertificate ? certificates : []),
    });
  return port;
}

export function leavePort(port: Listener): void {
  spare.push(port);
}

export async function closePorts(): Promise<void> {
  for (const { url } of spare) shortcuts.delete(url);
  await Promise.all(spare.splice(0).map((port) => port.close()));
}

import type { JsonObject } from "../../common/json.ts";
import { step } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { base64, credentials, serveLocally } from "../local-servers.ts";
import { createAll } from "./manifests.ts";

type Handler = Parameters<typeof serveLocally>[2];

/** The `clientConfig` by which an API server reaches a path of one of the scenario's servers. */
export type ClientConfigOf = (path: string) => JsonObject;

class WebhookRoute {
  service: string | undefined;
}

export function authorityBundle(): string {
  return base64(credentials().authority.certificate);
}

export async function leadToLoopback(world: World, name: string): Promise<void> {
  const spec = { type: "ExternalName", externalName: "localhost" };
  await createAll(world, [{ kind: "Service", metadata: { name }, spec }]);
}

/** A Service that leads to loopback, and a server there whose certificate is for the Service's name. Returns the port. */
export async function serveBehindService(world: World, name: string, handle: Handler): Promise<number> {
  const url = await serveLocally(world, "https", handle, world.expand(`${name}.$NAMESPACE.svc`));
  await leadToLoopback(world, name);
  return Number(new URL(url).port);
}

/** Starts a webhook's server: at a URL, or behind the Service that an earlier step has named. */
export async function serveWebhooks(world: World, handle: Handler): Promise<ClientConfigOf> {
  const { service: name } = world.state(WebhookRoute);
  const caBundle = authorityBundle();
  if (name === undefined) {
    const url = await serveLocally(world, "https", handle);
    world.define("WEBHOOK_CERTIFICATE", base64(credentials().server.certificate));
    return (path) => ({ url: url + path, caBundle });
  }
  const port = await serveBehindService(world, name, handle);
  return (path) => ({ service: { namespace: world.expand("$NAMESPACE"), name, port, path }, caBundle });
}

step("webhooks are reached through Service {string}", (world, name: string) => {
  world.state(WebhookRoute).service = name;
});

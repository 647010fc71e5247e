import { callbacks } from "../../adapters/abilities/callbacks.ts";
import { issue } from "../../common/certificates.ts";
import { clone, isObject, type JsonObject, valueAt } from "../../common/json.ts";
import { freePort } from "../../common/ports.ts";
import { Workspace } from "../client/workspace.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { optional } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { credentials } from "../local-servers.ts";
import { authorityBundle, leadToLoopback } from "../objects/backends.ts";
import { Session } from "../objects/session.ts";

/** Where controller-runtime looks for its certificate, under `TMPDIR`. */
const certificateFolder = "~/tmp/k8s-webhook-server/serving-certs";

/** The admission webhooks or the conversion webhook of an object, where a Service is named for them. */
function hooksIn(object: unknown): JsonObject[] {
  return [valueAt(object, ["webhooks"]), valueAt(object, ["spec", "conversion", "webhook"])]
    .flat()
    .filter(isObject)
    .filter((hook) => serviceNameOf(hook) !== undefined);
}

function serviceNameOf(hook: JsonObject): string | undefined {
  return valueAt(hook, ["clientConfig", "service", "name"]) as string | undefined;
}

/** The Services that lead to the scenario's program. */
export class ProgramServices {
  /** By the Service's name, the program's port. */
  readonly ports = new Map<string, number>();
  /** The Services that the objects so far have named. */
  readonly named = new Set<string>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    world.state(Session).intercept(async (request) => {
      const hooks = hooksIn(request.body);
      for (const hook of hooks) this.named.add(serviceNameOf(hook) ?? "");
      if (!hooks.some((hook) => this.ports.has(serviceNameOf(hook) ?? ""))) return request;
      const body = clone(request.body);
      for (const hook of hooksIn(body)) this.#lead(hook);
      return { ...request, body };
    });
  }

  #lead(hook: JsonObject): void {
    const port = this.ports.get(serviceNameOf(hook) ?? "");
    if (port === undefined) return;
    const config = hook.clientConfig as JsonObject;
    const [namespace, other] = ["$NAMESPACE", "$OTHER_NAMESPACE"].map((name) => this.#world.expand(name));
    Object.assign(config, { service: { ...(config.service as JsonObject), namespace, port } });
    // A program that makes its own certificate also writes its own authority.
    if (!atob(String(config.caBundle ?? "")).includes("CERTIFICATE")) config.caBundle = authorityBundle();
    if (hook.name === undefined) return;
    // Other people's requests must not depend on this program.
    const selector = (hook.namespaceSelector ?? {}) as { matchExpressions?: JsonObject[] };
    const own = { key: "kubernetes.io/metadata.name", operator: "In", values: [namespace, other] };
    const others = (selector.matchExpressions ?? []).filter((each) => JSON.stringify(each) !== JSON.stringify(own));
    hook.namespaceSelector = { ...selector, matchExpressions: [...others, own] };
  }
}

optional("atPort", " at port {int}");

step("Service {string} leads to the program{atPort}", async (world, name: string, fixed?: number) => {
  if (!world.stage.target.capabilities.includes("callbacks"))
    world.skip("callbacks", `the target lacks callbacks: ${callbacks.callbacks}`);
  const services = world.state(ProgramServices);
  if (services.named.has(name))
    throw new Mistake(`this step must come before the objects that name the Service ${name}`);
  const port = fixed ?? (await freePort());
  services.ports.set(name, port);
  await leadToLoopback(world, name);
  const hosts = [...services.ports.keys()].map((each) => world.expand(`${each}.$NAMESPACE.svc`));
  const { certificate, key } = issue(credentials().authority, { commonName: "program", usage: "server", hosts });
  const workspace = world.state(Workspace);
  workspace.write(`${certificateFolder}/tls.crt`, certificate);
  workspace.write(`${certificateFolder}/tls.key`, key, 0o600);
  workspace.variables.TMPDIR = workspace.pathOf("~/tmp");
  world.define("WEBHOOK_PORT", String(port));
  world.define("WEBHOOK_CERTS", workspace.pathOf(certificateFolder));
});

import type { ComponentStatus } from "../../core/api.generated.ts";
import type { Call } from "../context.ts";
import { negotiate } from "../negotiation.ts";
import { missing } from "../refusals.ts";
import type { Reply } from "../request.ts";
import { Presenter } from "../verbs/presentation.ts";

/** The components run in the server's own process, so they are up whenever it answers. */
export function listComponents(call: Call): Reply {
  const { request, resource } = call;
  const presenter = new Presenter(call, negotiate(request.headers.accept));
  const conditions = [{ type: "Healthy", status: "True", message: "ok" }];
  const items = ["controller-manager", "etcd-0"].map(
    (name) => resource.decode({ metadata: { name }, conditions }).object as ComponentStatus,
  );
  if (request.verb === "list") return { status: 200, object: presenter.page({ items, metadata: {} }) };
  const found = items.find(({ metadata }) => metadata.name === request.name);
  if (found === undefined) throw missing(resource, request.name);
  return { status: 200, object: presenter.one(found) };
}

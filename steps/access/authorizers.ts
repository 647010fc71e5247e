import { json } from "node:stream/consumers";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { credentials, serveLocally } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Components } from "../objects/components.ts";
import { createAll } from "../objects/requests.ts";

class AuthorizationWebhook {
  readonly reviews: JsonObject[] = [];
}

async function create(world: World, { kind, name, namespace }: Reference, rest: JsonObject): Promise<void> {
  const { apiVersion } = await world.state(Addresses).typeOf(kind);
  await createAll(world, [{ apiVersion, kind, metadata: { name, namespace }, ...rest }]);
}

step("{object} has these rules:", (world, role: Reference, table: Table) => {
  const rules = table.hashes().map((row) => {
    const lists = Object.entries(row).flatMap(([field, cell]) => (cell ? [[field, cell.split(", ")]] : []));
    return { ...(row.resources && { apiGroups: [""] }), ...Object.fromEntries(lists) };
  });
  return create(world, role, { rules });
});

step("{object} gives {object} to {object}", (world, binding: Reference, role: Reference, { kind, name }: Reference) => {
  const namespace = kind === "ServiceAccount" ? world.expand("$NAMESPACE") : undefined;
  return create(world, binding, {
    roleRef: { kind: role.kind, name: role.name },
    subjects: [{ kind, name, namespace }],
  });
});

step(
  "the API server's file {string} names an authorization webhook that answers:",
  async (world, file: string, table: Table) => {
    const server = await serveLocally(world, "https", async (request, response) => {
      const review = (await json(request)) as JsonObject;
      world.state(AuthorizationWebhook).reviews.push(review);
      const status = parseYaml(
        table.hashes().find(({ user }) => user === valueAt(review, ["spec", "user"]))?.status ?? "{allowed: false}",
      );
      if (typeof status === "number") response.writeHead(status).end();
      else response.setHeader("content-type", "application/json").end(JSON.stringify({ ...review, status }));
    });
    world.state(Components).files[file] = kubeconfigOf(
      { server, certificateAuthority: credentials().authority.certificate },
      "webhook",
    );
  },
);

step("the authorization webhook was asked:", (world, table: Table) =>
  expectRows(world.state(AuthorizationWebhook).reviews, table),
);

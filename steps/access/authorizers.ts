import { json } from "node:stream/consumers";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { ofKind } from "../language/shapes.ts";
import { columns, filled, free, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { credentials, serveLocally } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Components } from "../objects/components.ts";
import { createAll } from "../objects/manifests.ts";
import { checkSentFields } from "../objects/sent-fields.ts";

class AuthorizationWebhook {
  reviews: JsonObject[] | undefined;
}

async function create(world: World, { kind, name, namespace }: Reference, rest: JsonObject): Promise<void> {
  const { apiVersion } = await world.state(Addresses).typeOf(kind);
  await createAll(world, [{ apiVersion, kind, metadata: { name, namespace }, ...rest }]);
}

const ruleTable = columns({
  verbs: free,
  "apiGroups?": free,
  "resources?": free,
  "resourceNames?": free,
  "nonResourceURLs?": free,
});

step("{object} has these rules:", ruleTable, (world, role: Reference, table: Table) => {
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
  columns({ user: filled, status: filled }),
  async (world, file: string, table: Table) => {
    const reviews: JsonObject[] = [];
    world.state(AuthorizationWebhook).reviews = reviews;
    for (const { status = "" } of table.hashes())
      await checkSentFields(
        world,
        parseYaml(status),
        ofKind("authorization.k8s.io/v1", "SubjectAccessReview", "status"),
      );
    const server = await serveLocally(world, "https", async (request, response) => {
      const review = (await json(request)) as JsonObject;
      reviews.push(review);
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

list("call(s) to the authorization webhook", ofKind("authorization.k8s.io/v1", "SubjectAccessReview"), (world) =>
  provided(world.state(AuthorizationWebhook).reviews, "started an authorization webhook"),
);

import { isObject, type JsonObject, member } from "../json.ts";

/** The types of the members that the client reads. A list has the type of its items, and null fits anything. */
type Layout = "string" | "boolean" | Layout[] | { [member: string]: Layout };

const anyMember = "*";

function texts(...names: string[]): Record<string, Layout> {
  return Object.fromEntries(names.map((name) => [name, "string"]));
}

const plugin: Layout = {
  ...texts("apiVersion", "command", "interactiveMode", "installHint"),
  args: ["string"],
  env: [texts("name", "value")],
};
const layout: Layout = {
  "current-context": "string",
  clusters: [
    {
      name: "string",
      cluster: {
        ...texts("server", "certificate-authority", "certificate-authority-data", "tls-server-name", "proxy-url"),
        extensions: [{ name: "string" }],
        "insecure-skip-tls-verify": "boolean",
      },
    },
  ],
  users: [
    {
      name: "string",
      user: {
        ...texts(
          "client-certificate",
          "client-certificate-data",
          "client-key",
          "client-key-data",
          "token",
          "tokenFile",
          "username",
          "password",
          "as",
          "as-uid",
        ),
        "as-groups": ["string"],
        "as-user-extra": { [anyMember]: ["string"] },
        "auth-provider": { config: { [anyMember]: "string" } },
        exec: plugin,
      },
    },
  ],
  contexts: [{ name: "string", context: texts("cluster", "user", "namespace") }],
};

/** Returns the value with an empty item in place of a null one. */
function checked(value: unknown, wanted: Layout, path: string): unknown {
  if (value === null || value === undefined) return value;
  const type = typeof wanted === "string" ? wanted : Array.isArray(wanted) ? "list" : "mapping";
  if (type !== (Array.isArray(value) ? "list" : isObject(value) ? "mapping" : typeof value))
    throw new Error(`${path.slice(1) || "the file"} is not a ${type}`);
  if (typeof wanted === "string") return value;
  if (Array.isArray(wanted)) {
    const [item = "string"] = wanted;
    return (value as unknown[]).map((each, index) =>
      checked(each ?? (item === "string" ? "" : {}), item, `${path}[${index}]`),
    );
  }
  const members = Object.entries(value).map(([key, each]) => {
    const own = member(wanted, key) ?? wanted[anyMember];
    return [key, own ? checked(each, own, `${path}.${key}`) : each];
  });
  return Object.fromEntries(members);
}

/** Throws where a member of a kubeconfig has the wrong type. */
export function checkedKubeconfig(content: unknown): JsonObject {
  return checked(content ?? {}, layout, "") as JsonObject;
}

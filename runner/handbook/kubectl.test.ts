import { expect, test } from "vitest";
import { kubectlFor, typed } from "./kubectl.ts";

const maps = "/api/v1/namespaces/a/configmaps";
const manifest = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "b" } };
const typeOf = (type) => ({ "content-type": `application/${type}` });

test.each([
  ["GET", `${maps}/b`, {}, "get configmaps b -o json -n a"],
  [
    "GET",
    "/apis/autoscaling/v1/horizontalpodautoscalers?labelSelector=a+in+(b)",
    {},
    "get horizontalpodautoscalers.v1.autoscaling -A -o json '--selector=a in (b)'",
  ],
  ["GET", `${maps}?limit=1`, {}, `get --raw '${maps}?limit=1'`],
  [
    "GET",
    "/version",
    { headers: { "impersonate-user": "jane", "impersonate-group": ["x"] } },
    "get --raw /version --as=jane --as-group=x",
  ],
  ["POST", `${maps}?dryRun=All`, { body: manifest }, "create -f - -n a --dry-run=server <<'EOF'"],
  ["POST", maps, { body: manifest, warning: "unknown field" }, "create -f - --validate=warn -n a <<'EOF'"],
  ["POST", maps, { body: { metadata: {} } }, `create --raw ${maps} -f - <<'EOF'`],
  ["PUT", `${maps}/b`, { body: manifest }, `replace --raw ${maps}/b -f - <<'EOF'`],
  [
    "PATCH",
    `${maps}/b`,
    { body: { a: "it's" }, headers: typeOf("merge-patch+json") },
    `patch configmaps b --type=merge -p '{"a":"it'\\''s"}' -n a`,
  ],
  [
    "PATCH",
    `${maps}/b?fieldManager=ann&force=true`,
    { body: manifest, headers: typeOf("apply-patch+yaml") },
    "apply --server-side -f - -n a --field-manager=ann --force-conflicts=true <<'EOF'",
  ],
  ["DELETE", `${maps}/b`, {}, "delete configmaps b --wait=false -n a"],
])("%s %s becomes a command", (method, path, rest, wanted) => {
  expect(typed(kubectlFor({ method, path, ...rest })).split("\n")[0]).toBe(`kubectl ${wanted}`);
});

test.each([
  ["another format", { method: "GET", headers: { accept: "application/yaml" } }],
  ["other credentials", { method: "GET", manner: "carry no credentials" }],
  ["a trimmed body", { method: "POST", body: manifest, isTrimmed: true }],
  ["an unknown type of patch", { method: "PATCH", body: {}, headers: typeOf("json") }],
])("a request with %s has no command", (_name, exchange) => {
  expect(kubectlFor({ path: `${maps}/b`, ...exchange })).toBeUndefined();
});

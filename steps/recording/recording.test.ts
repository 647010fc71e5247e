import { expect, test } from "vitest";
import { masked } from "./masking.ts";
import { trimmed } from "./trimming.ts";

test.each([
  ["a Secret", { kind: "Secret", data: { a: "s3" }, stringData: { b: "s3" } }, false],
  ["a list of Secrets", { kind: "SecretList", items: [{ data: { a: "s3" } }] }, false],
  ["a merge patch of a Secret", { data: { a: "s3" } }, true],
  ["a JSON patch of a Secret", [{ op: "add", path: "/data/a", value: "s3" }], true],
  ["a TokenRequest", { status: { token: "s3" } }, false],
  ["a header", { headers: { authorization: "Bearer s3" } }, false],
  ["a kubeconfig as text", "users:\n- user:\n    token: s3\n", false],
  ["a JWT in a message", { message: "bad eyJhbGci.s3.sig" }, false],
])("%s is masked", (_name, body, isOfSecret) => {
  const text = JSON.stringify(masked(body, isOfSecret));
  expect(text).not.toContain("s3");
  expect(text).toContain("(hidden)");
});

test("a ConfigMap keeps its data", () => {
  expect(masked({ kind: "ConfigMap", data: { a: "b" } })).toEqual({ kind: "ConfigMap", data: { a: "b" } });
});

test("a long body keeps what the scenario names and what the server says", () => {
  const large = { text: "x".repeat(400) };
  const status = { containerStatuses: [{ ...large, state: { waiting: { reason: "ErrImagePull" } } }] };
  expect(trimmed({ spec: { volumes: large, tolerations: large }, status }, new Set(["volumes", "text"]))).toEqual({
    spec: { volumes: large, tolerations: "…" },
    status,
  });
});

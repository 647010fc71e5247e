import { afterAll, beforeAll, expect, test } from "vitest";
import { mutatedBytes, mutatedData, pick } from "../../checks/mutations.ts";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { releases } from "../../common/versions.ts";
import { formatYaml, parseYamlDocuments } from "../../common/yaml.ts";
import { resourcePath } from "../client/api.ts";
import { ReferenceCluster } from "../cluster.ts";
import { Random } from "../core/random.ts";
import { builtInResources } from "./built-in-resources.ts";
import { encodeProtobuf } from "./codec/protobuf.ts";
import { patchTypes } from "./verbs/patch.ts";

const rounds = Number(process.env.FUZZ_ROUNDS ?? 1000);
const pods = "/api/v1/namespaces/default/pods";
/** The patches that kube-apiserver itself answers with a 500. */
const alsoReal =
  /^(invalid patch format of setElementOrder|failed to (create typed patch|convert new) object|unknown patch type|list element types are not identical|lists of lists|map: .* does not contain declared merge key)/s;
const samples = [];
let cluster: ReferenceCluster;

const json = (data) => Buffer.from(JSON.stringify(data));
const typed = (type) => ({ "content-type": type });

beforeAll(async () => {
  cluster = new ReferenceCluster(1);
  await cluster.start("namespaces");
  for (const { value } of parseYamlDocuments(readText(packagePath("checks", "differential", "files", "kinds.yaml")))) {
    const resource = [...builtInResources(releases.latestSimulated).get(value.apiVersion).values()].find(
      ({ kind }) => kind === value.kind,
    );
    const collection = resourcePath(resource, { namespace: resource.namespaced ? "default" : undefined });
    const { status, body } = await cluster.transport("test").request({ method: "POST", path: collection, body: value });
    expect(status, body.message).toBe(201);
    const { managedFields: _fields, resourceVersion: _version, ...metadata } = body.metadata;
    samples.push({ collection, path: `${collection}/${metadata.name}`, object: { ...body, metadata } });
  }
});
afterAll(() => cluster.stop());

function jsonPatchOf(random) {
  const paths = [
    "",
    "/",
    "/spec",
    "/metadata/labels",
    "/metadata/labels/a~1b",
    "/metadata/finalizers/-",
    "/spec/containers/0",
    "/metadata/managedFields/0/fieldsV1",
  ];
  const operation = () => ({
    op: pick(random, ["add", "remove", "replace", "move", "copy", "test"]),
    path: pick(random, paths),
    from: pick(random, paths),
    value: { a: "b" },
  });
  return [operation(), operation()].slice(random.below(2));
}

const mutatedText = (random, texts) => mutatedBytes(random, Buffer.from(pick(random, texts))).toString();
const patch =
  (type, bodyOf) =>
  (random, { path, object }) => ({
    method: "PATCH",
    path,
    query: { fieldManager: "fuzz" },
    headers: typed(type),
    body: json(mutatedData(random, bodyOf?.(random) ?? object)),
  });
const garbled =
  (type, encode) =>
  (random, { collection, object }) => ({
    method: "POST",
    path: collection,
    headers: typed(type),
    body: mutatedBytes(random, encode(object)),
  });

const calls = {
  "label selectors": (random) => ({
    method: "GET",
    path: pods,
    query: { labelSelector: mutatedText(random, ["a=b,c!=d", "a in (b, c),!d", "x.io/a notin (),b>3"]) },
  }),
  "field selectors": (random) => ({
    method: "GET",
    path: pods,
    query: { fieldSelector: mutatedText(random, ["metadata.name=a\\,b", "spec.nodeName!=,status.phase==Pending"]) },
  }),
  "list options": (random) => ({
    method: "GET",
    path: pods,
    query: {
      [pick(random, ["limit", "continue", "timeout", "resourceVersionMatch"])]: mutatedText(random, [
        "1",
        "1h3m",
        btoa('{"v":"meta.k8s.io/v1","rv":1,"start":"a"}'),
      ]),
    },
  }),
  quantities(random) {
    const resources = {
      limits: { memory: mutatedText(random, ["1.5Gi", "100m", "1e3", "+.5E-9", "9999999999999999999Ei"]) },
    };
    return {
      method: "POST",
      path: pods,
      body: json({ metadata: { name: "q" }, spec: { containers: [{ name: "a", image: "a", resources }] } }),
    };
  },
  creates: (random, { collection, object }) => ({
    method: "POST",
    path: collection,
    body: json(mutatedData(random, object)),
  }),
  updates: (random, { path, object }) => ({ method: "PUT", path, body: json(mutatedData(random, object)) }),
  "JSON patches": patch(patchTypes.json, jsonPatchOf),
  "merge patches": patch(patchTypes.merge),
  "strategic merge patches": patch(patchTypes.strategic),
  applies: patch(patchTypes.apply),
  JSON: garbled("application/json", json),
  YAML: garbled("application/yaml", (object) => Buffer.from(formatYaml(object))),
  protobuf: garbled("application/vnd.kubernetes.protobuf", encodeProtobuf),
};

test.each(Object.keys(calls))("mutated %s get no 500", async (name) => {
  const random = new Random(1);
  const problems = new Map();
  const codes = new Set();
  for (let round = 0; round < rounds; round++) {
    const call = calls[name](random, pick(random, samples));
    const { status, body } = await cluster
      .transport("test")
      .request({ ...call, query: { ...call.query, ...(call.body && { dryRun: "All" }) } });
    codes.add(status);
    if (status === 500 && !alsoReal.test(body.message))
      problems.set(
        body.message.slice(0, 60),
        `${body.message} from ${call.path} ${call.body ?? JSON.stringify(call.query)}`,
      );
  }
  expect([...problems.values()]).toEqual([]);
  expect(codes.size, "the input is neither always refused nor always accepted").toBeGreaterThan(1);
});

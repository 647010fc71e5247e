import { anything, embedded, listOf, ofKind, prose, record, type Shape, scalar, textMap } from "../language/shapes.ts";

const typeNames = "apiVersion kind";
const texts = listOf(scalar);
const listMetadata = ofKind("v1", "PodList", "metadata");

export const objectMetadata: Shape = ofKind("v1", "Pod", "metadata");
export const userInfo: Shape = ofKind("authentication.k8s.io/v1", "SelfSubjectReview", "status", "userInfo");

/** What `/version` answers. */
export const versionInfo: Shape = record(
  "major minor emulationMajor emulationMinor minCompatibilityMajor minCompatibilityMinor gitVersion gitCommit gitTreeState buildDate goVersion compiler platform",
);

const addresses = listOf(record("clientCIDR serverAddress"));
const groupVersion = record("groupVersion version");
const apiGroup = record(`${typeNames} name`, {
  versions: listOf(groupVersion),
  preferredVersion: groupVersion,
  serverAddressByClientCIDRs: addresses,
});

const responseKind = record("group version kind");
const discoveredResource = record("resource scope singularResource", {
  responseKind,
  verbs: texts,
  shortNames: texts,
  categories: texts,
  subresources: listOf(record("subresource", { responseKind, acceptedTypes: listOf(responseKind), verbs: texts })),
});
const discoveredGroup = record(typeNames, {
  metadata: objectMetadata,
  versions: listOf(record("version freshness", { resources: listOf(discoveredResource) })),
});

const extensions = listOf(record("name", { extension: anything }));

/** What a kubeconfig holds under a name. */
export const kubeconfigEntries: Record<string, Shape> = {
  cluster: record(
    "server tls-server-name insecure-skip-tls-verify certificate-authority certificate-authority-data proxy-url disable-compression",
    { extensions },
  ),
  user: record(
    "client-certificate client-certificate-data client-key client-key-data token tokenFile as as-uid username password",
    {
      "as-groups": texts,
      "as-user-extra": { others: texts },
      "auth-provider": record("name", { config: textMap }),
      exec: record("apiVersion command installHint provideClusterInfo interactiveMode", {
        args: texts,
        env: listOf(record("name value")),
      }),
      extensions,
    },
  ),
  context: record("cluster user namespace", { extensions }),
};

const namedEntries = Object.entries(kubeconfigEntries).map(([part, shape]) => [
  `${part}s`,
  listOf(record("name", { [part]: shape })),
]);

export function listShape(item: Shape): Shape {
  return record(typeNames, { metadata: listMetadata, items: listOf(item) });
}

/** A scenario may say that the content of a ConfigMap or a Secret is left out. */
const partialObject = record(`${typeNames} data`, { metadata: objectMetadata });

/** The kinds that servers and clients write, and that OpenAPI does not describe. By apiVersion and kind. */
export const unpublishedKinds: Record<string, Shape> = {
  "v1 List": listShape(embedded),
  "v1 APIVersions": record(typeNames, { versions: texts, serverAddressByClientCIDRs: addresses }),
  "v1 APIGroup": apiGroup,
  "v1 APIGroupList": record(typeNames, { groups: listOf(apiGroup) }),
  "v1 Config": record(`${typeNames} current-context`, {
    ...Object.fromEntries(namedEntries),
    preferences: anything,
    extensions,
  }),
  "apidiscovery.k8s.io/v2 APIGroupDiscoveryList": listShape(discoveredGroup),
  "meta.k8s.io/v1 PartialObjectMetadata": partialObject,
  "meta.k8s.io/v1 PartialObjectMetadataList": listShape(partialObject),
  "meta.k8s.io/v1 Table": record(typeNames, {
    metadata: listMetadata,
    columnDefinitions: listOf(record("name type format priority", { description: prose })),
    rows: listOf(
      record("", {
        cells: listOf(anything),
        conditions: listOf(record("type status reason", { message: prose })),
        object: embedded,
      }),
    ),
  }),
  "audit.k8s.io/v1 Event": record(
    `${typeNames} level auditID stage requestURI verb userAgent requestReceivedTimestamp stageTimestamp`,
    {
      user: userInfo,
      impersonatedUser: userInfo,
      sourceIPs: texts,
      objectRef: record("resource namespace name uid apiGroup apiVersion resourceVersion subresource"),
      responseStatus: ofKind("v1", "Status"),
      requestObject: embedded,
      responseObject: embedded,
      annotations: textMap,
    },
  ),
};

import { pem, pemBlocksIn } from "../../../common/der.ts";
import { tolerating } from "../../client/api.ts";
import { trustBundles } from "../../client/built-in-types.ts";
import type { ClusterTrustBundle, ClusterTrustBundleProjection } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { matchesSelector } from "../../core/selectors.ts";
import type { NodeContext } from "../context.ts";

async function chosenBundles(
  { manager }: NodeContext,
  source: ClusterTrustBundleProjection,
): Promise<ClusterTrustBundle[]> {
  const { name, signerName, labelSelector } = source;
  const api = manager.api(trustBundles);
  if (name !== undefined) return [(await tolerating([404], api.get({ name }))) ?? []].flat();
  const { items } = await api.list(undefined, { fieldSelector: `spec.signerName=${signerName}` });
  return items.filter(({ metadata }) => matchesSelector(labelSelector, metadata.labels));
}

/** The certificates of the bundles that a volume picks, each once, and without the text between them. */
export async function trustAnchorsOf(node: NodeContext, source: ClusterTrustBundleProjection): Promise<Buffer> {
  const bundles = await chosenBundles(node, source);
  if (bundles.length === 0 && !source.optional)
    throw new Error(
      source.name === undefined
        ? "combination of signerName and labelSelector matched zero ClusterTrustBundles"
        : `while getting ClusterTrustBundle: clustertrustbundle.certificates.k8s.io ${quote(source.name)} not found`,
    );
  const anchors = bundles
    .flatMap(({ spec }) => pemBlocksIn(spec.trustBundle))
    .map(({ label, bytes }) => pem(label, bytes));
  return Buffer.from([...new Set(anchors)].sort().join(""));
}

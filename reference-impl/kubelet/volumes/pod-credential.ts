import type { KeyObject } from "node:crypto";
import { createStubRequest } from "../../../common/signing-requests.ts";
import { tolerating } from "../../client/api.ts";
import { nodes, podCertificateRequests, serviceAccounts } from "../../client/built-in-types.ts";
import type { Pod, PodCertificateProjection } from "../../core/api.generated.ts";
import { newKeyOfType } from "../../core/key-types.ts";
import type { NodeContext } from "../context.ts";

/** A private key with its certificates, as PEM text. */
interface Issued {
  key: string;
  chain: string;
  renewAt: number;
}

/** The key of one `podCertificate` source, which never leaves the node, and the requests to have it certified. */
export class PodCredential {
  readonly #node: NodeContext;
  readonly #source: PodCertificateProjection;
  #pending: { key: KeyObject; name: string } | undefined;
  #issued: Issued | undefined;

  constructor(node: NodeContext, source: PodCertificateProjection) {
    this.#node = node;
    this.#source = source;
  }

  /** Throws until the first certificate is there. The old one serves while a new one is awaited. */
  async files(pod: Pod): Promise<{ path: string; content: Buffer }[]> {
    if (this.#pending) await this.#collect(pod, this.#pending);
    else if ((this.#issued?.renewAt ?? 0) <= this.#node.manager.clock.now()) await this.#ask(pod);
    if (!this.#issued) throw new Error("credential bundle is not issued yet");
    const { key, chain } = this.#issued;
    const { credentialBundlePath, keyPath, certificateChainPath } = this.#source;
    return [
      [credentialBundlePath, key + chain],
      [keyPath, key],
      [certificateChainPath, chain],
    ].flatMap(([path, text = ""]) => (path ? { path, content: Buffer.from(text) } : []));
  }

  async #ask({ metadata: { name, namespace, uid }, spec: { serviceAccountName } }: Pod): Promise<void> {
    const { manager, name: nodeName } = this.#node;
    const { signerName, keyType = "", maxExpirationSeconds, userAnnotations } = this.#source;
    const account = await manager.api(serviceAccounts).get({ namespace, name: serviceAccountName });
    const node = await manager.api(nodes).get({ name: nodeName });
    const key = newKeyOfType(keyType);
    const { metadata } = await manager.api(podCertificateRequests).create({
      metadata: { namespace, generateName: "req-", ownerReferences: [{ apiVersion: "v1", kind: "Pod", name, uid }] },
      spec: {
        ...{ signerName, maxExpirationSeconds, podName: name, podUID: uid, nodeName, nodeUID: node.metadata.uid },
        serviceAccountName,
        serviceAccountUID: account.metadata.uid,
        stubPKCS10Request: createStubRequest(key),
        unverifiedUserAnnotations: userAnnotations,
      },
    });
    this.#pending = { key, name: metadata.name };
  }

  /** A refusal is final, and a request that has gone is made again. */
  async #collect({ metadata: { namespace } }: Pod, { key, name }: { key: KeyObject; name: string }): Promise<void> {
    const request = await tolerating([404], this.#node.manager.api(podCertificateRequests).get({ namespace, name }));
    const { certificateChain: chain, beginRefreshAt = "", conditions: [verdict] = [] } = request?.status ?? {};
    if (!request || chain) this.#pending = undefined;
    if (chain) {
      const text = key.export({ type: "pkcs8", format: "pem" }).toString();
      this.#issued = { key: text, chain, renewAt: Date.parse(beginRefreshAt) };
    } else if (verdict && !this.#issued)
      throw new Error(`PodCertificateRequest is ${verdict.type}: reason=${verdict.reason} message=${verdict.message}`);
  }
}

import { equal } from "../../../common/json.ts";
import { resourcePath, send } from "../../client/api.ts";
import { serviceAccounts } from "../../client/built-in-types.ts";
import type {
  KeyToPath,
  Pod,
  ServiceAccountTokenProjection,
  TokenRequest,
  VolumeProjection,
  Volume as VolumeSpec,
} from "../../core/api.generated.ts";
import type { NodeContext } from "../context.ts";
import { entriesOf, ownValue } from "../environment.ts";
import { Inode, namesOf, Volume } from "../runtime/volume.ts";
import { commonUserOf } from "../security.ts";
import { giveToGroup } from "./ownership.ts";
import { PodCredential } from "./pod-credential.ts";
import { trustAnchorsOf } from "./trust-anchors.ts";

interface ProjectedFile {
  path: string;
  content: Buffer;
  mode?: number;
  uid?: number;
}

/** Nothing for a volume that shows no API object. */
export function sourcesOf({ configMap, secret, downwardAPI, projected }: VolumeSpec): VolumeProjection[] | undefined {
  if (secret) return [{ secret: { ...secret, name: secret.secretName } }];
  return configMap || downwardAPI ? [{ configMap, downwardAPI }] : projected && (projected.sources ?? []);
}

function chosen(
  entries: Map<string, Buffer>,
  { items, optional }: { items?: KeyToPath[]; optional?: boolean },
): ProjectedFile[] {
  if (!items?.length) return [...entries].map(([path, content]) => ({ path, content }));
  return items.flatMap(({ key, path, mode }) => {
    const content = entries.get(key);
    if (!content && !optional) throw new Error(`references non-existent key: ${key}`);
    return content ? [{ path, content, mode }] : [];
  });
}

/** A volume that shows API objects. Its names are links through `..data`, so that one step changes all its files. */
export class Projection {
  readonly volume: Volume;
  readonly #node: NodeContext;
  readonly #spec: VolumeSpec;
  readonly #tokens = new Map<string, { content: Buffer; renewAt: number }>();
  /** By the place of their source. */
  readonly #credentials: PodCredential[] = [];
  #shown: unknown;

  constructor(node: NodeContext, spec: VolumeSpec) {
    this.volume = spec.configMap ? new Volume(0o777) : new Volume(0o1777, true);
    this.#node = node;
    this.#spec = spec;
  }

  async refresh(pod: Pod): Promise<void> {
    // One source that is not ready must not keep another from asking for its certificate.
    const sources = sourcesOf(this.#spec) ?? [];
    const results = await Promise.allSettled(sources.map((source, index) => this.#filesOf(pod, source, index)));
    const files = results.flatMap((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
    const payload = files.map(({ path, content }) => [path, content.toString("latin1")]);
    if (equal(payload, this.#shown)) return;
    this.#publish(files);
    giveToGroup(this.volume.top, pod.spec.securityContext?.fsGroup, true);
    this.#shown = payload;
  }

  #publish(files: ProjectedFile[]): void {
    const { configMap, secret, downwardAPI, projected } = this.#spec;
    const { defaultMode } = configMap ?? secret ?? downwardAPI ?? projected ?? {};
    const { top } = this.volume;
    const stamp = `..${new Date(this.#node.manager.clock.now()).toISOString().replace(/[-T:]/g, "_").replace("Z", "")}`;
    const old = top.children.get("..data")?.bytes.toString() ?? "";
    // A folder of the old version that a container has mounted as its subPath is left empty.
    const stale = [...(top.children.get(old)?.tree() ?? [])];
    for (const node of stale) node.children.clear();
    for (const [name, { type }] of top.children) if (type === "link" || name === old) top.children.delete(name);
    const version = top.folder(stamp);
    const link = (name: string, target: string): Inode => top.adopt(name, new Inode("link", Buffer.from(target)));
    link("..data", stamp);
    for (const { path, content, mode = defaultMode, uid = 0 } of files) {
      const [name = ""] = namesOf(path);
      version.put(path, new Inode("file", content, mode)).uid = uid;
      link(name, `..data/${name}`);
    }
  }

  async #filesOf(
    pod: Pod,
    { configMap, secret, downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate }: VolumeProjection,
    index: number,
  ): Promise<ProjectedFile[]> {
    const object = configMap ?? secret;
    if (object)
      return chosen(
        await entriesOf(this.#node, pod, { ...object, kind: secret ? "secret" : "configmap" }, true),
        object,
      );
    // Where the kubelet knows who will read a credential, nobody else may.
    const uid = commonUserOf(pod);
    const guarded = { uid, mode: (uid ?? pod.spec.securityContext?.fsGroup) === undefined ? undefined : 0o600 };
    if (serviceAccountToken)
      return [{ path: serviceAccountToken.path, content: await this.#token(pod, serviceAccountToken), ...guarded }];
    if (clusterTrustBundle)
      return [
        { path: clusterTrustBundle.path, content: await trustAnchorsOf(this.#node, clusterTrustBundle), ...guarded },
      ];
    if (podCertificate) {
      this.#credentials[index] ??= new PodCredential(this.#node, podCertificate);
      return (await this.#credentials[index].files(pod)).map((file) => ({ ...file, ...guarded }));
    }
    return (downwardAPI?.items ?? []).map((item) => ({
      ...item,
      content: Buffer.from(ownValue(this.#node, pod, item)),
    }));
  }

  async #token(pod: Pod, { path, audience, expirationSeconds = 3600 }: ServiceAccountTokenProjection): Promise<Buffer> {
    const { clock, transport } = this.#node.manager;
    const { name, namespace, uid } = pod.metadata;
    const known = this.#tokens.get(path);
    if (known && known.renewAt > clock.now()) return known.content;
    const spec = {
      audiences: audience ? [audience] : [],
      expirationSeconds,
      boundObjectRef: { apiVersion: "v1", kind: "Pod", name, uid },
    };
    const address = resourcePath(serviceAccounts, { namespace, name: pod.spec.serviceAccountName }, "token");
    const { status } = await send<TokenRequest>(transport, { method: "POST", path: address, body: { spec } });
    const content = Buffer.from(status.token);
    this.#tokens.set(path, { content, renewAt: clock.now() + expirationSeconds * 800 });
    return content;
  }
}

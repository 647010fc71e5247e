import { messageOf } from "../../common/errors.ts";
import { resourcePath, send } from "../client/api.ts";
import { serviceAccounts } from "../client/built-in-types.ts";
import type { KeyToPath, Pod, TokenRequest, VolumeProjection, Volume as VolumeSpec } from "../core/api.generated.ts";
import { quote } from "../core/go-text.ts";
import type { NodeContext } from "./context.ts";
import { entriesOf, ownValue } from "./environment.ts";
import { Volume } from "./runtime/file-system.ts";

type Files = [path: string, content: Buffer][];

/** The volumes that show API objects. Every other sort is an empty folder here. */
function sourcesOf({ configMap, secret, downwardAPI, projected }: VolumeSpec): VolumeProjection[] | undefined {
  if (secret) return [{ secret: { ...secret, name: secret.secretName } }];
  return configMap || downwardAPI ? [{ configMap, downwardAPI }] : projected && (projected.sources ?? []);
}

function chosen(entries: Map<string, Buffer>, { items, optional }: { items?: KeyToPath[]; optional?: boolean }): Files {
  const absent = items?.find(({ key }) => !entries.has(key));
  if (absent && !optional) throw new Error(`references non-existent key: ${absent.key}`);
  return (
    items?.filter(({ key }) => entries.has(key)).map(({ key, path }) => [path, entries.get(key) as Buffer]) ?? [
      ...entries,
    ]
  );
}

/** A pod's volumes. */
export class PodVolumes {
  readonly #node: NodeContext;
  readonly #mounted = new Map<string, Volume>();
  readonly #tokens = new Map<string, { content: Buffer; renewAt: number }>();

  constructor(node: NodeContext) {
    this.#node = node;
  }

  get(name: string): Volume {
    return this.#mounted.get(name) ?? new Volume();
  }

  /** Mounts what is not mounted yet, and brings the rest up to date. Resolves with whether all are there. */
  async sync(pod: Pod): Promise<boolean> {
    for (const spec of pod.spec.volumes ?? []) {
      try {
        await this.#mount(pod, spec);
      } catch (error) {
        this.#node.record(
          pod,
          "Warning",
          "FailedMount",
          `MountVolume.SetUp failed for volume ${quote(spec.name)} : ${messageOf(error)}`,
        );
      }
    }
    return this.#mounted.size === (pod.spec.volumes?.length ?? 0);
  }

  async #mount(pod: Pod, spec: VolumeSpec): Promise<void> {
    const volume = this.get(spec.name);
    const sources = sourcesOf(spec);
    const files: Files = [];
    for (const source of sources ?? []) files.push(...(await this.#project(pod, spec.name, source)));
    if (sources) for (const path of volume.entries.keys()) if (path !== "/") volume.entries.delete(path);
    for (const [path, content] of files) volume.put(`/${path}`, content);
    volume.isInMemory = spec.emptyDir?.medium === "Memory";
    this.#mounted.set(spec.name, volume);
  }

  async #project(
    pod: Pod,
    volume: string,
    { configMap, secret, downwardAPI, serviceAccountToken: token }: VolumeProjection,
  ): Promise<Files> {
    const object = configMap ?? secret;
    if (object)
      return chosen(await entriesOf(this.#node, pod, { ...object, kind: secret ? "secret" : "configmap" }), object);
    if (token === undefined)
      return (downwardAPI?.items ?? []).map((item) => [item.path, Buffer.from(ownValue(this.#node, pod, item))]);
    const { clock, transport } = this.#node.manager;
    const key = `${volume}/${token.path}`;
    const { name, namespace, uid } = pod.metadata;
    if ((this.#tokens.get(key)?.renewAt ?? 0) <= clock.now()) {
      const { expirationSeconds = 3600, audience } = token;
      const spec = {
        audiences: audience ? [audience] : [],
        expirationSeconds,
        boundObjectRef: { apiVersion: "v1", kind: "Pod", name, uid },
      };
      const path = resourcePath(serviceAccounts, { namespace, name: pod.spec.serviceAccountName }, "token");
      const { status } = await send<TokenRequest>(transport, { method: "POST", path, body: { spec } });
      this.#tokens.set(key, { content: Buffer.from(status.token), renewAt: clock.now() + expirationSeconds * 800 });
    }
    return [[token.path, this.#tokens.get(key)?.content as Buffer]];
  }
}

export function isReadOnly(pod: Pod, name: string): boolean {
  return pod.spec.volumes?.some((volume) => volume.name === name && sourcesOf(volume)) ?? false;
}

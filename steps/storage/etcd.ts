import { expectThat } from "../language/comparing.ts";
import { gauge, thing } from "../language/nouns.ts";
import { embedded, record } from "../language/shapes.ts";
import { offered } from "../objects/components.ts";
import { checkSeries, figuresIn } from "../objects/metrics.ts";
import { Session } from "../objects/session.ts";

thing("the storage key {string}", record("format revision", { value: embedded }), async (world, key: string) => {
  const { cluster } = await world.state(Session).connect();
  const entries = await offered(cluster.storage?.bind(cluster), "storage")(key);
  const entry = entries.find((each) => each.key === key);
  expectThat(
    entry,
    `the key ${key}`,
    entries.map((each) => each.key),
  );
  const text = Buffer.from(entry?.value ?? []).toString("latin1");
  const revision = entry?.modRevision;
  if (text.startsWith("{")) return { format: "JSON", revision, value: JSON.parse(text) };
  // A protobuf value starts with its apiVersion and kind, each after a tag and a length.
  const [apiVersion, kind] = text.slice(8).match(/[\w./]{2,}/g) ?? [];
  return { format: text.startsWith("k8s\0") ? "protobuf" : "unknown", revision, value: { apiVersion, kind } };
});

gauge("etcd's metrics", checkSeries, async (world) => {
  const { cluster } = await world.state(Session).connect();
  return figuresIn(await offered(cluster.metrics?.bind(cluster), "component-metrics")("etcd"));
});

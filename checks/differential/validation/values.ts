// Values that lie on the edges of Kubernetes' formats and ranges. None is ever dialled: every case is a dry run.

const words: string[] = [
  "",
  "",
  "",
  "word",
  "Word",
  "Bad_Value!",
  "two words",
  " padded ",
  "-dash",
  "dash-",
  "7",
  "*",
  "é",
];
const names: string[] = ["a.b", "a.b.c", "example.com/name", "Example.com/a_b", "a/b/c", "a%b", ".", "..", "system-x"];
const paths: string[] = ["/", "/abs", "../up", "a/../b", "..hidden", "/a//b"];
const lengths: string[] = [16, 53, 64, 129, 254, 1025].map((length) => "x".repeat(length));

export const texts: string[] = [...words, ...names, ...paths, ...lengths];

const addresses: string[] = [
  ...["192.0.2.9", "10.96.0.99", "010.1.1.1", "256.1.1.1", "0.0.0.0", "127.0.0.1", "224.0.0.1", "None"],
  ...["2001:db8::9", "2001:DB8:0::9", "::ffff:192.0.2.9", "fe80::1"],
];
const ranges: string[] = ["192.0.2.0/25", "192.0.2.9/24", "10.0.0.0/8", "010.0.0.0/8", "192.0.2.0/33", "2001:db8::/64"];

/** More texts for the fields whose names match. */
export const textsByField: [RegExp, string[]][] = [
  [/^(ips?|address(es)?|nameservers|hostname|host)$|IPs?$/, addresses],
  [/cidr|Ranges$|^except$|^ips$/i, ranges],
  [/^(key|topologyKey)$/, ["beta.kubernetes.io/os", "node-role.kubernetes.io/master", "app", "track"]],
  [/^fieldPath$/, ["metadata.uid", "metadata.labels", "status.phase", "spec.host", "metadata.annotations['A b']"]],
  [/^resource$/, ["requests.cpu", "limits.hugepages-2Mi", "limits.ephemeral-storage"]],
  [
    /^schedule$/,
    ["@daily", "@often", "@every 1h", "60 * * * *", "* * * *", "*/0 * * * *", "5-1 * * * *", "TZ=UTC 0 0 * * *"],
  ],
  [/^timeZone$/, ["UTC", "Local", "Mars/Base", "europe/paris"]],
  [/Indexes$/, ["0-4", "3,1", "1-1", "0,9", "1-2-3"]],
  [/^url$/, ["http://127.0.0.1", "https://me@127.0.0.1/?a=b#c", "https://"]],
  [/xpression$/, ["true", "1 +", "'text'", "null", "unknown.field"]],
  [/^signerName$/, ["kubernetes.io/legacy-unknown", "kubernetes.io/kube-apiserver-client", "example/a"]],
  [/^image$/, ["a:latest", "a@sha256:1", "UPPER"]],
  [/^add$/, ["CAP_SYS_ADMIN"]],
  [/^resources$/, ["*/*", "*/status", "things/*"]],
];

export const mapKeys: string[] = [
  "word",
  "",
  "Bad Key!",
  "example.com/name",
  "a/b/c",
  "..",
  "kubernetes.io/x",
  "x".repeat(254),
];

/** More keys for the maps whose names match. */
export const keysByField: [RegExp, string[]][] = [
  [/^(nodeSelector|matchLabels)$/, ["beta.kubernetes.io/arch", "failure-domain.beta.kubernetes.io/zone"]],
  [/^labels$/, ["job-name", "batch.kubernetes.io/controller-uid", "pod-security.kubernetes.io/enforce"]],
  [
    /^annotations$/,
    [
      "kubernetes.io/config.mirror",
      "controller.kubernetes.io/pod-deletion-cost",
      "scheduler.alpha.kubernetes.io/critical-pod",
      "seccomp.security.alpha.kubernetes.io/pod",
      "container.seccomp.security.alpha.kubernetes.io/main",
      "container.apparmor.security.beta.kubernetes.io/main",
      "kubernetes.io/ingress.class",
      "volume.beta.kubernetes.io/storage-class",
      "service.kubernetes.io/topology-aware-hints",
      "service.beta.kubernetes.io/load-balancer-source-ranges",
      "kubernetes.io/enforce-mountable-secrets",
    ],
  ],
];

export const resourceNames: string[] = [
  ...["cpu", "memory", "storage", "ephemeral-storage", "pods", "hugepages-2Mi", "hugepages-x", "example.com/gpu"],
  ...["requests.cpu", "requests.example.com/gpu", "services"],
];

export const numbers: number[] = [-1, -1, 0, 0, 1, 2, 31, 101, 256, 512, 599, 3601, 65_536, 100_001, 2 ** 31 - 1];
export const largeNumbers: number[] = [2 ** 31, 2 ** 32 + 1];
export const quantities: unknown[] = [
  "-1",
  "0",
  "1",
  "100m",
  "1500m",
  "0.0001",
  "3Mi",
  "2048Mi",
  "1Ti",
  "+1",
  2,
  "1e3",
];
export const countsOrNames: unknown[] = [-1, 0, 1, 70_000, "0%", "50%", "101%", "-5%", "5", "http", "Bad_Name", ""];
export const times: string[] = ["2019-01-01T00:00:00", "2020-06-01T00:00:00"];
export const bytes: string[] = ["", "AAEC", "e30=", "W10="];
export const rawValues: unknown[] = [{}, { a: 1 }, [], "text", 1];
/** Sizes just beyond the usual limits of a list. */
export const listSizes: number[] = [3, 4, 9, 21, 33, 65, 129];

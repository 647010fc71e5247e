import { createAuthority, issue } from "../../../common/certificates.ts";
import { Scratch } from "../../../common/files.ts";
import { freePort } from "../../../common/ports.ts";
import { kubeProgram } from "../../../common/programs.ts";
import { kubeconfigOf, Wire } from "../../connection.ts";
import type { ClusterKeys, Connection } from "../../target.ts";
import { Daemon } from "./daemon.ts";

/** The versions in which 1.34 serves the kinds of a feature gate. */
const gatedApis: Record<string, string> = {
  ClusterTrustBundle: "certificates.k8s.io/v1beta1",
  DRADeviceTaints: "resource.k8s.io/v1alpha3",
  MutatingAdmissionPolicy: "admissionregistration.k8s.io/v1beta1",
  PodCertificateRequest: "certificates.k8s.io/v1alpha1",
  StorageVersionMigrator: "storagemigration.k8s.io/v1alpha1",
};

/** Where a running control plane is. It reaches the workers as JSON. */
export interface PlaneAddress {
  connection: Connection;
  keys: ClusterKeys;
  etcd: string;
  folder: string;
}

export interface PlaneOptions {
  apiServerFlags?: string[];
  /** Feature gates to turn on in every component. */
  gates?: string[];
  files?: Record<string, string>;
  /** `all` also runs the controller manager and the scheduler, and a list only those of the manager's controllers. */
  controllers?: "all" | string[];
}

/** Where nodes reach the control plane. It exists only inside the run's private network. */
export const hubAddress = "10.200.0.1";

export const programs: readonly string[] = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];

/** Throws until the store listens. One that speaks only gRPC, as kine does, is taken to be recent. */
async function canStreamLists(etcd: string): Promise<boolean> {
  const answer = await fetch(`${etcd}/version`).catch((error) => {
    if (error.cause?.code === "ECONNREFUSED") throw error;
  });
  const [, minor, patch] = /"etcdserver":"3\.(\d+)\.(\d+)/.exec((await answer?.text()) ?? "") ?? [];
  const firstPatch: Record<string, number> = { 3: Number.POSITIVE_INFINITY, 4: 31, 5: 13 };
  return minor === undefined || Number(patch) >= (firstPatch[minor] ?? 0);
}

/** Real etcd, kube-apiserver, controller manager and scheduler, on free loopback ports. */
export class ControlPlane {
  readonly #folder = new Scratch();
  readonly #daemons = new Map<string, Daemon>();
  #apiServerArgs: string[] = [];
  #address: PlaneAddress | undefined;
  #isStopped = false;

  get address(): PlaneAddress {
    return this.#address as PlaneAddress;
  }

  get processIds(): number[] {
    return [...this.#daemons.values()].flatMap(({ pid }) => pid ?? []);
  }

  /** Call `stop` afterwards, also when this throws. */
  async start({ apiServerFlags = [], files, controllers, gates = [] }: PlaneOptions): Promise<void> {
    const gateFlags = gates.map((name) => `--feature-gates=${name}=true`);
    const port = await freePort();
    const etcdPort = await freePort();
    const peerPort = await freePort();
    const etcd = `http://127.0.0.1:${etcdPort}`;
    const peer = `http://127.0.0.1:${peerPort}`;
    const keys = {
      authority: createAuthority("kubernetes"),
      serviceAccountKey: createAuthority("service-accounts").key,
    };
    this.#address = {
      connection: this.#writeKeys(`https://127.0.0.1:${port}`, keys),
      keys,
      etcd,
      folder: this.#folder.path,
    };
    this.#folder.write(files);
    const peers = [
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
    ];
    this.#run("etcd", [
      "--data-dir=etcd",
      "--logger=zap",
      "--heartbeat-interval=20",
      "--election-timeout=200",
      `--listen-client-urls=${etcd}`,
      `--advertise-client-urls=${etcd}`,
      ...peers,
    ]);
    const streamsLists = await this.#daemons.get("etcd")?.until(() => canStreamLists(etcd));
    this.#apiServerArgs = [
      `--etcd-servers=${etcd}`,
      `--secure-port=${port}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      "--endpoint-reconciler-type=none",
      "--tls-cert-file=pki/serving.crt",
      "--tls-private-key-file=pki/serving.key",
      "--client-ca-file=pki/ca.crt",
      "--service-account-issuer=https://kubernetes.default.svc",
      "--service-account-key-file=pki/sa.key",
      "--service-account-signing-key-file=pki/sa.key",
      "--service-cluster-ip-range=10.96.0.0/16",
      "--enable-admission-plugins=NodeRestriction",
      // With the gate on and an old etcd, a watch that names no version may time out.
      ...(streamsLists ? [] : ["--feature-gates=WatchList=false"]),
      // This flag adds up where others replace, so it is left out for a caller who has their own.
      ...(apiServerFlags.some((flag) => flag.startsWith("--authorization-")) ? [] : ["--authorization-mode=Node,RBAC"]),
      ...gateFlags,
      ...gates.flatMap((gate) => (gatedApis[gate] ? `--runtime-config=${gatedApis[gate]}=true` : [])),
      ...apiServerFlags,
    ];
    await this.#startApiServer();
    if (controllers) await this.startControllers(controllers, gateFlags);
  }

  async restartApiServer(): Promise<void> {
    await this.#daemons.get("kube-apiserver")?.stop();
    await this.#startApiServer();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#daemons.values()].map((daemon) => daemon.stop()));
    this.#folder.remove();
  }

  #writeKeys(server: string, { authority, serviceAccountKey }: ClusterKeys): Connection {
    const serving = issue(authority, {
      commonName: "kube-apiserver",
      usage: "server",
      // Pods reach it through the Service "kubernetes".
      hosts: ["127.0.0.1", hubAddress, "localhost", "10.96.0.1", "kubernetes", "kubernetes.default.svc"],
    });
    const admin = issue(authority, {
      commonName: "kubernetes-admin",
      organizations: ["system:masters"],
      usage: "client",
    });
    const connection = {
      server,
      certificateAuthority: authority.certificate,
      clientCertificate: admin.certificate,
      clientKey: admin.key,
    };
    this.#folder.write({
      "pki/ca.crt": authority.certificate,
      "pki/ca.key": authority.key,
      "pki/serving.crt": serving.certificate,
      "pki/serving.key": serving.key,
      "pki/sa.key": serviceAccountKey,
      "pki/admin.crt": admin.certificate,
      "pki/admin.key": admin.key,
      "pki/kubeconfig": kubeconfigOf(connection, "upstream"),
    });
    return connection;
  }

  #run(name: string, args: string[]): void {
    if (this.#isStopped) throw new Error("the control plane has been stopped");
    this.#daemons.set(name, new Daemon(kubeProgram(name), args, this.#folder.path));
  }

  async #await(name: string, path: string): Promise<void> {
    const wire = new Wire(this.address.connection);
    await this.#daemons
      .get(name)
      ?.until(() => wire.json(path))
      .finally(() => wire.close());
  }

  async #startApiServer(): Promise<void> {
    this.#run("kube-apiserver", this.#apiServerArgs);
    await this.#await("kube-apiserver", "/readyz");
  }

  /** The flags go to the scheduler too. */
  async startControllers(controllers: "all" | string[], flags: string[] = []): Promise<void> {
    const common = ["--kubeconfig=pki/kubeconfig", "--leader-elect=false", "--secure-port=0", ...flags];
    const keys = ["--root-ca-file=pki/ca.crt", "--service-account-private-key-file=pki/sa.key"];
    const signing = ["--cluster-signing-cert-file=pki/ca.crt", "--cluster-signing-key-file=pki/ca.key"];
    const only = controllers === "all" ? [] : [`--controllers=${controllers}`];
    this.#run("kube-controller-manager", [...common, ...keys, ...signing, "--flex-volume-plugin-dir=flex", ...only]);
    if (controllers === "all") this.#run("kube-scheduler", common);
    await this.#await("kube-controller-manager", "/api/v1/namespaces/default/serviceaccounts/default");
  }
}

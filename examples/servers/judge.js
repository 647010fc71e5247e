// Builds one of the servers here, and runs the suite on it: node examples/servers/judge.js NAME [FLAGS OF RUN]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { built } from "./built.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const cwd = fileURLToPath(new URL(".", import.meta.url));
const go = (name, path = `./${name}`) => ["go", "build", "-o", built("bin", name), path];
const areas = (...names) => names.map((name) => `features/${name}`);
const etcd = go("etcd", "go.etcd.io/etcd/server/v3");
const ofTarget = "not @subject:client and not @subject:bundled and not @slow";
// A double answers at once or never.
const forDoubles = ["--profile=core", "--timeout-scale=0.15", "--workers=8", `--tags=${ofTarget}`];
const ofApi = [...areas("api", "apply"), ...forDoubles];

const aboutStorage = ["concurrency", "following", "lists", "objects", "options", "verbs", "watches"];
const versionFlag = "-ldflags=-X k8s.io/component-base/version.gitVersion=v1.37.0";

const servers = {
  apiextensions: {
    build: [etcd, go("apiextensions", "k8s.io/apiextensions-apiserver")],
    run: [...areas("api", "apply", "custom-resources"), "--workers=3", `--tags=${ofTarget}`],
  },
  fabric8: {
    build: [
      ["mvn", "-q", "-B", "-f", "fabric8", "dependency:copy-dependencies", `-DoutputDirectory=${built("f8", "lib")}`],
      [
        "javac",
        "-Xlint:all,-path,-processing",
        "-Werror",
        "-cp",
        built("f8", "lib", "*"),
        "-d",
        built("f8"),
        "fabric8/Serve.java",
      ],
    ],
    run: ofApi,
  },
  "fake-client": { build: [go("fake-client")], run: ofApi },
  kine: {
    build: [go("kine", "github.com/k3s-io/kine")],
    run: [
      ...areas(...aboutStorage.map((name) => `api/${name}.feature`)),
      `--tags=${ofTarget} and not @requires:component-flags`,
    ],
  },
  kmock: {
    build: [
      ["python3", "-m", "venv", built("py")],
      [built("py", "bin", "pip"), "install", "-q", "-r", "kmock/requirements.txt"],
    ],
    run: ofApi,
  },
  mockkubeapiserver: { build: [go("mockkubeapiserver")], run: ofApi },
  webernetes: {
    build: [
      ["npm", "ci", "--prefix=webernetes"],
      [
        ...[`${root}node_modules/.bin/esbuild`, "webernetes/target.js", "--bundle", "--format=esm", "--platform=node"],
        ...["--target=node20", "--external:kube-tck", `--outfile=${root}.cache/webernetes.mjs`],
      ],
    ],
    target: `${root}.cache/webernetes.mjs`,
    run: [...areas("api", "admission", "network", "resize", "scheduler", "workloads"), ...forDoubles],
  },
  // No server, but real programs that are newer than the packaged ones.
  programs: { build: [etcd, go("kubectl").toSpliced(2, 0, versionFlag)] },
};

const [name, ...flags] = process.argv.slice(2);
if (!Object.hasOwn(servers, name)) throw new Error(`name one of ${Object.keys(servers).join(", ")}`);
const { build, run, target = `${cwd}${name}/target.js` } = servers[name];
mkdirSync(built("bin"), { recursive: true });
if (!process.env.SERVERS_ARE_BUILT)
  for (const [program, ...args] of build) execFileSync(program, args, { cwd, stdio: "inherit" });
if (run) {
  const args = ["bin/kube-tck.js", "run", ...run, `--target=${target}`, `--out=reports/latest/${name}`, ...flags];
  process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status ?? 2;
}

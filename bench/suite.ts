import { readFileSync } from "node:fs";
import { kubeconfigOf } from "../adapters/connection.ts";
import { target as upstream } from "../adapters/targets/upstream/index.ts";
import { Scratch } from "../common/files.ts";
import { packagePath } from "../common/package-root.ts";
import { execute } from "../common/programs.ts";
import { type Row, timed } from "./measure.ts";

async function runSuite(target: string, ...flags: string[]): Promise<{ seconds: number; count: number }> {
  const out = new Scratch();
  try {
    const running = execute(process.execPath, [
      packagePath("bin", "kube-tck.js"),
      "run",
      `--target=${target}`,
      "--tags=not @slow",
      ...flags,
      `--out=${out.path}`,
    ]);
    const seconds = (await timed(() => running)) / 1000;
    const { code, stdout, stderr } = await running;
    if (code !== 0) throw new Error(`the suite failed on ${target}:\n${stdout}${stderr}`);
    return {
      seconds,
      count: JSON.parse(readFileSync(out.pathOf("result.json"), "utf8")).scenarios.filter(
        ({ status }: { status: string }) => status === "passed",
      ).length,
    };
  } finally {
    out.remove();
  }
}

export async function suiteRows(): Promise<Row[]> {
  const [own, real] = [await runSuite("reference"), await runSuite("upstream")];
  return [
    {
      what: `${own.count} scenarios`,
      unit: "s",
      own: own.seconds,
      peer: [`${real.count} on \`upstream\``, real.seconds],
    },
  ];
}

export async function clusterRows(): Promise<Row[]> {
  const scratch = new Scratch();
  try {
    scratch.write({ kubeconfig: kubeconfigOf((await upstream.start({ nodes: 2 })).shared.connection, "real") });
    const { seconds, count } = await runSuite(
      "cluster",
      `--kubeconfig=${scratch.pathOf("kubeconfig")}`,
      "--allow-disruptive",
    );
    return [
      {
        what: `${count} scenarios on \`cluster\`, with two real nodes`,
        unit: "s",
        own: seconds,
        peer: ["the goal", 300],
      },
    ];
  } finally {
    await upstream.stop();
    scratch.remove();
  }
}

import { readFileSync } from "node:fs";
import { Scratch } from "../common/files.ts";
import { packagePath } from "../common/package-root.ts";
import { execute } from "../common/programs.ts";
import { type Row, timed } from "./measure.ts";

async function runSuite(target: string): Promise<{ seconds: number; count: number }> {
  const out = new Scratch();
  try {
    const running = execute(process.execPath, [
      packagePath("bin", "kube-tck.js"),
      "run",
      `--target=${target}`,
      "--tags=not @slow",
      `--out=${out.path}`,
    ]);
    const seconds = (await timed(() => running)) / 1000;
    const { code, stdout, stderr } = await running;
    if (code !== 0) throw new Error(`the suite failed on ${target}:\n${stdout}${stderr}`);
    return { seconds, count: JSON.parse(readFileSync(out.pathOf("result.json"), "utf8")).scenarios.length };
  } finally {
    out.remove();
  }
}

export async function suiteRows(): Promise<Row[]> {
  const [own, real] = [await runSuite("reference"), await runSuite("upstream")];
  return [
    { what: `All ${own.count} scenarios`, unit: "s", own: own.seconds, peer: ["`--target upstream`", real.seconds] },
  ];
}

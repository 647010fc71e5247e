import { Scratch } from "../../common/files.ts";
import { execute } from "../../common/programs.ts";
import { goExample, ownAssets, realAssets } from "../envtest/assets.ts";
import { median, type Row } from "./measure.ts";

async function startAndStop(KUBEBUILDER_ASSETS: string): Promise<number> {
  const args = ["test", "-run=^$", "-bench=StartAndStop", "-benchtime=1x", "-count=7"];
  const { code, stdout, stderr } = await execute("go", args, {
    cwd: goExample,
    env: { ...process.env, KUBEBUILDER_ASSETS },
  });
  if (code !== 0)
    throw new Error(`go test failed. Has "go mod download" been run in ${goExample}?\n${stdout}${stderr}`);
  return median([...stdout.matchAll(/(\d+) ns\/op/g)].map(([, nanoseconds]) => Number(nanoseconds) / 1e6));
}

export async function envtestRows(): Promise<Row[]> {
  const scratch = new Scratch();
  try {
    const own = await startAndStop(await ownAssets(scratch));
    return [
      { what: "envtest starts and stops", unit: "ms", own, peer: ["real programs", await startAndStop(realAssets())] },
    ];
  } finally {
    scratch.remove();
  }
}

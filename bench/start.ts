import { ControlPlane } from "../adapters/targets/upstream/control-plane.ts";
import { Scratch } from "../common/files.ts";
import { startServe } from "../scripts/served-reference.ts";
import { median, type Row, residentMegabytes, timed } from "./measure.ts";

const rounds = 3;

/** From the start of the process until a pod could be created, and the memory then. */
export async function startRows(): Promise<Row[]> {
  const samples: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    const [scratch, plane] = [new Scratch(), new ControlPlane()];
    const starting = startServe(scratch.pathOf("kubeconfig"), "--nodes=0");
    const ownTime = await timed(() => starting);
    const served = await starting;
    const ownMemory = residentMegabytes([served.process.pid]);
    await served.stop();
    try {
      samples.push([
        ownTime,
        await timed(() => plane.start({ controllers: "all" })),
        ownMemory,
        residentMegabytes(plane.processIds),
      ]);
    } finally {
      await plane.stop();
      scratch.remove();
    }
  }
  const figure = (column: number): number => median(samples.map((sample) => sample[column] ?? 0));
  return [
    { what: "`serve` is ready", unit: "ms", own: figure(0), peer: ["real control plane", figure(1)] },
    { what: "`serve` resident memory", unit: "MB", own: figure(2), peer: ["real control plane", figure(3)] },
  ];
}

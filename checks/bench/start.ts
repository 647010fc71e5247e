import { median, type Row, residentMegabytes } from "./measure.ts";
import { type Server, withReal, withServe } from "./servers.ts";

const rounds = 5;

function sinceNow(): (server: Server) => Promise<number[]> {
  const start = performance.now();
  return async ({ processIds }) => [performance.now() - start, residentMegabytes(processIds)];
}

/** From the command until a pod could be created, and the memory then. */
export async function startRows(): Promise<Row[]> {
  const samples: number[][] = [];
  while (samples.length < rounds)
    samples.push([
      ...(await withReal(sinceNow())),
      ...(await withServe([], sinceNow())),
      ...(await withServe(["--nodes=0"], sinceNow())),
    ]);
  const figure = (column: number): number => median(samples.map((sample) => sample[column] ?? 0));
  const real = "real control plane";
  return [
    { what: "`serve` is ready, with its two nodes", unit: "ms", own: figure(2), peer: [real, figure(0)] },
    { what: "The same without nodes", unit: "ms", own: figure(4), peer: [real, figure(0)] },
    { what: "Resident memory then, with two nodes", unit: "MB", own: figure(3), peer: [real, figure(1)] },
  ];
}

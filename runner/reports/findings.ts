import type { TargetInfo } from "../../adapters/target.ts";
import { minorOf, releases } from "../../common/versions.ts";
import type { Obstacle } from "../selection/plan.ts";
import { grouped } from "./causes.ts";

function versionNotice({ version }: TargetInfo): string[] {
  const newest = Math.max(...Object.keys(releases.confirmed).map(Number));
  if (!(minorOf(version) > newest)) return [];
  return [
    `${version} is newer than any version that has confirmed the suite (1.${newest}). A failure may be a change in Kubernetes.`,
  ];
}

/** What the pre-flight has found, a line each. `obstacles` has an entry for every selected scenario. */
export function findingsOf(target: TargetInfo, obstacles: (Obstacle | undefined)[]): string[] {
  const deviations = [...new Set(Object.values(target.deviations ?? {}))].map(
    (found) => `${found[0]?.toUpperCase()}${found.slice(1)}.`,
  );
  const skips = grouped(
    obstacles.flatMap((each) => each?.reason ?? []),
    (reason) => reason,
  );
  // Where nothing was probed, the summary's list of skips says it all.
  const forecast = target.findings ? [...skips].map(([reason, all]) => `Will skip ${all.length}: ${reason}`) : [];
  return [...versionNotice(target), ...(target.findings ?? []), ...deviations, ...forecast].map((line) => `  ${line}`);
}

import { fates, type Share, sharesOf } from "./judgement.ts";
import { describe, type Mutant } from "./mutants.ts";
import type { Result } from "./trial.ts";

export type Judged = Mutant & Result;

function percent({ caught, of }: Share): string {
  return of === 0 ? "none" : `${((100 * caught) / of).toFixed(1)}%`;
}

/** Such as `api-server/validation` or `scheduler`. */
function partOf({ module }: Mutant): string {
  const folders = module.split("/").slice(1, -1);
  return folders.slice(0, /^(validation|cel|busybox)$/.test(folders[1] ?? "") ? 2 : 1).join("/") || "the rest";
}

/** Kubernetes promises no wording, and neither an image's programs nor a cloud's add-ons are a part of it. */
function isAboutKubernetes({ module, fate }: Judged): boolean {
  return fate !== "reworded" && !/^reference-impl\/(kubelet\/busybox|stand-ins)\//.test(module);
}

export function lineOf(judged: Judged): string {
  const { fate, id, plays, evidence } = judged;
  return `${fate} ${id} (${plays} runs) ${describe(judged)}${evidence ? `\n    ${evidence}` : ""}`;
}

export function report(all: Judged[]): void {
  const rowOf = (some: Judged[]): object => ({
    ...Object.fromEntries(fates.map((fate) => [fate, some.filter((each) => each.fate === fate).length])),
    "of the visible": percent(sharesOf(some.map(({ fate }) => fate)).visible),
  });
  const parts = [...new Set(all.map(partOf))].sort();
  const rows = parts.map((part) => [part, rowOf(all.filter((each) => partOf(each) === part))]);
  console.table({ ...Object.fromEntries(rows), all: rowOf(all) });
  const { raw, visible, shown } = sharesOf(all.map(({ fate }) => fate));
  console.log(`Caught: ${raw.caught} of ${raw.of} mutants (${percent(raw)})`);
  console.log(`  of the ${visible.of} that are not judged harmless: ${percent(visible)}`);
  console.log(`  of the ${shown.of} that were seen to make a difference: ${percent(shown)}`);
  const own = sharesOf(all.filter(isAboutKubernetes).map(({ fate }) => fate)).visible;
  console.log(`  of the ${own.of} that are neither harmless, reworded, in busybox nor in a stand-in: ${percent(own)}`);
  const cutShort = all.filter(({ isCutShort }) => isCutShort);
  const harmless = cutShort.filter(({ fate }) => fate === "harmless");
  console.log(
    `${cutShort.length} survivors had more scenarios than were run, and ${harmless.length} of them are judged harmless.`,
  );
}

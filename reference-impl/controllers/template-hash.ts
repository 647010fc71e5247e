import { createHash } from "node:crypto";
import { sortKeys } from "../../common/json.ts";
import type { PodTemplateSpec } from "../core/api.generated.ts";

/** A short name for a pod template, in letters that spell nothing. `collisions` moves it on when it is taken. */
export function templateHash(template: PodTemplateSpec, collisions = 0): string {
  const digest = createHash("sha256")
    .update(JSON.stringify([sortKeys(template), collisions]))
    .digest();
  return String(digest.readUInt32BE()).replace(/\d/g, (digit) => "456789bcdf"[Number(digit)] as string);
}

export function withLabels(template: PodTemplateSpec, labels: Record<string, string | undefined>): PodTemplateSpec {
  return {
    ...template,
    metadata: { ...template.metadata, labels: { ...template.metadata.labels, ...labels } as Record<string, string> },
  };
}

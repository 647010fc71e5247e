import type { Outcome } from "../results/result.ts";

/** Without what differs from scenario to scenario: the run's names, and the name of the object that was refused. */
export function generalised(text: string): string {
  return text.replace(/\br[0-9a-f]{6}-\d+\b/g, "$ID").replace(/\b[\w.]+ "[^"]*" is forbidden/g, "it is forbidden");
}

/**
 * Failures with the same cause give the same text. A server's refusal is one cause whichever step met it. Anything else,
 * such as `expected 200`, means something only beside its step.
 */
export function causeOf({ scenario, step, reason = "" }: Outcome): string {
  const plain = generalised(reason.replaceAll('\\"', '"'));
  const [, refusal] = /\b(?:got|found|that:) "?([45]\d\d \S+ .*?)"?$/s.exec(plain) ?? [];
  const isAboutWay = /\b(ECONN\w+|ETIMEDOUT|socket hang up)\b/.test(plain);
  return refusal ?? (isAboutWay ? plain : `${scenario.steps[step ?? -1]?.text}\n${plain}`);
}

/** In the order of each group's first member. */
export function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

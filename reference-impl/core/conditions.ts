export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string | null;
}

interface Conditioned {
  conditions?: Partial<Condition>[] | null;
}

/** Keeps a CustomResourceDefinition until its objects are gone. */
export const cleanupFinalizer = "customresourcecleanup.apiextensions.k8s.io";

export function hasCondition({ conditions }: Conditioned, type: string): boolean {
  return conditions?.some((condition) => condition.type === type && condition.status === "True") ?? false;
}

/** Adds or replaces a condition. Its time moves only when its status does. */
export function setCondition(status: Conditioned, condition: Condition, now: string): void {
  const conditions = status.conditions ?? [];
  const old = conditions.find(({ type }) => type === condition.type);
  const next = { ...condition, lastTransitionTime: old?.status === condition.status ? old.lastTransitionTime : now };
  status.conditions = old ? conditions.map((each) => (each === old ? next : each)) : [...conditions, next];
}

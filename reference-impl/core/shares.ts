/** A count, or a percentage such as `25%` of the whole. */
export function shareOf(value: number | string | undefined, whole: number, round = Math.ceil): number {
  return typeof value === "string" ? round((Number.parseInt(value, 10) * whole) / 100) : (value ?? 0);
}

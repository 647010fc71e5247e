import { type FieldError, forbidden, invalid, required, tooLong, unsupported } from "../field-errors.ts";
import { checkOptions } from "../refusals.ts";
import type { ApiRequest } from "../request.ts";

export function dryRunErrors(values: string[]): FieldError[] {
  return values.every((value) => value === "All") ? [] : [unsupported("dryRun", values, ["All"])];
}

export function isDryRun(request: ApiRequest): boolean {
  return request.query.has("dryRun");
}

function managerErrors(manager: string): FieldError[] {
  const unprintable = [...manager.matchAll(/\p{C}/gu)].map(({ 0: character, index }) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return invalid("fieldManager", manager, `invalid character U+${code} (at position ${index})`);
  });
  return [...(Buffer.byteLength(manager) > 128 ? [tooLong("fieldManager", 128)] : []), ...unprintable];
}

export function checkWriteOptions({ query }: ApiRequest, verb: "Create" | "Update" | "Patch" | "Apply"): void {
  const manager = query.get("fieldManager") ?? "";
  const validation = query.get("fieldValidation") ?? "";
  const modes = ["", "Ignore", "Strict", "Warn"];
  checkOptions(`${verb === "Apply" ? "Patch" : verb}Options`, [
    ...(verb === "Apply" && manager === "" ? [required("fieldManager", "is required for apply patch")] : []),
    ...(verb === "Patch" && query.has("force") ? [forbidden("force", "may not be specified for non-apply patch")] : []),
    ...managerErrors(manager),
    ...dryRunErrors(query.getAll("dryRun")),
    ...(modes.includes(validation) ? [] : [unsupported("fieldValidation", validation, modes)]),
  ]);
}

export function managerOf({ query, headers }: ApiRequest): string {
  const agent = (headers["user-agent"] ?? "").split("/")[0] ?? "";
  return query.get("fieldManager") || agent.replace(/\p{C}/gu, "").slice(0, 128) || "unknown";
}

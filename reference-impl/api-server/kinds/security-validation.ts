import type { PodSecurityContext, SecurityContext } from "../../core/api.generated.ts";
import { type FieldError, invalid, omitted } from "../field-errors.ts";
import { oneOf, when } from "./checks.ts";

/** Of a pod or of a container. */
export function validateSecurityContext(
  field: string,
  context: PodSecurityContext & SecurityContext = {},
): FieldError[] {
  const ids = (["fsGroup", "runAsUser", "runAsGroup"] as const).flatMap((key) => {
    const id = context[key] ?? 0;
    return when(id < 0 || id >= 2 ** 31, () =>
      invalid(`${field}.${key}`, id, "must be between 0 and 2147483647, inclusive"),
    );
  });
  const contradicts = (what: string): FieldError =>
    invalid(field, omitted, `cannot set \`allowPrivilegeEscalation\` to false and ${what}`);
  const staysLow = context.allowPrivilegeEscalation === false;
  return [
    ...ids,
    ...oneOf(`${field}.seccompProfile.type`, context.seccompProfile?.type, [
      "Localhost",
      "RuntimeDefault",
      "Unconfined",
    ]),
    ...when(staysLow && context.privileged, () => contradicts("`privileged` to true")),
    ...when(staysLow && context.capabilities?.add?.includes("CAP_SYS_ADMIN"), () =>
      contradicts("`capabilities.Add` CAP_SYS_ADMIN"),
    ),
  ];
}

import { since } from "../../common/versions.ts";
import type { Container, Pod } from "../core/api.generated.ts";
import { quote } from "../core/go-text.ts";
import type { Refusal } from "./allocation.ts";
import type { KubeletSettings } from "./configuration.ts";
import { isOpaqueImage } from "./runtime/container.ts";
import { allCapabilities, type Credentials, usualCapabilities } from "./runtime/credentials.ts";
import { users } from "./runtime/root-files.ts";

/** These touch nothing outside the pod. */
const safeSysctls = [
  "kernel.shm_rmid_forced",
  ...[
    "ip_local_port_range ip_local_reserved_ports ip_unprivileged_port_start ping_group_range tcp_fin_timeout",
    "tcp_keepalive_intvl tcp_keepalive_probes tcp_keepalive_time tcp_rmem tcp_syncookies tcp_wmem",
  ].flatMap((line) => line.split(" ").map((name) => `net.ipv4.${name}`)),
];

const laterSafeSysctls = ["net.ipv4.tcp_notsent_lowat", "net.ipv4.tcp_slow_start_after_idle"];

/** Whom the reference takes an image for that it does not know, where the pod says that it is not root. */
const unknownUser = 65_532;

export function sysctlsOf({ spec }: Pod): Record<string, string> {
  const sysctls = spec.securityContext?.sysctls ?? [];
  return Object.fromEntries(sysctls.map(({ name, value }) => [name.replaceAll("/", "."), value]));
}

/** `allowedSysctls` has names, and patterns that end in a star. */
export function sysctlRefusal(pod: Pod, { allowedSysctls, minor }: KubeletSettings): Refusal | undefined {
  const isAllowed = (name: string): boolean =>
    [...safeSysctls, ...(minor >= since.moreSafeSysctls ? laterSafeSysctls : []), ...allowedSysctls].some((each) =>
      each.endsWith("*") ? name.startsWith(each.slice(0, -1)) : each === name,
    );
  const name = Object.keys(sysctlsOf(pod)).find((each) => !isAllowed(each));
  return name === undefined
    ? undefined
    : { reason: "SysctlForbidden", message: `forbidden sysctl: ${quote(name)} not allowlisted` };
}

/** The user that every container of the pod is told to be, if there is one. */
export function commonUserOf({ spec }: Pod): number | undefined {
  const [first, ...others] = [...(spec.initContainers ?? []), ...spec.containers].map(
    ({ securityContext }) => securityContext?.runAsUser ?? spec.securityContext?.runAsUser,
  );
  return others.every((uid) => uid === first) ? first : undefined;
}

function capabilitiesOf({ securityContext: { privileged, capabilities } = {} }: Container): readonly string[] {
  if (privileged) return allCapabilities;
  const [added = [], dropped = []] = [capabilities?.add, capabilities?.drop].map((names) =>
    names?.map((name) => name.toUpperCase()),
  );
  const start = dropped.includes("ALL") ? [] : added.includes("ALL") ? allCapabilities : usualCapabilities;
  return [...start, ...added].filter((name) => !dropped.includes(name));
}

/** A container's own settings come before its pod's. Throws where it would be root and must not be. */
export function credentialsOf({ metadata, spec }: Pod, container: Container): Credentials {
  const context = { ...spec.securityContext, ...container.securityContext };
  const { runAsUser, runAsGroup, runAsNonRoot, fsGroup, supplementalGroups = [], seccompProfile, privileged } = context;
  const uid = runAsUser ?? (runAsNonRoot && isOpaqueImage(container.image ?? "") ? unknownUser : 0);
  if (runAsNonRoot && uid === 0) {
    const fault =
      runAsUser === 0
        ? "container's runAsUser breaks non-root policy"
        : "container has runAsNonRoot and image will run as root";
    throw new Error(
      `${fault} (pod: "${metadata.name}_${metadata.namespace}(${metadata.uid})", container: ${container.name})`,
    );
  }
  const gid = runAsGroup ?? users.find((user) => user.uid === uid)?.gid ?? 0;
  const others = [fsGroup ?? [], supplementalGroups].flat().sort((a, b) => a - b);
  return {
    uid,
    gid,
    groups: [...new Set([gid, ...others])],
    capabilities: capabilitiesOf(container),
    gainsNoPrivileges: context.allowPrivilegeEscalation === false,
    hasSeccompFilter: !privileged && (seccompProfile?.type ?? "Unconfined") !== "Unconfined",
  };
}

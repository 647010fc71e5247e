import type { Container, PodSecurityContext, PodSpec, SecurityContext } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { allContainers } from "../kinds/pod-defaults.ts";

export interface Breach {
  reason: string;
  detail: string;
}

type Context = SecurityContext & PodSecurityContext;
type Check = (spec: PodSpec) => Breach | undefined;

const harmlessCapabilities =
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  );
const safeSysctl =
  /^(kernel\.shm_rmid_forced|net\.ipv4\.(ip_(local_port_range|unprivileged_port_start|local_reserved_ports)|ping_group_range|tcp_(syncookies|keepalive_(time|intvl|probes)|fin_timeout|[rw]mem)))$/;
const safeVolumes = "configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret".split(
  " ",
);
const confinedProfile = /^(RuntimeDefault|Localhost)$/;

function quoted(values: readonly string[]): string {
  return [...new Set(values)].sort().map(quote).join(", ");
}

function counted(word: string, names: readonly string[]): string {
  return names.length === 0 ? "" : `${word}${names.length > 1 ? "s" : ""} ${names.map(quote).join(", ")}`;
}

function containers(spec: PodSpec, isBad: (context: Context, container: Container) => unknown): string {
  return counted(
    "container",
    allContainers(spec)
      .filter((each) => isBad(each.securityContext ?? {}, each))
      .map(({ name }) => name),
  );
}

/** The pod and the containers whose own security context is bad. */
function setters(spec: PodSpec, isBad: (context: Context) => unknown): string {
  return [isBad(spec.securityContext ?? {}) && "pod", containers(spec, isBad)].filter(Boolean).join(" and ");
}

function contexts(spec: PodSpec): Context[] {
  return [spec, ...allContainers(spec)].map(({ securityContext }) => securityContext ?? {});
}

/** A detail counts only where somebody is to blame for it. */
function breach(reason: string, ...details: [culprits: string, detail: string][]): Breach | undefined {
  const detail = details.filter(([culprits]) => culprits !== "").map((parts) => parts.filter(Boolean).join(" "));
  return detail.length === 0 ? undefined : { reason, detail: detail.join("; ") };
}

/** For settings that name something: `valuesOf` gives the forbidden values of one context. */
function forbiddenValues(
  spec: PodSpec,
  valuesOf: (context: Context) => string[],
  says: (values: string) => string,
): [string, string] {
  return [setters(spec, (context) => valuesOf(context).length > 0), says(quoted(contexts(spec).flatMap(valuesOf)))];
}

function unconfined(profile: { type: string } | undefined): string[] {
  return profile && !confinedProfile.test(profile.type) ? [profile.type] : [];
}

function addedCapabilities(spec: PodSpec, allowed: readonly string[]): [string, string] {
  const added = ({ capabilities }: Context): string[] =>
    capabilities?.add?.filter((name) => !allowed.includes(name)) ?? [];
  return forbiddenValues(spec, added, (values) => `must not include ${values} in securityContext.capabilities.add`);
}

function seccompValues(spec: PodSpec): [string, string] {
  return forbiddenValues(
    spec,
    (context) => unconfined(context.seccompProfile),
    (values) => `must not set securityContext.seccompProfile.type to ${values}`,
  );
}

/** Containers that leave a setting to a pod which does not make it either. */
function unset(spec: PodSpec, key: "runAsNonRoot" | "seccompProfile"): string {
  const silent =
    spec.securityContext?.[key] === undefined ? containers(spec, (context) => context[key] === undefined) : "";
  return silent && `pod or ${silent}`;
}

const baseline: Record<string, Check> = {
  appArmor: (spec) =>
    breach(
      "forbidden AppArmor profile",
      forbiddenValues(
        spec,
        (context) => unconfined(context.appArmorProfile),
        (values) => `must not set AppArmor profile type to ${values}`,
      ),
    ),
  capabilities: (spec) => breach("non-default capabilities", addedCapabilities(spec, harmlessCapabilities)),
  namespaces: (spec) =>
    breach("host namespaces", [
      (["hostNetwork", "hostPID", "hostIPC"] as const)
        .filter((key) => spec[key])
        .map((key) => `${key}=true`)
        .join(", "),
      "",
    ]),
  volumes: ({ volumes = [] }) =>
    breach("hostPath volumes", [
      counted(
        "volume",
        volumes.filter(({ hostPath }) => hostPath).map(({ name }) => name),
      ),
      "",
    ]),
  ports(spec) {
    const portsOf = ({ ports = [] }: Container): number[] => ports.flatMap(({ hostPort }) => hostPort || []);
    const all = [...new Set(allContainers(spec).flatMap(portsOf))].sort();
    const who = containers(spec, (_, container) => portsOf(container).length > 0);
    return breach("hostPort", [
      who,
      `${who.startsWith("containers") ? "use" : "uses"} hostPort${all.length > 1 ? "s" : ""} ${all.join(", ")}`,
    ]);
  },
  hosts(spec) {
    const hostsOf = ({ livenessProbe, readinessProbe, startupProbe, lifecycle }: Container): string[] =>
      [livenessProbe, readinessProbe, startupProbe, lifecycle?.postStart, lifecycle?.preStop].flatMap(
        (each) => (each?.httpGet ?? each?.tcpSocket)?.host || [],
      );
    const who = containers(spec, (_, container) => hostsOf(container).length > 0);
    const all = allContainers(spec).flatMap(hostsOf);
    return breach("probe or lifecycle host", [
      who,
      `${who.startsWith("containers") ? "use" : "uses"} probe or lifecycle ${counted("host", [...new Set(all)].sort())}`,
    ]);
  },
  privileged: (spec) =>
    breach("privileged", [
      containers(spec, ({ privileged }) => privileged),
      "must not set securityContext.privileged=true",
    ]),
  procMount: (spec) =>
    breach(
      "procMount",
      forbiddenValues(
        spec,
        ({ procMount = "Default" }) => (procMount === "Default" ? [] : [procMount]),
        (values) => `must not set securityContext.procMount to ${values}`,
      ),
    ),
  seLinux(spec) {
    const typesOf = ({ seLinuxOptions: options }: Context): string[] =>
      /^(container_(init_|kvm_|engine_)?t)?$/.test(options?.type ?? "") ? [] : [options?.type ?? ""];
    const all = contexts(spec);
    const forbidden = (["user", "role"] as const)
      .filter((key) => all.some(({ seLinuxOptions }) => seLinuxOptions?.[key]))
      .map((key) => `${key} may not be set`);
    const who = setters(
      spec,
      (context) => typesOf(context).length > 0 || context.seLinuxOptions?.user || context.seLinuxOptions?.role,
    );
    const what = [counted("type", [...new Set(all.flatMap(typesOf))].sort()), ...forbidden].filter(Boolean);
    return breach("seLinuxOptions", [who, `set forbidden securityContext.seLinuxOptions: ${what.join("; ")}`]);
  },
  seccomp: (spec) => breach("seccompProfile", seccompValues(spec)),
  sysctls: ({ securityContext }) =>
    breach("forbidden sysctls", [
      (securityContext?.sysctls ?? [])
        .map(({ name }) => name)
        .filter((name) => !safeSysctl.test(name))
        .join(", "),
      "",
    ]),
  hostProcess: (spec) =>
    breach("hostProcess", [
      setters(spec, ({ windowsOptions }) => windowsOptions?.hostProcess),
      "must not set securityContext.windowsOptions.hostProcess=true",
    ]),
};

/** One of the same name replaces the baseline's. */
const restricted: Record<string, Check> = {
  escalation: (spec) =>
    breach("allowPrivilegeEscalation != false", [
      containers(spec, (context) => context.allowPrivilegeEscalation !== false),
      "must set securityContext.allowPrivilegeEscalation=false",
    ]),
  capabilities: (spec) =>
    breach(
      "unrestricted capabilities",
      [
        containers(spec, ({ capabilities }) => !capabilities?.drop?.includes("ALL")),
        'must set securityContext.capabilities.drop=["ALL"]',
      ],
      addedCapabilities(spec, ["NET_BIND_SERVICE"]),
    ),
  volumes({ volumes = [] }) {
    const typeOf = (volume: object): string => Object.keys(volume).find((key) => key !== "name") ?? "emptyDir";
    const bad = volumes.filter((volume) => !safeVolumes.includes(typeOf(volume)));
    const types = counted("type", [...new Set(bad.map(typeOf))].sort());
    return breach("restricted volume types", [
      counted(
        "volume",
        bad.map(({ name }) => name),
      ),
      `${bad.length > 1 ? "use" : "uses"} restricted volume ${types}`,
    ]);
  },
  nonRoot: (spec) =>
    breach("runAsNonRoot != true", [
      setters(spec, ({ runAsNonRoot }) => runAsNonRoot === false),
      "must not set securityContext.runAsNonRoot=false",
    ]) ?? breach("runAsNonRoot != true", [unset(spec, "runAsNonRoot"), "must set securityContext.runAsNonRoot=true"]),
  user: (spec) =>
    breach("runAsUser=0", [setters(spec, ({ runAsUser }) => runAsUser === 0), "must not set runAsUser=0"]),
  seccomp: (spec) =>
    breach("seccompProfile", seccompValues(spec)) ??
    breach("seccompProfile", [
      unset(spec, "seccompProfile"),
      'must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"',
    ]),
};

const linuxOnly: readonly string[] = ["escalation", "capabilities", "seccomp"];

/** How a pod falls short of a level of the Pod Security Standards, as of 1.34. */
export function breachesOf(level: string, spec: PodSpec): Breach[] {
  if (level === "privileged") return [];
  const stricter = Object.entries(level === "baseline" ? {} : restricted).filter(
    ([name]) => spec.os?.name !== "windows" || !linuxOnly.includes(name),
  );
  const kept = Object.entries(baseline).filter(([name]) => !stricter.some(([other]) => other === name));
  return [...kept, ...stricter].flatMap(([, check]) => check(spec) ?? []);
}

// What a pod may share with its node, and what it may ask of the node's operating system.
import type { PodSpec } from "../../../core/api.generated.ts";
import { forbidden, invalid, required } from "../../field-errors.ts";
import { subdomain } from "../formats.ts";
import { evenEmpty, isSet, maxBytes, oneOf, over, type Problems } from "../rules.ts";
import { everyContainer } from "./containers.ts";

const ofBoth = ["appArmorProfile", "seLinuxOptions", "seccompProfile", "runAsUser", "runAsGroup"];
const linuxOnly = {
  spec: ["hostUsers", "hostPID", "hostIPC", "shareProcessNamespace"],
  pod: [
    ...ofBoth,
    "fsGroup",
    "fsGroupChangePolicy",
    "sysctls",
    "supplementalGroups",
    "supplementalGroupsPolicy",
    "seLinuxChangePolicy",
  ],
  container: [
    ...ofBoth,
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
  ],
};
const windowsOnly = { spec: [], pod: ["windowsOptions"], container: ["windowsOptions"] };

export function operatingSystem(at: string, spec: PodSpec): Problems {
  if (!spec.os) return undefined;
  const { name } = spec.os;
  if (!name) return required(`${at}.os.name`);
  if (name !== "linux" && name !== "windows") return oneOf("linux", "windows")(`${at}.os`, name);
  const foreign = name === "linux" ? windowsOnly : linuxOnly;
  const detail = name === "linux" ? "windows options cannot be set for a linux pod" : "cannot be set for a windows pod";
  const refuse = (place: string, holder: object = {}, keys: string[]): Problems =>
    keys.map((key) => key in holder && forbidden(`${place}.${key}`, detail));
  return [
    refuse(at, spec, foreign.spec),
    refuse(`${at}.securityContext`, spec.securityContext, foreign.pod),
    everyContainer(at, spec, (place, { securityContext }) =>
      refuse(`${place}.securityContext`, securityContext, foreign.container),
    ),
  ];
}

/** On the node's network a port cannot be mapped to another. A template may leave it to the pod's defaults. */
export function hostNetworkPorts(at: string, { hostNetwork, containers }: PodSpec): Problems {
  return (
    hostNetwork &&
    over(`${at}.containers`, containers, (place, { ports }) =>
      over(
        `${place}.ports`,
        ports,
        (portAt, { hostPort, containerPort }) =>
          hostPort &&
          hostPort !== containerPort &&
          invalid(`${portAt}.hostPort`, hostPort, "must match `containerPort` when `hostNetwork` is true"),
      ),
    )
  );
}

export function hostnameOverride(at: string, spec: PodSpec): Problems {
  const place = `${at}.hostnameOverride`;
  return (
    isSet(spec.hostnameOverride) && [
      spec.setHostnameAsFQDN && forbidden(place, "may not be specified when setHostnameAsFQDN is true"),
      spec.hostNetwork && forbidden(place, "may not be specified when hostNetwork is true"),
      maxBytes(64)(place, spec.hostnameOverride),
      evenEmpty(subdomain)(place, spec.hostnameOverride),
    ]
  );
}

export function userNamespace(at: string, spec: PodSpec): Problems {
  const refuse = (place: string): Problems => forbidden(place, "when `hostUsers` is false");
  return (
    spec.hostUsers === false && [
      spec.hostNetwork && refuse(`${at}.hostNetwork`),
      spec.hostPID && refuse(`${at}.HostPID`),
      spec.hostIPC && refuse(`${at}.HostIPC`),
      everyContainer(at, spec, (place, { volumeDevices }) => volumeDevices && refuse(`${place}.volumeDevices`)),
    ]
  );
}

/** Privileged containers, and their like on Windows. */
export function privileges(at: string, spec: PodSpec, areAllowed: boolean): Problems {
  const shared = spec.securityContext?.windowsOptions?.hostProcess;
  const onHost = everyContainer(
    at,
    spec,
    (_, { securityContext }) => securityContext?.windowsOptions?.hostProcess ?? shared,
  );
  return [
    everyContainer(at, spec, (place, { securityContext: own }) => {
      const hostProcess = own?.windowsOptions?.hostProcess;
      const detail = `pod hostProcess value must be identical if both are specified, was ${shared}`;
      return [
        own?.privileged &&
          !areAllowed &&
          forbidden(`${place}.securityContext.privileged`, "disallowed by cluster policy"),
        isSet(shared) &&
          hostProcess === !shared &&
          invalid(`${place}.securityContext.windowsOptions.hostProcess`, hostProcess, detail),
      ];
    }),
    onHost.includes(true) && [
      !onHost.every(Boolean) &&
        invalid(
          at,
          "",
          "If pod contains any hostProcess containers then all containers must be HostProcess containers",
        ),
      !spec.hostNetwork &&
        invalid(`${at}.hostNetwork`, false, "hostNetwork must be true if pod contains any hostProcess containers"),
      !areAllowed && forbidden(at, "hostProcess containers are disallowed by cluster policy"),
    ],
  ];
}

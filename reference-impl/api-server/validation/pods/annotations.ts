// The annotations that mean something on a pod.
import { member } from "../../../../common/json.ts";
import type { AppArmorProfile, PodSpec } from "../../../core/api.generated.ts";
import { quote } from "../../../core/go-text.ts";
import { mirrorAnnotation } from "../../../core/pod-references.ts";
import { forbidden, invalid } from "../../field-errors.ts";
import { relativePath } from "../formats.ts";
import { isSet, type Problems } from "../rules.ts";
import { everyContainer } from "./containers.ts";

type Annotations = Record<string, string> | undefined;

export const podSeccomp = "seccomp.security.alpha.kubernetes.io/pod";
export const seccompPrefix = "container.seccomp.security.alpha.kubernetes.io/";
export const appArmorPrefix = "container.apparmor.security.beta.kubernetes.io/";

/** The profile that an annotation's value stands for. */
export function profileIn(text: string): AppArmorProfile | undefined {
  if (text.startsWith("localhost/")) return { type: "Localhost", localhostProfile: text.slice("localhost/".length) };
  const type = member({ unconfined: "Unconfined", "runtime/default": "RuntimeDefault" }, text);
  return type === undefined ? undefined : { type };
}

function seccompProfileIn(text: string): AppArmorProfile | undefined {
  return profileIn(text === "docker/default" ? "runtime/default" : text);
}

function annotation(at: string, key: string, value: string, spec: PodSpec): Problems {
  const refuse = (why: string): Problems => invalid(`${at}[${key}]`, value, why);
  if (key === mirrorAnnotation)
    return !spec.nodeName && refuse("must set spec.nodeName if mirror pod annotation is set");
  if (key === "controller.kubernetes.io/pod-deletion-cost")
    return (
      !(/^(0|-\d+|[1-9]\d*)$/.test(value) && Number(value) === (Number(value) | 0)) && refuse("must be a 32bit integer")
    );
  if (key === podSeccomp || key.startsWith(seccompPrefix)) {
    const profile = seccompProfileIn(value);
    return profile
      ? relativePath(`${at}.${key}`, profile.localhostProfile)
      : invalid(`${at}.${key}`, value, "must be a valid seccomp profile");
  }
  if (!key.startsWith(appArmorPrefix)) return undefined;
  const name = key.slice(appArmorPrefix.length);
  return [
    !everyContainer("", spec, (_, container) => container.name).includes(name) &&
      invalid(`${at}[${key}]`, name, "container not found"),
    value && !profileIn(value) && refuse(`invalid AppArmor profile name: ${quote(value)}`),
  ];
}

export function podAnnotations(at: string, annotations: Annotations, spec: PodSpec): Problems {
  return annotations && Object.entries(annotations).map(([key, value]) => annotation(at, key, value, spec));
}

function agrees(at: string, what: string, field: AppArmorProfile | undefined, text: string | undefined): Problems {
  if (!field || !isSet(text) || !/^(Localhost|RuntimeDefault|Unconfined)$/.test(field.type)) return undefined;
  const annotated = what === "seccomp" ? seccompProfileIn(text) : profileIn(text);
  if (annotated?.type !== field.type) return forbidden(`${at}.type`, `${what} type in annotation and field must match`);
  const differs = field.type === "Localhost" && annotated.localhostProfile !== field.localhostProfile;
  return differs && forbidden(`${at}.localhostProfile`, `${what} profile in annotation and field must match`);
}

/** A profile that is named both in the old way and in the new is the same. */
export function profilesAgree(at: string, annotations: Annotations, spec: PodSpec): Problems {
  if (!annotations) return undefined;
  const shared = spec.securityContext;
  return [
    agrees(`${at}.securityContext.seccompProfile`, "seccomp", shared?.seccompProfile, annotations[podSeccomp]),
    everyContainer(at, spec, (place, { name, securityContext: own }) => [
      agrees(
        `${place}.securityContext.seccompProfile`,
        "seccomp",
        own?.seccompProfile,
        annotations[seccompPrefix + name],
      ),
      spec.os?.name !== "windows" &&
        agrees(
          `${place}.securityContext.appArmorProfile`,
          "apparmor",
          own?.appArmorProfile ?? shared?.appArmorProfile,
          annotations[appArmorPrefix + name],
        ),
    ]),
  ];
}

export function annotationChanges(annotations: Annotations, old: Annotations): Problems {
  return Object.keys({ ...old, ...annotations }).map((key) => {
    const what =
      key === mirrorAnnotation ? "mirror pod annotation" : key.startsWith(appArmorPrefix) && "AppArmor annotations";
    const change = isSet(old?.[key]) ? "remove or update" : "add";
    return (
      what &&
      annotations?.[key] !== old?.[key] &&
      forbidden(`metadata.annotations[${key}]`, `may not ${change} ${what}`)
    );
  });
}

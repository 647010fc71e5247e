import type * as Api from "../../../core/api.generated.ts";
import { duplicate, invalid, omitted, required } from "../../field-errors.ts";
import { relativePath, subdomain } from "../formats.ts";
import {
  all,
  between,
  type Check,
  each,
  fields,
  filled,
  isSet,
  maxBytes,
  memory,
  must,
  oneOf,
  over,
  type Problems,
} from "../rules.ts";

export const unixId: Check<number> = between(0, 2 ** 31 - 1);

const profileType: Check<string> = oneOf("Localhost", "RuntimeDefault", "Unconfined");

const seccompProfile = fields<Api.SeccompProfile>({
  type: filled(profileType, "type is required when seccompProfile is set"),
  localhostProfile(at, name, { type }) {
    if (type !== "Localhost") return isSet(name) && invalid(at, name, "can only be set when seccomp type is Localhost");
    return isSet(name) ? relativePath(at, name) : required(at, "must be set when seccomp type is Localhost");
  },
});

const appArmorName: Check<string> = filled(
  all(
    must((name) => name === name.trim(), "must not be padded with whitespace"),
    maxBytes(4095),
  ),
  "must be set when AppArmor type is Localhost",
);

export const appArmorProfile = fields<Api.AppArmorProfile>({
  type: filled(profileType, "type is required when appArmorProfile is set"),
  localhostProfile(at, name, { type }) {
    if (type === "Localhost") return appArmorName(at, name);
    return (
      /^(RuntimeDefault|Unconfined)$/.test(type) &&
      isSet(name) &&
      invalid(at, name, "can only be set when AppArmor type is Localhost")
    );
  },
});

const netBiosOrDns =
  /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$|^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?(\.[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)*$/i;

/** `user` or `domain\user`. */
const windowsUser: Check<string> = (at, text) => {
  if (!isSet(text)) return undefined;
  const refuse = (why: string): Problems => invalid(at, text, `runAsUserName${why}`);
  const [user = "", domain, ...surplus] = text.split("\\").reverse();
  if (text === "") return refuse(" cannot be an empty string");
  if (/\p{Cc}/u.test(text)) return refuse(" cannot contain control characters");
  if (surplus.length > 0) return refuse(" cannot contain more than one backslash");
  return [
    isSet(domain) && domain.length >= 256 && refuse("'s Domain length must be under 256 characters"),
    isSet(domain) && !netBiosOrDns.test(domain) && refuse("'s Domain doesn't match the NetBios nor the DNS format"),
    user === "" && refuse("'s User cannot be empty"),
    user.length > 104 && refuse("'s User length must not be longer than 104 characters"),
    /^[. ]+$/.test(user) && refuse("'s User cannot contain only periods or spaces"),
    /["/:;|=,+*?<>@[\]]/.test(user) && refuse(`'s User cannot contain the following characters: "/\\:;|=,+*?<>@[]`),
  ];
};

const windowsOptions = fields<Api.WindowsSecurityContextOptions>({
  gmsaCredentialSpecName: subdomain,
  gmsaCredentialSpec: [
    must(Boolean, "gmsaCredentialSpec cannot be an empty string"),
    must((text) => text.length <= 65_536, "gmsaCredentialSpec size must be under 64 KiB"),
  ],
  runAsUserName: windowsUser,
});

function escalation(at: string, { allowPrivilegeEscalation, privileged, capabilities }: Api.SecurityContext): Problems {
  const contradicts = (what: string): Problems =>
    invalid(at, omitted, `cannot set \`allowPrivilegeEscalation\` to false and ${what}`);
  return (
    allowPrivilegeEscalation === false && [
      privileged && contradicts("`privileged` to true"),
      capabilities?.add?.map((name) => name === "CAP_SYS_ADMIN" && contradicts("`capabilities.Add` CAP_SYS_ADMIN")),
    ]
  );
}

export const containerSecurity = fields<Api.SecurityContext>(
  {
    runAsUser: unixId,
    runAsGroup: unixId,
    procMount: oneOf("Default", "Unmasked"),
    seccompProfile,
    windowsOptions,
    appArmorProfile,
  },
  escalation,
);

const sharedSecurity = fields<Api.PodSecurityContext>({
  fsGroup: unixId,
  runAsUser: unixId,
  runAsGroup: unixId,
  supplementalGroups: each(unixId),
  fsGroupChangePolicy: oneOf("Always", "OnRootMismatch"),
  seccompProfile,
  windowsOptions,
  appArmorProfile,
  supplementalGroupsPolicy: oneOf("Merge", "Strict"),
  seLinuxChangePolicy: oneOf("Recursive"),
});

const sysctlForm = /^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$/;

function sysctls(at: string, { securityContext, hostNetwork, hostIPC }: Api.PodSpec): Problems {
  const isRepeat = memory();
  return over(at, securityContext?.sysctls, (place, { name }) => {
    const refuse = (why: string): Problems => invalid(`${place}.name`, name, why);
    const isWellFormed = name.length <= 253 && sysctlForm.test(name);
    return [
      !name && required(`${place}.name`),
      name && !isWellFormed && refuse(`must have at most 253 characters and match regex ${sysctlForm.source}`),
      isWellFormed && isRepeat(name) && duplicate(`${place}.name`, name),
      hostNetwork && /^net[./]/.test(name) && refuse("may not be specified when 'hostNetwork' is true"),
      hostIPC &&
        /^(kernel[./](sem$|shm|msg)|fs[./]mqueue[./])/.test(name) &&
        refuse("may not be specified when 'hostIPC' is true"),
    ];
  });
}

export function podSecurity(at: string, context: Api.PodSecurityContext | undefined, spec: Api.PodSpec): Problems {
  return [
    sharedSecurity(at, context),
    spec.shareProcessNamespace &&
      spec.hostPID &&
      invalid(`${at}.shareProcessNamespace`, true, "ShareProcessNamespace and HostPID cannot both be enabled"),
    context?.sysctls && sysctls(`${at}.sysctls`, spec),
  ];
}

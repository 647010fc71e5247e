import { assumptions } from "../../adapters/assumptions.ts";
import { clientCapabilities } from "../../adapters/client.ts";
import { targetCapabilities } from "../../adapters/target.ts";

export const subjects = ["target", "client", "bundled"] as const;
export type Subject = (typeof subjects)[number];

export const claimPattern = /^@([A-Z]+-\d+)$/;
export const plainTags: readonly string[] = ["@quick", "@slow", "@heavy", "@disruptive", "@myth", "@detail"];

/** What is wrong with a tag's value, if anything, given the capabilities that the scenario's area declares. */
type ValueCheck = (value: string, ownCapabilities: readonly string[]) => string | undefined;

function among(values: readonly string[]): ValueCheck {
  return (value) => (values.includes(value) ? undefined : `choose ${values.join(", ")}`);
}

function capability(bundled: object): ValueCheck {
  return (value, own) => {
    const problem = among([...Object.keys(bundled), ...own])(value, own);
    return problem && `${problem}, or declare it in the folder's area.yaml`;
  };
}

function version(value: string): string | undefined {
  return /^\d+\.\d+$/.test(value) ? undefined : "give a version such as 1.34";
}

/** The tags that take a value, each with what is wrong with a value, if anything. */
export const valuedTags: Record<string, ValueCheck> = {
  requires: capability(targetCapabilities),
  "client-requires": capability(clientCapabilities),
  assumes: among(Object.keys(assumptions)),
  subject: among(subjects),
  evidence: among(["kernel", "tshark", "model"]),
  since: version,
  until: version,
  gate: (value) => (/^[A-Z]\w+$/.test(value) ? undefined : "give a feature gate such as ImageVolume"),
  exclusive: () => undefined,
  was: () => undefined,
};

export function valuesOf(tags: readonly string[], name: string): string[] {
  return tags.filter((tag) => tag.startsWith(`@${name}:`)).map((tag) => tag.slice(name.length + 2));
}

/** Why a tag that the runner acts on cannot be understood. */
export function tagProblem(tag: string, ownCapabilities: readonly string[]): string | undefined {
  const [, name = "", value = ""] = /^@([^:]+):(.*)$/.exec(tag) ?? [];
  const problem = Object.hasOwn(valuedTags, name) ? valuedTags[name]?.(value, ownCapabilities) : undefined;
  return problem && `bad tag ${tag}: ${problem}`;
}

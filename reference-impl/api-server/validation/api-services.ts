import type { APIService, APIServiceSpec } from "../../core/api.generated.ts";
import { dns1035LabelProblems, pathSegmentProblems } from "../../core/names.ts";
import { invalid, required } from "../field-errors.ts";
import { subdomain } from "./formats.ts";
import { between, each, evenEmpty, fields, format, oneOf, type Problems, present } from "./rules.ts";

function backend(at: string, { service, caBundle, insecureSkipTLSVerify: skips }: APIServiceSpec): Problems {
  const refuse = (why: string): Problems => invalid(`${at}.insecureSkipTLSVerify`, true, why);
  if (service) return skips && caBundle && refuse("may not be true if caBundle is present");
  return [
    caBundle &&
      invalid(`${at}.caBundle`, `${atob(caBundle).length} bytes`, "local APIServices may not have a caBundle"),
    skips && refuse("local APIServices may not have insecureSkipTLSVerify"),
  ];
}

const ownFields = fields<APIServiceSpec>(
  {
    group: (at, group, { version }) =>
      group
        ? subdomain(at, group)
        : version !== "v1" && required(at, "only v1 may have an empty group and it better be legacy kube"),
    version: evenEmpty(format(dns1035LabelProblems)),
    groupPriorityMinimum: between(1, 20_000, "must be positive and less than 20000"),
    versionPriority: between(1, 1000, "must be positive and less than 1000"),
    service: fields({
      namespace: present,
      name: present,
      port: between(1, 65_535, "port is not valid: must be between 1 and 65535, inclusive"),
    }),
  },
  backend,
);

export function apiService({ metadata: { name, generateName }, spec }: APIService): Problems {
  const expected = `${spec.version ?? ""}.${spec.group ?? ""}`;
  const misnamed = (at: string, text: string | undefined): Problems =>
    text &&
    text !== expected &&
    pathSegmentProblems(text).length === 0 &&
    invalid(at, text, `must be \`spec.version+"."+spec.group\`: "${expected}"`);
  return [misnamed("metadata.generateName", generateName), misnamed("metadata.name", name), ownFields("spec", spec)];
}

export const apiServiceStatus = fields<APIService["status"]>({
  conditions: each(fields({ status: oneOf("True", "False", "Unknown") })),
});

/** An administrator's rule that has refused a request. */
export interface Policy {
  /** The kind of object that sets such a rule up, where there is one. */
  kind: string;
  /** Empty where the refusal names none. */
  name: string;
}

/** A Status has no field that tells admission from validation, so these are the sentences that Kubernetes begins with. */
const sentences: [kind: string, sentence: RegExp][] = [
  ["Webhook", /admission webhook "([^"]+)" (?:denied the request|does not support dry run)/],
  ["Webhook", /failed calling webhook "([^"]+)"/],
  ["ValidatingAdmissionPolicy", /ValidatingAdmissionPolicy '([^']+)'.* denied request/],
  ["MutatingAdmissionPolicy", /policy '([^']+)'.* denied request/],
  ["ResourceQuota", /(?:exceeded quota|failed quota|status unknown for quota): ([^,:\s]+)/],
  ["LimitRange", /(?:minimum|maximum) \S+ usage per \w+ is|max limit to request ratio per/],
  ["PodSecurity", /violates PodSecurity/],
  ["AdmissionPlugin", /unable to validate against any security context constraint/],
  ["AdmissionPlugin", /Use of external IPs is denied by admission control/],
  ["AdmissionPlugin", /pod node label selector (?:conflicts with|labels conflict with) its namespace/],
  ["AdmissionPlugin", /pod tolerations .*conflict with .*whitelist/],
  ["AdmissionPlugin", /affinity\.PodAntiAffinity\.\w+ has TopologyKey \S+ but only key/],
  ["AdmissionPlugin", /image policy webhook backend denied|one or more images rejected by webhook backend/],
  ["AdmissionPlugin", /cannot set (?:blockOwnerDeletion|an ownerRef)/],
];

export function policyIn(message: string): Policy | undefined {
  const [kind, sentence] = sentences.find(([, each]) => each.test(message)) ?? [];
  return kind === undefined ? undefined : { kind, name: sentence?.exec(message)?.[1] ?? "" };
}

/** The policy's own words, on one line, without the name of the object that it refused. */
export function wordsOf(message: string): string {
  return message
    .replace(/^.*? is forbidden: /s, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** What differs between any two clusters, and what stands for it. */
const variables: [RegExp, string][] = [
  [/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "UID"],
  [/\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z| \+0000 UTC)/g, "TIME"],
  [/\w{3},? (\d\d \w{3} \d{4} [\d:]{8} [-+]\d{4}|\w{3} [ \d]\d [\d:]{8} \d{4})/g, "TIME"],
  [/(resource ?Version\\*"?: *\\*"?)\d+/gi, "$1N"],
  [/\b(\d+m)?\d+s\b|\b\d+m(?= |$)(?= *(<|$))/gm, "AGE"],
  [/10\.96\.\d+\.\d+/g, "CLUSTER-IP"],
  [/\b3[0-2]\d{3}\b/g, "NODE-PORT"],
  [/127\.0\.0\.1:\d+/g, "SERVER"],
  [/(kube-api-access|generated)-\w{5}/g, "$1-SUFFIX"],
  [/\b(rolled)-[b-z2-9]{6,10}(-[b-z2-9]{5})?\b/g, "$1-HASH"],
  [/(pod-template-hash[=:] ?)\w+/g, "$1HASH"],
  [/(controller-revision-hash":")[b-z2-9]+"/g, '$1HASH"'],
  [/\/tmp\/[\w./-]+|(LIVE|MERGED)-\d+/g, "PATH"],
  [/^(---|\+\+\+) PATH.*/gm, "$1 PATH"],
  [/[ \t]+(?=\S)(?<=\S[ \t]+)/g, " "],
  [/[ \t]+$/gm, ""],
];

export function normalise(output: string): string {
  return variables.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), output);
}

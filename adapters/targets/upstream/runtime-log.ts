import type { RuntimeCall } from "../../target.ts";

/** The CRI calls that containerd has logged. It names a sandbox or a container once, and uses its id from then on. */
export function callsIn(log: string): RuntimeCall[] {
  const known = new Map<string, Omit<RuntimeCall, "call">>();
  const lines = log.matchAll(
    / msg="(RunPodSandbox|StopPodSandbox|RemovePodSandbox|PullImage|(?:Create|Start|Stop|Remove)Container|UpdateContainerResources) (.*)/g,
  );
  return [...lines].flatMap(([, call = "", rest = ""]) => {
    const [first = "", ...others] = rest.match(/[\da-f]{64}/g) ?? [];
    const name = /Name:([^,]*)/.exec(rest)?.[1];
    const subject =
      call === "RunPodSandbox"
        ? { pod: `${/Namespace:([^,]*)/.exec(rest)?.[1]}/${name}` }
        : {
            ...known.get(first),
            ...(name && { about: name }),
            ...(call === "PullImage" && { about: rest.split('\\"')[1] }),
          };
    if (/ returns \w+ id /.test(rest)) known.set(others.at(-1) ?? first, subject);
    return / (returns|failed)\b/.test(rest) ? [] : { call, ...subject };
  });
}

/** Each line is a command of the CNI, and its arguments. */
export function pluginCallsIn(log: string): RuntimeCall[] {
  return [...log.matchAll(/^(\w+) (.+)/gm)].map(([, call = "", text = ""]) => {
    const args = new URLSearchParams(text.replaceAll(";", "&"));
    return { call, pod: `${args.get("K8S_POD_NAMESPACE")}/${args.get("K8S_POD_NAME")}` };
  });
}

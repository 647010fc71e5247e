import { Refused } from "../../../connection.ts";
import type { Item } from "../../../listing.ts";
import { defaultAccount, namespaceOf, podSecurityLabels } from "../../../namespaces.ts";
import { policyIn, wordsOf } from "../../../policies.ts";
import { answerTo, type Probe } from "./probe.ts";

const collection = "/api/v1/namespaces";

export interface TrialNamespace {
  /** Absent where the run can have none. */
  name?: string;
  podSecurity?: string;
}

async function borrow({ wire, findings }: Probe, name: string): Promise<TrialNamespace> {
  const found = await answerTo(wire.json(`${collection}/${name}`));
  if (found instanceof Refused && found.status === 404) throw new Error(`the namespace ${name} does not exist`);
  findings.push(
    `Scenarios take turns in the namespace ${name}. One that would touch or affect what others have put there is skipped.`,
  );
  return { name };
}

/** Creates a namespace as the scenarios will, with the most permissive level of Pod Security that the cluster allows. */
export async function probeNamespace(probe: Probe): Promise<TrialNamespace> {
  const { wire, ledger, findings, runId = "", namespaces: { labels = {}, annotations = {}, borrowed } = {} } = probe;
  if (borrowed !== undefined) return borrow(probe, borrowed);
  const name = `tck-${runId}-preflight`;
  let refusal: Refused | undefined;
  for (const podSecurity of ["privileged", "baseline", ""]) {
    const body = namespaceOf(name, runId, { labels: { ...podSecurityLabels(podSecurity), ...labels }, annotations });
    const answer = await answerTo(wire.json<Partial<Item>>(collection, "POST", body));
    if (answer instanceof Refused) {
      refusal = answer;
      if (policyIn(answer.words)) continue;
      break;
    }
    ledger.created(`${collection}/${name}`, answer.metadata?.uid);
    ledger.cleared(`${collection}/${name}`);
    await answerTo(wire.json(`${collection}/${name}/serviceaccounts`, "POST", defaultAccount));
    if (refusal)
      findings.push(
        `A policy refuses privileged namespaces, so the run's have ${podSecurity ? `the level ${podSecurity}` : "the default level"} of Pod Security: ${wordsOf(refusal.words)}`,
      );
    return { name, podSecurity };
  }
  findings.push(
    policyIn(refusal?.words ?? "")
      ? `A policy refuses the run's namespaces, so scenarios that need one are skipped. Give it what it wants with --namespace-label or --namespace-annotation, or use --namespace. It says: ${wordsOf(refusal?.words ?? "")}`
      : `The run cannot create a namespace. Name an existing one with --namespace. The server says: ${refusal?.words || refusal?.message}`,
  );
  return {};
}

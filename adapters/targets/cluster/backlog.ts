import type { Wire } from "../../connection.ts";
import { listInPages } from "../../listing.ts";
import { runLabel } from "../../target.ts";

/** An estimate of what a controller manager clears in the minute that a scenario waits. A saturated one does far fewer. */
const tolerableBacklog = 100;

/** Says so, if a namespace that is deleted now would wait behind too many others. */
export async function namespaceBacklog(wire: Wire): Promise<string | undefined> {
  const own = await listInPages(wire, "/api/v1/namespaces", { labelSelector: runLabel }).catch(() => []);
  const backlog = own.filter(({ metadata }) => metadata.deletionTimestamp).length;
  return backlog > tolerableBacklog ? `${backlog} namespaces of earlier runs are still being deleted` : undefined;
}

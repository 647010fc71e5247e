import { sleep } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { hasCode, StatusError } from "../../core/status.ts";
import type { Api } from "../api.ts";
import type { Runtime } from "./reflector.ts";

const pause = 1000;

/** Watches again from the last version seen, until it is stopped. Rejects where another try could not help. */
export async function watchFrom<T extends KubeObject>(
  api: Api<T>,
  namespace: string | undefined,
  first: Record<string, string>,
  { clock, signal }: Pick<Runtime, "clock" | "signal">,
  onEvent: (type: "ADDED" | "MODIFIED" | "DELETED", object: T) => void,
): Promise<void> {
  const query: Record<string, string> = { ...first, allowWatchBookmarks: "true" };
  while (!signal.hasFired) {
    try {
      await api.watch(namespace, query, signal, ({ type, object }) => {
        if (type === "ERROR") throw StatusError.fromResponse(500, object);
        query.resourceVersion = object.metadata.resourceVersion ?? "";
        if (type !== "BOOKMARK") onEvent(type, object);
      });
    } catch (error) {
      if (hasCode(error, 401, 403, 410)) throw error;
    }
    await sleep(clock, pause, signal);
  }
}

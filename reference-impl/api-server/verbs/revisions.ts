import { sleep } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import { StatusError } from "../../core/status.ts";
import type { Call } from "../context.ts";
import { type FieldError, forbidden, invalid, unsupported } from "../field-errors.ts";
import { badRequest, bareError, checkOptions } from "../refusals.ts";

/** How long the server waits to catch up with a resourceVersion that it has not seen. */
const patience = 3000;

/** `undefined` where the request names none. */
export function requestedRevision({ request }: Call): number | undefined {
  const text = request.query.get("resourceVersion") ?? "";
  if (text === "") return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  const error = invalid("resourceVersion", text, `strconv.ParseUint: parsing ${quote(text)}: invalid syntax`);
  if (request.verb === "list") throw badRequest(`invalid resource version: resourceVersion: ${error.message}`);
  throw bareError(`resourceVersion: ${error.message}`);
}

export async function awaitRevision({ server, request }: Call, revision: number | undefined): Promise<void> {
  if (revision === undefined || revision <= server.store.revision) return;
  await sleep(server.clock, patience, request.signal);
  if (revision <= server.store.revision) return;
  const message = `Timeout: Too large resource version: ${revision}, current: ${server.store.revision}`;
  const causes = [{ reason: "ResourceVersionTooLarge", message: "Too large resource version" }];
  throw new StatusError(504, "Timeout", message, { causes, retryAfterSeconds: 1 });
}

function matchErrors(query: URLSearchParams, isWatch: boolean, streamsLists: boolean): FieldError[] {
  const match = query.get("resourceVersionMatch") ?? "";
  const version = query.get("resourceVersion") ?? "";
  const initial = query.has("sendInitialEvents");
  const errors: FieldError[] = [];
  const forbid = (when: boolean, why: string, field = "resourceVersionMatch"): void => {
    if (when) errors.push(forbidden(field, why));
  };
  const allowed = isWatch ? ["NotOlderThan"] : ["Exact", "NotOlderThan", ""];
  if (isWatch) {
    forbid(
      initial && match !== "NotOlderThan",
      "sendInitialEvents requires setting resourceVersionMatch to NotOlderThan",
    );
    const gateOff = "sendInitialEvents is forbidden for watch unless the WatchList feature gate is enabled";
    forbid(initial && !streamsLists, gateOff, "sendInitialEvents");
    forbid(
      match !== "" && !initial,
      "resourceVersionMatch is forbidden for watch unless sendInitialEvents is provided",
    );
  } else {
    forbid(match !== "" && version === "", "resourceVersionMatch is forbidden unless resourceVersion is provided");
  }
  forbid(match !== "" && Boolean(query.get("continue")), "resourceVersionMatch is forbidden when continue is provided");
  if (match !== "" && !allowed.includes(match)) errors.push(unsupported("resourceVersionMatch", match, allowed));
  forbid(
    !isWatch && match === "Exact" && version === "0",
    'resourceVersionMatch "exact" is forbidden for resourceVersion "0"',
  );
  forbid(!isWatch && initial, "sendInitialEvents is forbidden for list", "sendInitialEvents");
  return errors;
}

export function checkListOptions({ server, request }: Call): void {
  const streamsLists = server.settings.featureGates.get("WatchList") ?? true;
  checkOptions("ListOptions", matchErrors(request.query, request.verb === "watch", streamsLists));
}

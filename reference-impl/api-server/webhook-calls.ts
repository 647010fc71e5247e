import { messageOf } from "../../common/errors.ts";
import type { Service, WebhookClientConfig } from "../core/api.generated.ts";
import { callOut } from "../core/outbound.ts";
import { authorityIn, hostBehind, keyOfService, originOf } from "../core/service-routing.ts";
import type { ServerContext } from "./context.ts";

/** Posts a review to an admission or conversion webhook, at its URL or through its Service. */
export async function callWebhook(
  { url: written = "", service, caBundle }: WebhookClientConfig,
  review: unknown,
  seconds: number,
  { store, clock }: ServerContext,
): Promise<unknown> {
  const url = `${service ? originOf(service) + (service.path ?? "/") : written}?timeout=${seconds}s`;
  let via: string | undefined;
  try {
    via = service && hostBehind(service, store.table("services").get(keyOfService(service)) as Service | undefined);
  } catch (error) {
    throw new Error(`Post "${url}": ${messageOf(error)}`);
  }
  return callOut({ url, via, ca: authorityIn(caBundle), body: review, seconds }, clock);
}

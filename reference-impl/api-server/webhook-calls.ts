import { messageOf } from "../../common/errors.ts";
import type { WebhookClientConfig } from "../core/api.generated.ts";
import { callOut, type Destination, isLoopback } from "../core/outbound.ts";
import { authorityIn, hostBehind, originOf } from "../core/service-routing.ts";
import { forwardedWay, leadsNowhere, serviceAt } from "./backends.ts";
import type { ServerContext } from "./context.ts";

/** Under the preset for charts, a webhook with nothing behind it is not called. */
export function isPassedOver({ url = "", service }: WebhookClientConfig, { store, settings }: ServerContext): boolean {
  const { standIns } = settings;
  return standIns.isLenient && (service ? leadsNowhere(store, standIns, service) : !isLoopback(new URL(url).hostname));
}

/** Posts a review to an admission or conversion webhook, at its URL or through its Service. */
export async function callWebhook(
  { url: written = "", service, caBundle }: WebhookClientConfig,
  review: unknown,
  seconds: number,
  { store, clock, settings }: ServerContext,
): Promise<unknown> {
  const url = `${service ? originOf(service) + (service.path ?? "/") : written}?timeout=${seconds}s`;
  const forwarded = service && forwardedWay(store, settings.standIns, service);
  // The authority of a chart's webhook is often for another image to fill in.
  let way: Partial<Destination> | undefined = forwarded && { ...forwarded, rejectUnauthorized: Boolean(caBundle) };
  try {
    way ??= service && { via: hostBehind(service, serviceAt(store, service)) };
  } catch (error) {
    throw new Error(`Post "${url}": ${messageOf(error)}`);
  }
  return callOut({ url, ...way, ca: authorityIn(caBundle), body: review, seconds }, clock);
}

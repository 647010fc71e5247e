import type { Pod } from "../core/api.generated.ts";
import { type Page, webServer } from "../network/http.ts";
import type { Accept } from "../network/station.ts";

/** The pages of a kubelet's own port, which a node's proxy subresource leads to. */
export function kubeletServer(pods: () => Pod[]): Accept {
  return webServer(({ url = "" }): Page => {
    const path = url.replace(/\/?(\?.*)?$/, "");
    if (path === "/healthz") return { status: 200, body: "ok" };
    if (path !== "/pods") return { status: 404, body: "404 page not found\n" };
    const list = { kind: "PodList", apiVersion: "v1", metadata: {}, items: pods() };
    return { status: 200, headers: { "content-type": "application/json" }, body: JSON.stringify(list) };
  });
}

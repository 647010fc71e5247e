import type { Call } from "../context.ts";
import type { Reply } from "../request.ts";
import { listComponents } from "./component-status.ts";
import { evict } from "./eviction.ts";
import { bind } from "./pod-actions.ts";
import { accessReview, issueToken, rulesReview, selfReview, tokenReview } from "./reviews.ts";
import { runCommand } from "./streams/commands.ts";
import { readLog } from "./streams/logs.ts";
import { forwardPorts } from "./streams/port-forward.ts";
import { passOn } from "./streams/proxy.ts";

/** An endpoint that does something other than store the object it is sent. */
export type Action = (call: Call) => Promise<Reply> | Reply;

const actions: Record<string, Action> = {
  bindings: bind,
  componentstatuses: listComponents,
  "pods/binding": bind,
  "pods/eviction": evict,
  "pods/log": readLog,
  "pods/exec": runCommand,
  "pods/attach": runCommand,
  "pods/portforward": forwardPorts,
  "pods/proxy": passOn,
  "nodes/proxy": passOn,
  "services/proxy": passOn,
  "serviceaccounts/token": issueToken,
  "selfsubjectreviews.authentication.k8s.io": selfReview,
  "tokenreviews.authentication.k8s.io": tokenReview,
  "subjectaccessreviews.authorization.k8s.io": accessReview,
  "localsubjectaccessreviews.authorization.k8s.io": accessReview,
  "selfsubjectaccessreviews.authorization.k8s.io": accessReview,
  "selfsubjectrulesreviews.authorization.k8s.io": rulesReview,
};

export function actionFor({ resource, request }: Call): Action | undefined {
  return actions[request.subresource === "" ? resource.table : `${resource.table}/${request.subresource}`];
}

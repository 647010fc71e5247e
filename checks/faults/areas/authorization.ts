import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "resourceNames is ignored",
    file: "api-server/security/rbac",
    replace: ["(rule.resourceNames?.includes(name) ?? true)", "true"],
    caughtBy: "AUTHZ-025",
  },
  {
    name: "a rule holds in every API group",
    file: "api-server/security/rbac",
    replace: ["lists(rule.apiGroups, access.group)", "true"],
    caughtBy: "AUTHZ-021",
  },
  {
    name: "a rule covers the subresources",
    file: "api-server/security/rbac",
    replace: ["const covers = subresource", "const covers = false"],
    caughtBy: "AUTHZ-027",
  },
  {
    name: "a deleted binding still grants",
    file: "api-server/security/rbac",
    replace: ["note(before, false);", ""],
    caughtBy: "AUTHZ-026",
  },
  {
    name: "a denial does not end the chain",
    file: "api-server/security/authorization",
    replace: ["decision.allowed || decision.denied", "decision.allowed"],
    caughtBy: "AUTHZ-035",
  },
  {
    name: "anybody may grant anything",
    file: "api-server/admission/chain",
    replace: ["[escalation, ...", "[..."],
    caughtBy: "AUTHZ-028",
  },
];

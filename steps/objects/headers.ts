/** The headers that Kubernetes' servers and clients send. A misspelt one would always be absent. */
export const headerNames: string[] = [
  ..."accept accept-encoding age allow audit-id authorization cache-control connection content-encoding".split(" "),
  ..."content-length content-type cookie date etag expires host if-modified-since if-none-match".split(" "),
  ..."impersonate-group impersonate-uid impersonate-user kubectl-command kubectl-session last-modified".split(" "),
  ..."location retry-after server set-cookie strict-transport-security transfer-encoding upgrade".split(" "),
  ..."user-agent vary warning www-authenticate x-content-type-options".split(" "),
  ..."x-kubernetes-pf-flowschema-uid x-kubernetes-pf-prioritylevel-uid".split(" "),
];

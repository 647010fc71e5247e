/** The media types by which a worker's attachments are told apart. */
export const skipType = "text/x.kube-tck.skip-reason+plain";
export const evidenceType = "text/x.kube-tck.evidence+plain";

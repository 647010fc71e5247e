/** The media types by which a worker's attachments are told apart. */
export const skipType = "text/x.kube-tck.skip-reason+plain";
export const evidenceType = "text/x.kube-tck.evidence+plain";
export const recordingType = "application/x.kube-tck.recording+json";

/** The file that a failed scenario attaches, with its requests. */
export const reproductionName = "reproduce.sh";

/** The exit code of a worker in which a step called `process.exit(0)`. */
export const exitedInScenario = 70;

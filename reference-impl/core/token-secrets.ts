/** The tokens that are kept in Secrets never expire, and have an issuer and claims of their own. */
export const legacyIssuer = "kubernetes/serviceaccount";
export const legacyClaim = "kubernetes.io/serviceaccount/";

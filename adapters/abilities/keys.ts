export const keys = {
  keys: "the keys that sign client certificates and service accounts' tokens",
} as const;

/** In PEM. */
export interface ClusterKeys {
  authority: { certificate: string; key: string };
  serviceAccountKey: string;
}

export interface WithKeys {
  keys?: ClusterKeys;
}

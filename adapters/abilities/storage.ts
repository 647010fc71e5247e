export const storage = {
  storage: "a look into the API server's storage",
} as const;

export interface StorageEntry {
  key: string;
  value: Uint8Array;
  modRevision: string;
}

export interface WithStorage {
  /** The entries whose keys start with the prefix, in key order. */
  storage?(prefix: string): Promise<StorageEntry[]>;
}

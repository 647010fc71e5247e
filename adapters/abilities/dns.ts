export const dns = {
  dns: "a name server that tells pods the names of Services",
} as const;

export const callbacks = {
  callbacks: "an API server that can call back to the runner's loopback address",
} as const;

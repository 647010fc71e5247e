/** A component will not start with these flags or files. The message is what the real one would print. */
export class StartRefused extends Error {}

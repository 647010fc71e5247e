/** A deliberately wrong implementation: the built reference with one piece of text replaced. */
export interface Fault {
  /** What is wrong. */
  name: string;
  /** Under reference-impl/, without the extension. */
  file: string;
  /** Must occur exactly once in the built file. */
  replace: [right: string, wrong: string];
  /** The Rule that has to fail. */
  caughtBy: string;
  /** For a Rule that does not run on the reference. The fault then lies in how the real programs are started. */
  isOnUpstream?: boolean;
}

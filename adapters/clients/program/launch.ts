/** How to start an adapter's program. */
export interface Launch {
  /** For messages: its name or its path. */
  title: string;
  command: string[];
  /** What is added to the scenario's environment, and what is taken from it. */
  variables?: Record<string, string>;
  without?: string[];
}

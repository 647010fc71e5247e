/** Where results go without `--out`. */
export const defaultOut = "reports/latest";

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

/** A server's words must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

import type { Background, Scenario as ScenarioNode, Step, TableRow } from "@cucumber/messages";
import type { Sentence } from "../../steps/language/script.ts";
import { code, type Html, html, prose, table } from "./html.ts";

function cellsOf(rows: readonly TableRow[]): string[][] {
  return rows.map(({ cells }) => cells.map(({ value }) => value));
}

/** A step with its doc string or table. */
export function stepOf({ keyword, text, argument }: Sentence & { keyword: string }): Html {
  return html`<b>${keyword}</b>${text}${typeof argument === "string" ? code(argument) : argument && table(argument, false)}`;
}

function writtenStep({ keyword, text, docString, dataTable }: Step): Html {
  return html`<li>${stepOf({ keyword, text, argument: docString?.content ?? (dataTable && cellsOf(dataTable.rows)) })}</li>`;
}

/** A scenario or a background as it is written, folded. */
export function writtenScenario({ name, description, steps, ...rest }: ScenarioNode | Background, title = name): Html {
  const examples =
    "examples" in rest
      ? rest.examples.map(({ tableHeader, tableBody }) => table(cellsOf([tableHeader ?? [], tableBody].flat()), true))
      : [];
  return html`<details class="gherkin"><summary>${title}</summary>${prose(description)}<ol>${steps.map(writtenStep)}</ol>${examples}</details>`;
}

import type { Background, Scenario as ScenarioNode, Step, TableRow } from "@cucumber/messages";
import { type Chapter, type Entry, type Published, witnessesOf } from "./book.ts";
import { drawingOf } from "./drawings.ts";
import { type Html, html, table } from "./html.ts";

export function prose(text: string): Html | false {
  return text.trim() !== "" && html`<p>${text.trim().replace(/\s+/g, " ")}</p>`;
}

function cellsOf(rows: readonly TableRow[]): string[][] {
  return rows.map(({ cells }) => cells.map(({ value }) => value));
}

function stepOf({ keyword, text, docString, dataTable }: Step): Html {
  return html`<li><b>${keyword}</b>${text}${docString && html`<pre tabindex="0">${docString.content}</pre>`}${dataTable && table(cellsOf(dataTable.rows), false)}</li>`;
}

function scenarioOf({ name, description, steps, ...rest }: ScenarioNode | Background, title = name): Html {
  const examples =
    "examples" in rest
      ? rest.examples.map(({ tableHeader, tableBody }) => table(cellsOf([tableHeader ?? [], tableBody].flat()), true))
      : [];
  return html`<details><summary>${title}</summary>${prose(description)}<ol>${steps.map(stepOf)}</ol>${examples}</details>`;
}

export function badgesOf(entry: Entry, results: Published[]): Html {
  const witnesses = witnessesOf(entry, results);
  return html`<p class="badges">${entry.isMyth && html`<span class="myth">myth</span>`}${
    witnesses.length > 0
      ? witnesses.map((name) => html`<span class="confirmed">✓ ${name}</span>`)
      : html`<span>not confirmed</span>`
  }</p>`;
}

function ruleOf(entry: Entry, results: Published[]): Html {
  const { id, rule } = entry;
  const parts = rule.children.map(({ background, scenario }) =>
    background ? scenarioOf(background, "Before each scenario") : scenario && scenarioOf(scenario),
  );
  return html`<article id="${id}"><h3><a href="#${id}">${id}</a> ${rule.name}</h3>${badgesOf(entry, results)}${prose(rule.description)}${parts}</article>`;
}

export function areaPage(area: string, chapters: Chapter[], results: Published[]): Html {
  const sections = chapters.map(
    ({ feature, background, entries }, index) =>
      html`<section id="part-${index}"><h2>${feature.name}</h2>${prose(feature.description)}${background && scenarioOf(background, "Before each scenario of this part")}${entries.map((entry) => ruleOf(entry, results))}</section>`,
  );
  return html`${drawingOf(area)}<ul>${chapters.map(({ feature }, index) => html`<li><a href="#part-${index}">${feature.name}</a></li>`)}</ul>${sections}`;
}

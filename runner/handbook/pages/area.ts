import type { Area } from "../../selection/areas.ts";
import { type Book, type Entry, pageOf } from "../book.ts";
import { drawingOf } from "../drawings.ts";
import { writtenScenario } from "../gherkin.ts";
import { type Html, html, prose } from "../html.ts";
import { badgesOf, mythOf } from "../rule-parts.ts";

function ruleOf(entry: Entry, book: Book): Html {
  const { id, page, rule, description, scenarios } = entry;
  const parts = rule.children.map(({ background, scenario }) =>
    background ? writtenScenario(background, "Before each scenario") : scenario && writtenScenario(scenario),
  );
  const more = scenarios.some((each) => book.recordings.has(each))
    ? "See it happen, with its evidence"
    : "Its evidence";
  return html`<article id="${id}"><h3><a class="id" href="#${id}">${id}</a> ${rule.name}</h3>${badgesOf(entry, book)}${mythOf(entry)}${prose(description)}${parts}<p><a href="${page}">${more}<span class="unseen">: ${id}</span></a></p></article>`;
}

/** The stages of a pod's life come first, and lead on to the other areas. */
function neighbours(area: Area, { areas }: Book): Html {
  const all = [...areas.filter(({ story }) => story), ...areas.filter(({ story }) => !story)];
  const link = (other: Area | undefined, relation: string, word: string): Html | undefined =>
    other &&
    html`<a rel="${relation}" href="${pageOf(other.name)}"><small>${word}${other.story && " stage"}</small> ${other.title}<small>${other.story}</small></a>`;
  const index = all.indexOf(area);
  return html`<nav class="stages" aria-label="Areas">${link(all[index - 1], "prev", "Previous")}${link(all[index + 1], "next", "Next")}</nav>`;
}

export function areaPage(area: Area, book: Book): Html {
  const chapters = book.chapters.filter((chapter) => chapter.area.name === area.name);
  const sections = chapters.map(
    ({ feature, background, entries }, index) =>
      html`<section id="part-${index}"><h2>${feature.name}</h2>${prose(feature.description)}${background && writtenScenario(background, "Before each scenario of this part")}${entries.map((entry) => ruleOf(entry, book))}</section>`,
  );
  return html`${prose(area.story ?? "")}${drawingOf(area.name)}<ul>${chapters.map(({ feature }, index) => html`<li><a href="#part-${index}">${feature.name}</a></li>`)}</ul>
<p><small><a href="evidence.html#legend">What the badges mean</a></small></p>${sections}${neighbours(area, book)}`;
}

import { expressionOf } from "../../steps/language/parameters.ts";
import type { Vocabulary } from "../cucumber/vocabulary.ts";
import { count, type Outcome } from "../results/result.ts";
import type { Area } from "../selection/areas.ts";
import { badgesOf, prose } from "./areas.ts";
import { type Chapter, type Entry, type Published, pageOf } from "./book.ts";
import { type Html, html, table } from "./html.ts";

/** In their order, and those that state none at the end. */
export function areasOf(chapters: Chapter[]): Area[] {
  const areas = [...new Map(chapters.map(({ area }) => [area.name, area])).values()];
  return areas.sort((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
}

function entriesOf(chapters: Chapter[], area?: Area): Entry[] {
  return chapters
    .filter((chapter) => (area ?? chapter.area).name === chapter.area.name)
    .flatMap(({ entries }) => entries);
}

export function frontPage(chapters: Chapter[]): Html {
  const item = (area: Area): Html =>
    html`<li><a href="${pageOf(area.name)}">${area.title}</a> <small>${entriesOf(chapters, area).length} rules</small><br>${area.story}</li>`;
  const those = (haveStories: boolean): Html[] =>
    areasOf(chapters)
      .filter(({ story }) => (story !== undefined) === haveStories)
      .map(item);
  return html`<p>You type <code>kubectl apply</code>, and soon a pod answers requests. This is all that happens in between, as ${entriesOf(chapters).length} rules.
Each rule has scenarios that can be run, and says which real Kubernetes has passed them.</p>
<ol class="life">${those(true)}</ol><h2>Beyond the pod</h2><ul>${those(false)}</ul>`;
}

export function mythsPage(chapters: Chapter[], results: Published[]): Html {
  const sections = areasOf(chapters).map((area) => {
    const myths = entriesOf(chapters, area).filter(({ isMyth }) => isMyth);
    const told = myths.map(
      (entry) =>
        html`<article><h3><a href="${entry.href}">${entry.id}</a> ${entry.rule.name}</h3>${badgesOf({ ...entry, isMyth: false }, results)}${prose(entry.rule.description)}</article>`,
    );
    return myths.length > 0 && html`<h2>${area.title}</h2>${told}`;
  });
  return html`<p>Each heading is what really happens. Under it stands what is often said instead.</p>${sections}`;
}

function inArea({ outcomes }: Published, area: string): Outcome[] {
  return outcomes.filter(({ scenario }) => scenario.area === area);
}

export function matrixPage(chapters: Chapter[], results: Published[]): Html {
  const cell = (result: Published, area: string): Html => {
    const own = inArea(result, area);
    const href = `${result.page}#${encodeURIComponent(area)}`;
    const failed = count(own, "failed");
    const skipped = count(own, "skipped");
    return html`${own.length > 0 ? `${count(own, "passed")} passed` : "not run"}${failed > 0 && html`<br><a class="failed" href="${href}">${failed} failed</a>`}${skipped > 0 && html`<br><a href="${href}">${skipped} skipped</a>`}`;
  };
  const rows = areasOf(chapters).map((area) => [
    html`<a href="${pageOf(area.name)}">${area.title}</a>`,
    ...results.map((result) => cell(result, area.name)),
  ]);
  return html`<p>The published results. A skip is no pass: its link tells why the scenario did not run.</p>
<div class="matrix">${table([["Area", ...results.map(({ page, title }) => html`<a href="${page}">${title}</a>`)], ...rows], true)}</div>`;
}

export function resultPage(chapters: Chapter[], result: Published): Html {
  const links = new Map(entriesOf(chapters).flatMap(({ href, scenarios }) => scenarios.map(({ id }) => [id, href])));
  const item = ({ scenario: { id }, status, reason }: Outcome): Html =>
    html`<li><span class="${status}">${status}</span> ${links.has(id) ? html`<a href="${links.get(id)}">${id}</a>` : id}<pre tabindex="0">${reason}</pre></li>`;
  const titles = new Map(chapters.map(({ area }) => [area.name, area.title]));
  const sections = [...new Set(result.outcomes.map(({ scenario }) => scenario.area))].map((area) => {
    const items = (["failed", "skipped"] as const).flatMap((status) =>
      inArea(result, area).filter((outcome) => outcome.status === status),
    );
    return items.length > 0 && html`<h2 id="${area}">${titles.get(area) ?? area}</h2><ul>${items.map(item)}</ul>`;
  });
  const { target, client, outcomes, complete } = result;
  return html`<p>Target ${target.name} ${target.version}, client ${client.name} ${client.version}: ${count(outcomes, "passed")} of ${outcomes.length} passed.${!complete && " The run was cut short."}</p>${sections}`;
}

export function stepsPage(chapters: Chapter[], vocabulary: Vocabulary): Html {
  const uses = new Map(
    entriesOf(chapters)
      .reverse()
      .flatMap((entry) => entry.scenarios.flatMap(({ steps }) => steps.map(({ text }) => [text, entry] as const))),
  );
  const texts = [...uses.keys()].sort((a, b) => a.length - b.length);
  const items = vocabulary.definitions
    .flatMap(({ pattern, isFormer }) => (isFormer ? [] : pattern))
    .sort((a, b) => a.localeCompare(b, "en"))
    .map((pattern) => {
      const { regexp } = expressionOf(pattern);
      const example = texts.find((text) => regexp.test(text)) ?? "";
      return html`<dt><code>${pattern}</code></dt><dd>${example} <a href="${uses.get(example)?.href}">${uses.get(example)?.id}</a></dd>`;
    });
  return html`<p>Every sentence that a scenario can use, with one place that does. A colon at the end calls for a table or a text.</p><dl>${items}</dl>
<h2>What the names in braces match</h2>${table(
    vocabulary.parameterTypes.map(({ name, regexp, phrases }) => [
      html`<code>{${name}}</code>`,
      html`${(phrases ?? [regexp.source]).map((phrase) => html`<code>${phrase || "(nothing)"}</code><br>`)}`,
    ]),
    false,
  )}`;
}

export function searchIndex(chapters: Chapter[]): string {
  const entries = entriesOf(chapters).map(({ id, href, rule, scenarios }) => {
    const words = [
      rule.description,
      ...scenarios.flatMap(({ name, steps }) => [name, ...steps.map(({ text }) => text)]),
    ]
      .join(" ")
      .toLowerCase()
      .split(/\s+/);
    return { id, href, name: rule.name, words: [...new Set(words)].join(" ") };
  });
  return `globalThis.rules = ${JSON.stringify(entries)};\n`;
}

import type { Scenario } from "../../selection/catalog.ts";
import { type OfficialList, officialTestsOf } from "../../selection/official.ts";
import { anchorOf, type Book, type Entry, pageOf } from "../book.ts";
import { stepOf } from "../gherkin.ts";
import { happeningOf } from "../happenings.ts";
import { type Html, html, prose } from "../html.ts";
import { badge, mythOf, reasonsOf } from "../rule-parts.ts";
import type { Source } from "../sources.ts";
import { clientStandingsOf, isConfirmed, type Standing, standingsOf } from "../standing.ts";

export interface Grounds {
  sources: Source[];
  official: OfficialList;
}

/** An outline with more rows than this starts folded, except for its first. */
const mostOpen = 3;

function sourcesOf({ id, scenarios }: Entry, { results }: Book, sources: Source[]): Html {
  const own = sources.filter(({ rules }) => rules.includes(id));
  if (own.length > 0)
    return html`${own.map(({ title, url }) => html`<a href="${url}">${title}</a> <small>${new URL(url).host}</small><br>`)}`;
  return scenarios.some((scenario) => isConfirmed(scenario, results))
    ? html`None is listed: this is only observed.`
    : html`None is listed, and no published run on real Kubernetes has observed it.`;
}

function promiseOf({ scenarios }: Entry): string | undefined {
  if (scenarios.some(({ subject }) => subject === "bundled"))
    return "The subject is an example or a model that comes with this project, and not Kubernetes.";
  const details = scenarios.filter(({ tags }) => tags.includes("@detail")).length;
  const which = details === scenarios.length ? "This is a detail" : "Some of its scenarios check details";
  return details > 0 ? `${which} of upstream's implementation, which Kubernetes does not promise.` : undefined;
}

function evidenceOf(entry: Entry, book: Book, { sources, official }: Grounds): Html {
  const row = (title: string, standing: Standing): Html =>
    html`<dt>${title}</dt><dd>${badge(standing.verdict)} ${reasonsOf(standing).join(" ")}</dd>`;
  const versions = standingsOf(entry.scenarios, book.results).map((each) => row(`Kubernetes ${each.name}`, each));
  const clients = clientStandingsOf(entry.scenarios, book.results).map((each) => row(each.name, each));
  const tests = officialTestsOf(official, [entry.id]);
  const named = tests.length > 0 ? tests.map((test) => html`<code>${test}</code><br>`) : "It is part of none.";
  const promise = promiseOf(entry);
  return html`<h2>Can I rely on this?</h2><dl class="evidence">${versions.length > 0 ? versions : html`<dt>Kubernetes</dt><dd>${badge("not run")} There is no published run on it.</dd>`}${clients}
<dt>Source</dt><dd>${sourcesOf(entry, book, sources)}</dd>
<dt>Official tests</dt><dd>${tests.length > mostOpen ? html`<details><summary>${tests.length} conformance tests</summary>${named}</details>` : named}</dd>
${promise && html`<dt>Promised?</dt><dd>${promise}</dd>`}</dl><p><small><a href="evidence.html#legend">What these mean</a></small></p>`;
}

function scenarioOf(scenario: Scenario, isOpen: boolean, { results, recordings }: Book): Html {
  const recorded = recordings.get(scenario);
  const failuresAt = (step: number | undefined): (Html | false)[] =>
    results.map(({ byId, page, title }) => {
      const outcome = byId.get(scenario.id);
      // A result from before the steps changed can name one that is gone.
      const failed = outcome?.step !== undefined && outcome.step < scenario.steps.length ? outcome.step : undefined;
      if (outcome?.status !== "failed" || failed !== step) return false;
      const link = html`<a href="${page}">${title}</a>`;
      return outcome.isInSetUp
        ? html`<p class="failure early">On ${link} the set-up failed, so the rule was not reached: ${outcome.reason}</p>`
        : html`<p class="failure">${link} failed ${step === undefined ? "this scenario" : "here"}: ${outcome.reason}</p>`;
    });
  const steps = scenario.steps.map((step, index) => {
    const happenings = recorded?.happenings.filter((each) => each.step === index) ?? [];
    return html`<li id="${anchorOf(scenario, index)}"><div class="gherkin">${stepOf(step)}${failuresAt(index)}</div>${happenings.length > 0 && html`<div class="happened">${happenings.map(happeningOf)}</div>`}</li>`;
  });
  const caption = recorded?.happenings.length
    ? `With what was recorded on ${recorded.on}. Open a line for its bodies and its kubectl command.`
    : "It has no recorded requests.";
  return html`<details class="scenario" id="${anchorOf(scenario)}"${isOpen && html` open`}><summary>${scenario.name}</summary>
<p><small><code>${scenario.id}</code><br>${caption}</small></p>${failuresAt(undefined)}<ol class="${recorded?.happenings.length ? "beside" : "alone"}">${steps}</ol></details>`;
}

export function rulePage(entry: Entry, book: Book, grounds: Grounds): Html {
  const { id, area, description, scenarios } = entry;
  return html`<p><a class="id" href="${pageOf(area.name)}#${id}">${id}</a> in <a href="${pageOf(area.name)}">${area.title}</a></p>${mythOf(entry)}${prose(description)}
${evidenceOf(entry, book, grounds)}<h2>See it happen</h2>${scenarios.map((scenario, index) => scenarioOf(scenario, index === 0 || scenarios.length <= mostOpen, book))}<script src="reveal.js"></script>`;
}

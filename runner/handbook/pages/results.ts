import { setUpFailures } from "../../reports/set-up-failures.ts";
import { count, type Outcome } from "../../results/result.ts";
import type { Scenario } from "../../selection/catalog.ts";
import { anchorOf, type Book, nameOf, type Published, pageOf } from "../book.ts";
import { type Html, html } from "../html.ts";

interface Column {
  title: string;
  page: string;
  outcomes: Outcome[];
  /** How many of the present scenarios for this side the run did not include. */
  missing: number;
}

function inArea(outcomes: Outcome[], area: string): Outcome[] {
  return outcomes.filter(({ scenario }) => scenario.area === area);
}

function reached(outcomes: Outcome[]): Outcome[] {
  return outcomes.filter(({ isInSetUp }) => !isInSetUp);
}

function cellOf(outcomes: Outcome[], page: string, area?: string): Html {
  if (outcomes.length === 0) return html`<td class="unknown">not run</td>`;
  const href = area === undefined ? page : `${page}#${encodeURIComponent(area)}`;
  const [passed, skipped] = [count(outcomes, "passed"), count(outcomes, "skipped")];
  const failed = count(reached(outcomes), "failed");
  const early = count(outcomes, "failed") - failed;
  const [style, mark] =
    failed > 0
      ? ["bad", "✗"]
      : skipped + early === 0
        ? ["good", "✓"]
        : passed > 0
          ? ["partial", "◐"]
          : ["unknown", "–"];
  return html`<td class="${style}"><b><span aria-hidden="true">${mark}</span> ${passed} of ${outcomes.length}</b>${failed > 0 && html`<a href="${href}">${failed} failed</a>`}${early > 0 && html`<a href="${page}#failed-in-set-up">${early} failed in set-up</a>`}${skipped > 0 && html`<a href="${href}">${skipped} skipped</a>`}</td>`;
}

function matrixOf(title: string, columns: Column[], { areas }: Book): Html | false {
  const rows = areas
    .filter(({ name }) => columns.some(({ outcomes }) => inArea(outcomes, name).length > 0))
    .map(
      ({ name, title }) =>
        html`<tr><th scope="row"><a href="${pageOf(name)}">${title}</a></th>${columns.map(({ outcomes, page }) => cellOf(inArea(outcomes, name), page, name))}</tr>`,
    );
  return (
    columns.length > 0 &&
    html`<h2>${title}</h2><div class="wide matrix" tabindex="0" role="region" aria-label="${title}"><table>
<tr><th scope="col">Area</th>${columns.map(({ page, title, missing }) => html`<th scope="col"><a href="${page}">${title}</a>${missing > 0 && html`<br><small>${missing} not in the run</small>`}</th>`)}</tr>
<tr class="total"><th scope="row">All</th>${columns.map(({ outcomes, page }) => cellOf(outcomes, page))}</tr>${rows}</table></div>`
  );
}

/** A run of the whole suite gives a column to its server and another to its client. */
function columnsOf({ results, entries }: Book, side: "target" | "client"): Column[] {
  const isOwn = ({ subject }: Scenario): boolean => (subject === "client") === (side === "client");
  const present = entries.flatMap(({ scenarios }) => scenarios).filter(isOwn);
  const columns = results.map((result) => ({
    title: side === "target" ? nameOf(result.target) : `${nameOf(result.client)} on ${nameOf(result.target)}`,
    page: result.page,
    outcomes: result.outcomes.filter(({ scenario }) => isOwn(scenario)),
    missing: present.filter(({ id }) => !result.byId.has(id)).length,
  }));
  return columns.filter(({ outcomes }) => outcomes.length > 0).sort((a, b) => a.title.localeCompare(b.title, "en"));
}

export function matrixPage(book: Book): Html {
  return html`<p>Each cell says how many scenarios passed in a published run. ✓ means all of them, ◐ that the rest were skipped or failed in their set-up, and ✗ that some failed.
A skip is no pass: its link tells why the scenario did not run.</p>
${matrixOf("Servers", columnsOf(book, "target"), book)}${matrixOf("Clients", columnsOf(book, "client"), book)}
<p>A failure in set-up came before the behaviour was reached, and says nothing about its rule.</p>`;
}

export function resultPage({ target, client, outcomes, complete }: Published, { areas, entries }: Book): Html {
  const pages = new Map(entries.flatMap(({ page, scenarios }) => scenarios.map(({ id }) => [id, page])));
  const item = ({ scenario, status, step, reason, isInSetUp }: Outcome): Html => {
    const failed = status === "failed" ? scenario.steps[step ?? -1] : undefined;
    const title = html`<span class="id">${scenario.claims[0]}</span> ${scenario.name}`;
    const href = pages.has(scenario.id) && `${pages.get(scenario.id)}#${anchorOf(scenario, failed && step)}`;
    return html`<li><span class="badge ${status === "failed" && !isInSetUp ? "bad" : "unknown"}">${isInSetUp ? "not reached" : status}</span> ${href ? html`<a href="${href}">${title}</a>` : title}${failed && html`<br><small>At: ${failed.keyword}${failed.text}</small>`}${!isInSetUp && html`<pre class="reason">${reason}</pre>`}</li>`;
  };
  const sections = [...new Set(outcomes.map(({ scenario }) => scenario.area))].map((area) => {
    const items = ["failed", "skipped"].flatMap((status) =>
      inArea(reached(outcomes), area).filter((each) => each.status === status),
    );
    const title = areas.find(({ name }) => name === area)?.title ?? area;
    return items.length > 0 && html`<h2 id="${area}">${title}</h2><ul class="rules">${items.map(item)}</ul>`;
  });
  const causes = setUpFailures(outcomes).map(
    ({ cause, outcomes }) => html`<pre class="reason">${cause}</pre><ul class="rules">${outcomes.map(item)}</ul>`,
  );
  const early =
    causes.length > 0 &&
    html`<h2 id="failed-in-set-up">Failed in set-up</h2><p>These scenarios did not reach their behaviour, and say nothing about their rules. They are listed by cause, the commonest first.</p>${causes}`;
  return html`<p>The target was ${nameOf(target)}, and the client ${nameOf(client)}. ${count(outcomes, "passed")} of ${outcomes.length} scenarios passed.${!complete && " The run was cut short."}</p>${sections}${early}`;
}

import { type Book, type Entry, entriesIn } from "./book.ts";
import { type Html, html } from "./html.ts";
import { clientStandingsOf, type Standing, standingsOf, type Verdict } from "./standing.ts";

const looks: Record<Verdict, [style: string, mark: string]> = {
  confirmed: ["good", "✓"],
  "confirmed in part": ["partial", "◐"],
  "does not hold": ["bad", "✗"],
  "not run": ["unknown", "–"],
};

export function badge(verdict: Verdict, name?: string): Html {
  const [style, mark] = looks[verdict];
  return html`<span class="badge ${style}"><span aria-hidden="true">${mark}</span> ${name && `${name} `}${verdict}</span>`;
}

export function badgesOf({ scenarios }: Entry, { results }: Book): Html {
  const versions = standingsOf(scenarios, results);
  // Clients are named only where they add something: the Rule's own page has them all.
  const clients = versions.some(({ verdict }) => verdict === "confirmed") ? [] : clientStandingsOf(scenarios, results);
  const badges = [...versions, ...clients].map(({ verdict, name }) => html`${badge(verdict, name)} `);
  return html`<p class="badges">${badges.length > 0 ? badges : html`<span class="badge unknown">not run on real Kubernetes</span>`}</p>`;
}

/** Where a Rule's scenarios differ, each reason says how many it is about. */
export function reasonsOf({ reasons }: Standing): string[] {
  const total = reasons.reduce((sum, [, count]) => sum + count, 0);
  return reasons.map(([reason, count]) => (count === total ? reason : `${count} of ${total} scenarios: ${reason}`));
}

export function mythOf({ myth }: Entry): Html | false {
  return myth !== undefined && html`<p class="myth"><strong>False belief:</strong> <q>${myth}</q></p>`;
}

export function linkTo({ id, page, rule }: Entry): Html {
  return html`<a href="${page}"><span class="id">${id}</span> ${rule.name}</a>`;
}

/** A list under the title of each area that has any. `item` gives nothing for a Rule that is not wanted. */
export function listedByArea(book: Book, item: (entry: Entry) => Html | false): Html {
  return html`${book.areas.map((area) => {
    const items = entriesIn(book, area).flatMap((entry) => item(entry) || []);
    return (
      items.length > 0 &&
      html`<h3>${area.title}</h3><ul class="rules">${items.map((each) => html`<li>${each}</li>`)}</ul>`
    );
  })}`;
}

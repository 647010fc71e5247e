import type { Area } from "../../selection/areas.ts";
import { type Book, entriesIn, pageOf } from "../book.ts";
import { type Html, html, prose } from "../html.ts";
import { linkTo } from "../rule-parts.ts";

export function frontPage(book: Book): Html {
  const item = (area: Area): Html =>
    html`<li><a href="${pageOf(area.name)}">${area.title}</a> <small>${entriesIn(book, area).length} rules</small><br>${area.story}</li>`;
  const those = (haveStories: boolean): Html[] =>
    book.areas.filter(({ story }) => (story !== undefined) === haveStories).map(item);
  return html`<p>You type <code>kubectl apply</code>, and soon a pod answers requests. This is all that happens in between, as ${book.entries.length} rules.
Each rule has scenarios that can be run, and says <a href="evidence.html">which real Kubernetes has passed them</a>.
If you came with an error message, paste it into the search.</p>
<ol class="life">${those(true)}</ol>${those(false).length > 0 && html`<h2>Beyond the pod</h2><ul>${those(false)}</ul>`}`;
}

export function mythsPage(book: Book): Html {
  const sections = book.areas.map((area) => {
    const told = entriesIn(book, area)
      .filter(({ myth }) => myth !== undefined)
      .map(
        (entry) =>
          html`<article><p class="myth"><strong>False:</strong> <q>${entry.myth}</q></p><p><strong class="good">True:</strong> ${linkTo(entry)}</p>${prose(entry.description)}</article>`,
      );
    return told.length > 0 && html`<h2>${area.title}</h2>${told}`;
  });
  return html`<p>These beliefs about Kubernetes are common, and false. Under each stands the rule that says what really happens.</p>${sections}`;
}

export const searchPage: Html = html`<p role="status"></p><ol class="found"></ol><noscript>The search needs JavaScript.</noscript>
<script src="minisearch.js"></script><script src="findables.js"></script><script src="search.js"></script>`;

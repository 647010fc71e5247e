import { minorOf } from "../../../common/versions.ts";
import type { Scenario } from "../../selection/catalog.ts";
import { limitsOf } from "../../selection/plan.ts";
import { anchorOf, type Book, type Entry } from "../book.ts";
import { type Html, html } from "../html.ts";
import { badge, linkTo, listedByArea, reasonsOf } from "../rule-parts.ts";
import { isConfirmed, realRuns, standingsOf } from "../standing.ts";

const legend = html`<h2 id="legend">Legend</h2><dl class="evidence">
<dt>${badge("confirmed")}</dt><dd>Every scenario of the rule passed on that real version. A rule about a client also has a verdict for each real client that ran it, against whichever server.</dd>
<dt>${badge("confirmed in part")}</dt><dd>Some scenarios passed. The others were not run, or are about another version.</dd>
<dt>${badge("does not hold")}</dt><dd>A scenario failed there, or all are marked as holding only in other versions. Those that are so marked are not run there.</dd>
<dt>${badge("not run")}</dt><dd>Nothing is known for that version. The rule's page says why.</dd>
<dt>Source</dt><dd>The documentation, KEP or source file that describes the main claim of the rule's title. The links are model-labelled: a model read a stored copy of each, or parts of a long one, beside the titles. Some copies were years old, so today's page may differ, and a page may say less than its rule does.</dd>
<dt>Only observed</dt><dd>No source was found in what was read, though upstream may have one. The real thing was seen to behave so, and may not have promised to.</dd>
<dt>Official tests</dt><dd>The tests of Kubernetes' conformance list that the rule helps to cover. That map is model-labelled too.</dd>
<dt>Recordings</dt><dd>Credentials and the data of Secrets are hidden, and the run's own names are replaced by <code>demo</code>. Where a step waited, only the last answer is kept. <code>…</code> stands for a part that was trimmed, and managedFields is left out unless the scenario is about it. The kubectl commands are worked out from the requests, and were not run.</dd></dl>`;

function someOf(entry: Entry, scenarios: Scenario[]): Html | false {
  const links = scenarios.map((each) => html`<li><a href="${entry.page}#${anchorOf(each)}">${each.name}</a></li>`);
  return scenarios.length < entry.scenarios.length && html`<ul>${links}</ul>`;
}

export function evidencePage(book: Book): Html {
  const open = new Map(
    book.entries.map((entry) => [entry, entry.scenarios.filter((each) => !isConfirmed(each, book.results))]),
  );
  const isWhole = (entry: Entry): boolean => open.get(entry)?.length === entry.scenarios.length;
  const isPartial = (entry: Entry): boolean => !isWhole(entry) && Boolean(open.get(entry)?.length);
  const item = (entry: Entry): Html => {
    const scenarios = open.get(entry) ?? [];
    const newest = standingsOf(scenarios, book.results).at(-1);
    return html`${linkTo(entry)}${newest && html`<br><small>On ${newest.name}: ${reasonsOf(newest).join(" ")}</small>`}${someOf(entry, scenarios)}`;
  };
  const [whole = 0, partial = 0] = [isWhole, isPartial].map((test) => book.entries.filter(test).length);
  return html`<p>Of ${book.entries.length} rules, ${book.entries.length - whole - partial} have had every scenario pass with the real thing as its subject: real Kubernetes, or a real client.
<a href="#unconfirmed">${whole} are unconfirmed</a>, and <a href="#partly">${partial} have an unconfirmed scenario</a>. See also <a href="changes.html">what changed between versions</a>.</p>${legend}
<h2 id="unconfirmed">Unconfirmed rules</h2><p>None of their scenarios has passed in a published run of the real thing.</p>${listedByArea(book, (entry) => isWhole(entry) && item(entry))}
<h2 id="partly">Rules with an unconfirmed scenario</h2>${listedByArea(book, (entry) => isPartial(entry) && item(entry))}`;
}

export function changesPage(book: Book): Html {
  const real = realRuns(book.results).map(([version]) => version);
  const section = (version: string, side: "since" | "until", title: string): Html | false => {
    const ownOf = (entry: Entry): Scenario[] => entry.scenarios.filter(({ tags }) => limitsOf(tags)[side] === version);
    const item = (entry: Entry): Html | false =>
      ownOf(entry).length > 0 && html`${linkTo(entry)}${someOf(entry, ownOf(entry))}`;
    const caveat =
      !real.includes(version) && html`<p>No run on a real ${version} is published, so these are unconfirmed there.</p>`;
    return (
      book.entries.some(item) && html`<h2 id="${side}-${version}">${title}</h2>${caveat}${listedByArea(book, item)}`
    );
  };
  const named = book.entries.flatMap(({ scenarios }) => scenarios.flatMap(({ tags }) => Object.values(limitsOf(tags))));
  const versions = [...new Set(named)].filter((each) => each !== undefined).sort((a, b) => minorOf(b) - minorOf(a));
  const sections = versions.flatMap((version) => [
    section(version, "until", `Holds until ${version}, and is not claimed afterwards`),
    section(version, "since", `New in ${version}`),
  ]);
  return html`<p>These rules are marked as holding since or until a version, the newest first. Where only some of a rule's scenarios are, those are listed under it.
This is what the suite has met, and no full list of changes.</p>${sections}`;
}

import { expressionOf } from "../../../steps/language/parameters.ts";
import type { Vocabulary } from "../../cucumber/vocabulary.ts";
import { type Scenario, slug } from "../../selection/catalog.ts";
import { anchorOf, type Book, type Entry } from "../book.ts";
import { stepOf } from "../gherkin.ts";
import type { Glossary } from "../glossary.ts";
import { code, type Html, html, table } from "../html.ts";
import { stepAnchor } from "../search-index.ts";

interface Use {
  entry: Entry;
  scenario: Scenario;
  index: number;
  step: Scenario["steps"][number];
}

export const wholeExample = `Feature: Deployments
  Scenario: Scaling up adds a pod
    Given Deployment "web" exists with:
      """
      spec: {replicas: 2}
      """
    When I send the scale of Deployment "web" this merge patch:
      """
      spec: {replicas: 3}
      """
    Then the response is 200 OK with:
      | spec.replicas | 3 |
    And there are soon 3 Pods
    And there are still 3 Pods`;

const introduction = html`<h2 id="example">A whole example</h2><p>Save this as <code>scaling.feature</code>, and run it with <code>kube-tck run scaling.feature</code>.</p>${code(wholeExample)}
<p>The scenario gets a namespace of its own. The first step needs to give only what matters, since the rest of a valid Deployment is filled in.
A step that ends in a colon takes a table, or a text between triple quotes.</p>
<h2 id="soon">Now, soon and still</h2><p>Controllers act after a write has been answered, so a check says when it must hold.</p><dl class="evidence">
<dt>now</dt><dd><code>there are 3 Pods</code> looks once.</dd>
<dt>soon</dt><dd><code>there are soon 3 Pods</code> waits for up to 60 seconds. The state must then be seen three times in a row, 50 ms apart, so one that is only passed through does not count.</dd>
<dt>still</dt><dd><code>there are still 3 Pods</code> must hold now, and at every look during the next 2 seconds. It says that something does not happen.</dd></dl>
<p>On the reference these times are simulated, and cost almost nothing. <code>--timeout-scale</code> stretches them for a slow cluster.</p>
<h2 id="cells">What a table's cell can say</h2>${table(
  [
    ["Cell", "Holds when the field"],
    ["3, web, [a, b]", "equals that value, read as YAML"],
    ["(absent), (present)", "is not there, or is there and not empty"],
    ["(not) V", "is there and differs from V"],
    ["(contains) V, (lacks) V", "is a list or a text with or without V"],
    ["(starts with) V", "is a text that starts with V"],
    ["(between) 1 5", "is a number in that range"],
    ["(in any order) [a, b]", "is a list of exactly those items"],
  ],
  true,
)}`;

/** A good example has a short sentence, and a table or a doc string of a line or two. */
function awkwardnessOf({ text, argument = "" }: Use["step"]): number {
  return text.length + Math.abs(JSON.stringify(argument).length - 50);
}

/** One use of each sentence, the best example first. */
function usesIn({ entries }: Book): Use[] {
  const all = entries.flatMap((entry) =>
    entry.scenarios.flatMap((scenario) => scenario.steps.map((step, index) => ({ entry, scenario, index, step }))),
  );
  const awkwardness = new Map(all.map((use) => [use, awkwardnessOf(use.step)]));
  all.sort((a, b) => (awkwardness.get(a) ?? 0) - (awkwardness.get(b) ?? 0));
  const seen = new Set<string>();
  return all.filter(({ step }) => seen.size < seen.add(step.text).size);
}

function patternOf(pattern: string): Html {
  const parts = pattern.split(/\{(\w+)\}/);
  return html`<code>${parts.map((part, index) => (index % 2 === 0 ? part : html`<a href="#parameter-${part}">{${part}}</a>`))}</code>`;
}

export function stepsPage(book: Book, { groups, parameters }: Glossary, { parameterTypes }: Vocabulary): Html {
  const uses = usesIn(book);
  const item = ([pattern, meaning]: [string, string]): Html => {
    const { regexp } = expressionOf(pattern);
    const use = uses.find(({ step }) => regexp.test(step.text));
    const example =
      use &&
      html`<div class="gherkin example">${stepOf(use.step)} <a class="id" href="${use.entry.page}#${anchorOf(use.scenario, use.index)}">${use.entry.id}</a></div>`;
    return html`<dt id="${stepAnchor(pattern)}">${patternOf(pattern)}</dt><dd>${meaning}${example}</dd>`;
  };
  const parameter = ([name, meaning]: [string, string]): Html => {
    const phrases = parameterTypes.find((type) => type.name === name)?.phrases?.filter(Boolean) ?? [];
    return html`<dt id="parameter-${name}"><code>{${name}}</code></dt><dd>${meaning}${phrases.length > 0 && html`<ul>${phrases.map((phrase) => html`<li>${patternOf(phrase)}</li>`)}</ul>`}</dd>`;
  };
  const contents = [
    ["example", "A whole example"],
    ["soon", "Now, soon and still"],
    ...groups.map(({ title }) => [slug(title), title]),
    ["parameters", "Parameters"],
  ];
  return html`<p>These are all the sentences that a scenario can use. In a sentence, a name in braces is a parameter, parentheses hold what may be left out, and a slash separates two spellings.</p>
<ul class="contents">${contents.map(([id, title]) => html`<li><a href="#${id}">${title}</a></li>`)}</ul>${introduction}
${groups.map(({ title, about, steps }) => html`<h2 id="${slug(title)}">${title}</h2><p>${about}</p><dl class="steps">${Object.entries(steps).map(item)}</dl>`)}
<h2 id="parameters">Parameters</h2><dl class="steps">${Object.entries(parameters)
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(parameter)}</dl>`;
}

/** Markup that is safe as it stands. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function rendered(value: unknown): string {
  if (value instanceof Html) return value.text;
  if (Array.isArray(value)) return value.map(rendered).join("");
  return value === undefined || value === false
    ? ""
    : String(value).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Every value that is not itself markup is escaped. */
export function html(parts: TemplateStringsArray, ...values: unknown[]): Html {
  return new Html(parts.map((part, index) => part + rendered(values[index])).join(""));
}

const navigation = {
  "index.html": "The life of a pod",
  "myths.html": "Myths",
  "evidence.html": "Evidence",
  "changes.html": "Versions",
  "matrix.html": "Implementations",
  "steps.html": "Steps",
};

/** The policy lets a page load its own files and nothing else. */
export function page(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self' file:">
<title>${title} · kube-tck</title><link rel="stylesheet" href="style.css"></head>
<body><a class="skip" href="#main">Skip to the content</a>
<header><nav aria-label="Handbook"><strong>kube-tck</strong>${Object.entries(navigation).map(([file, name]) => html`<a href="${file}">${name}</a>`)}</nav>
<form action="search.html" role="search"><input type="search" name="q" aria-label="Search" placeholder="Search, or paste an error"></form></header>
<main id="main"><h1>${title}</h1>${body}</main></body></html>
`.text;
}

/** A wide table scrolls by itself, also by keyboard. */
export function table(rows: unknown[][], hasHeader: boolean): Html {
  const row = (cells: unknown[], index: number): Html =>
    html`<tr>${cells.map((cell) => (hasHeader && index === 0 ? html`<th>${cell}</th>` : html`<td>${cell}</td>`))}</tr>`;
  return html`<div class="wide" tabindex="0"><table>${rows.map(row)}</table></div>`;
}

export function prose(text: string): Html | false {
  return text.trim() !== "" && html`<p>${text.trim().replace(/\s+/g, " ")}</p>`;
}

/** It scrolls by itself, also by keyboard. */
export function code(text: string): Html {
  return html`<pre tabindex="0">${text}</pre>`;
}

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { loadVocabulary } from "../cucumber/vocabulary.ts";
import { readFeatures } from "../selection/catalog.ts";
import { readOfficialList } from "../selection/official.ts";
import { pageOf, readBook } from "./book.ts";
import { readGlossary } from "./glossary.ts";
import { type Html, page } from "./html.ts";
import { areaPage } from "./pages/area.ts";
import { changesPage, evidencePage } from "./pages/evidence.ts";
import { frontPage, mythsPage, searchPage } from "./pages/front.ts";
import { matrixPage, resultPage } from "./pages/results.ts";
import { rulePage } from "./pages/rule.ts";
import { stepsPage } from "./pages/steps.ts";
import { searchIndex } from "./search-index.ts";
import { readSources } from "./sources.ts";

type Page = [file: string, title: string, body: Html];

/** The build that a plain script tag can load, since a page that is opened from a file can load no module. */
function searchLibrary(): string {
  const entry = createRequire(import.meta.url).resolve("minisearch");
  const read = (path: string): string => readFileSync(join(entry, "..", path), "utf8");
  return `/*! MiniSearch\n${read("../../LICENSE.txt")}*/\n${read("../umd/index.js").replace(/^\/\/# sourceMappingURL.*/m, "")}`;
}

/** `kube-tck handbook`. Returns the path of its first page. Other files in the folder stay. */
export async function writeHandbook(
  paths: string[],
  { out, reports = packagePath("reports") }: { out: string; reports?: string },
): Promise<string> {
  const book = readBook(readFeatures(paths), reports);
  const glossary = readGlossary();
  const grounds = { sources: readSources(), official: readOfficialList() };
  const pages: Page[] = [
    ["index.html", "The life of a pod", frontPage(book)],
    ["myths.html", "Myths", mythsPage(book)],
    ["evidence.html", "Can I rely on this?", evidencePage(book)],
    ["changes.html", "What changed between versions", changesPage(book)],
    ["matrix.html", "Implementations", matrixPage(book)],
    ["steps.html", "Steps", stepsPage(book, glossary, await loadVocabulary())],
    ["search.html", "Search", searchPage],
    ...book.areas.map((area): Page => [pageOf(area.name), area.title, areaPage(area, book)]),
    ...book.entries.map((entry): Page => [entry.page, entry.rule.name, rulePage(entry, book, grounds)]),
    ...book.results.map((result): Page => [result.page, result.title, resultPage(result, book)]),
  ];
  const files = [
    ...pages.map(([file, title, body]) => [file, page(title, body)]),
    ["findables.js", searchIndex(book, glossary)],
    ["minisearch.js", searchLibrary()],
    ...["style.css", "search.js", "reveal.js"].map((name) => [
      name,
      readFileSync(packagePath("fixtures", "handbook", name), "utf8"),
    ]),
  ];
  try {
    for (const [name = "", content = ""] of files) writeWhole(join(out, name), content);
  } catch (error) {
    throw new CannotRun(`cannot write the handbook to ${out}: ${messageOf(error)}`);
  }
  return join(out, "index.html");
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { loadVocabulary } from "../cucumber/vocabulary.ts";
import { readFeatures } from "../selection/catalog.ts";
import { areaPage } from "./areas.ts";
import { chaptersOf, pageOf, publishedIn } from "./book.ts";
import { html, page } from "./html.ts";
import { areasOf, frontPage, matrixPage, mythsPage, resultPage, searchIndex, stepsPage } from "./overviews.ts";

/** `kube-tck handbook`. Returns the path of its first page. Other files in the folder stay. */
export async function writeHandbook(
  paths: string[],
  { out, reports = packagePath("reports") }: { out: string; reports?: string },
): Promise<string> {
  const features = readFeatures(paths);
  const chapters = chaptersOf(features);
  const results = publishedIn(
    reports,
    features.flatMap(({ scenarios }) => scenarios),
  );
  const files = [
    ["index.html", page("The life of a pod", frontPage(chapters))],
    ["myths.html", page("Myths", mythsPage(chapters, results))],
    ["matrix.html", page("Implementations", matrixPage(chapters, results))],
    ["steps.html", page("Steps", stepsPage(chapters, await loadVocabulary()))],
    [
      "search.html",
      page(
        "Search",
        html`<p role="status"></p><ol></ol><script src="rules.js"></script><script src="search.js"></script>`,
      ),
    ],
    ["rules.js", searchIndex(chapters)],
    ...["style.css", "search.js"].map((name) => [
      name,
      readFileSync(packagePath("fixtures", "handbook", name), "utf8"),
    ]),
    ...areasOf(chapters).map((area) => [
      pageOf(area.name),
      page(
        area.title,
        areaPage(
          area.name,
          chapters.filter((chapter) => chapter.area.name === area.name),
          results,
        ),
      ),
    ]),
    ...results.map((result) => [result.page, page(result.title, resultPage(chapters, result))]),
  ];
  try {
    for (const [name = "", content = ""] of files) writeWhole(join(out, name), content);
  } catch (error) {
    throw new CannotRun(`cannot write the handbook to ${out}: ${messageOf(error)}`);
  }
  return join(out, "index.html");
}

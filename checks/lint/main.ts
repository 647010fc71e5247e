import { packagePath } from "../../common/package-root.ts";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { readGlossary } from "../../runner/handbook/glossary.ts";
import { readSources } from "../../runner/handbook/sources.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { readOfficialList } from "../../runner/selection/official.ts";
import { trialsOf } from "../faults/trials.ts";
import { brokenPromises, storedFileProblems } from "../released/promises.ts";
import { releasedSurface } from "../released/surface.ts";
import { faultProblems } from "./fault-problems.ts";
import { glossaryProblems, sourceProblems } from "./handbook-problems.ts";
import { officialProblems } from "./official-problems.ts";
import { countsOf, phraseProblems, sizeProblems, stepProblems } from "./step-problems.ts";
import { suiteProblems } from "./suite-problems.ts";
import { readOwnComponents, twinProblems } from "./twin-problems.ts";

const features = readFeatures([]);
const withExamples = [...features, ...readFeatures([packagePath("examples")])];
const vocabulary = await loadVocabulary();
const counts = countsOf(features, vocabulary);
const scenarios = features.flatMap((feature) => feature.scenarios);
const problems = [
  ...stepProblems(withExamples, vocabulary),
  ...phraseProblems(withExamples, vocabulary),
  ...sizeProblems(counts),
  ...suiteProblems(features),
  ...glossaryProblems(readGlossary(), vocabulary),
  ...sourceProblems(readSources(), scenarios),
  ...officialProblems(readOfficialList(), features),
  ...twinProblems(readOwnComponents(), scenarios),
  ...(await brokenPromises(releasedSurface(), scenarios)),
  ...storedFileProblems(scenarios),
  ...faultProblems(await trialsOf([]), scenarios),
];
for (const problem of problems) console.log(problem);
console.log(
  `${scenarios.length} scenarios (${counts.written} written) on ${counts.forms} step forms, with ${problems.length} problems`,
);
process.exitCode = problems.length === 0 ? 0 : 1;

import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { countsOf, sizeProblems, stepProblems } from "./step-problems.ts";
import { suiteProblems } from "./suite-problems.ts";

const features = readFeatures([]);
const vocabulary = await loadVocabulary();
const counts = countsOf(features, vocabulary);
const problems = [...stepProblems(features, vocabulary), ...sizeProblems(counts), ...suiteProblems(features)];
const scenarios = features.flatMap((feature) => feature.scenarios).length;
for (const problem of problems) console.log(problem);
console.log(
  `${scenarios} scenarios (${counts.written} written) on ${counts.forms} step forms, with ${problems.length} problems`,
);
process.exitCode = problems.length === 0 ? 0 : 1;

import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { suiteProblems } from "./suite-problems.ts";

const features = readFeatures([]);
const vocabulary = await loadVocabulary();
const problems = suiteProblems(features, vocabulary);
const scenarios = features.flatMap((feature) => feature.scenarios).length;
console.log(
  [
    ...problems,
    `${scenarios} scenarios on ${vocabulary.definitions.length} step forms, with ${problems.length} problems`,
  ].join("\n"),
);
process.exitCode = problems.length === 0 ? 0 : 1;

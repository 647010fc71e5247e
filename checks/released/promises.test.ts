import { expect, test } from "vitest";
import { brokenPromises, storedFileProblems } from "../../dist/checks/released/promises.js";
import { releasedSurface } from "../../dist/checks/released/surface.js";
import { loadVocabulary } from "../../dist/runner/cucumber/vocabulary.js";
import { readFeatures } from "../../dist/runner/selection/catalog.js";

await loadVocabulary();
const scenarios = readFeatures([]).flatMap((feature) => feature.scenarios);
const released = releasedSurface();
const renamed = (id, ...tags) =>
  scenarios.map((each) =>
    each.tags.includes(`@was:${id}`)
      ? { ...each, tags: [...each.tags.filter((tag) => tag !== `@was:${id}`), ...tags] }
      : each,
  );

test("a renamed scenario breaks a promise, unless it names its earlier id", async () => {
  const id = "API-009/a-new-name";
  expect(await brokenPromises(released, renamed(id))).toEqual([expect.stringContaining(`gone: ${id} `)]);
  expect(await brokenPromises(released, renamed(id, `@was:${id}`))).toEqual([]);
});

test.each([
  ["tags", "@lost"],
  ["commands", "run --lost"],
  ["exports", "./steps lost"],
  ["phrases", "a phrase that is lost"],
])("so does one of the %s that is gone", async (part, name) => {
  const more = { ...released, [part]: [...released[part], name] };
  expect(await brokenPromises(more, scenarios)).toEqual([expect.stringContaining(name)]);
});

test("stored files stop opening when an id in them is gone", () => {
  expect(storedFileProblems(scenarios)).toEqual([]);
  expect(storedFileProblems(scenarios.filter(({ claims }) => claims[0] !== "CFG-012"))).toEqual([
    expect.stringContaining("no scenario has the id CFG-012/"),
  ]);
});

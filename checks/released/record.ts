// Adds what the checked-out commit offers to what is released. Nothing is ever taken out.
import { writeWhole } from "../../common/files.ts";
import { mustExecute } from "../../common/programs.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { presentSurface, releasedSurface, type Surface, shapeOf, surfacePath } from "./surface.ts";

const released = releasedSurface();
const present = await presentSurface(readFeatures([]).flatMap(({ scenarios }) => scenarios));
const both = (part: keyof Surface): string[] => [...new Set([...released[part], ...present[part]])].sort();
const phraseOfShape = new Map([...present.phrases, ...released.phrases].map((phrase) => [shapeOf(phrase), phrase]));
const surface = {
  commit: (await mustExecute("git", ["rev-parse", "HEAD"])).trim(),
  ids: both("ids"),
  tags: both("tags"),
  commands: both("commands"),
  exports: both("exports"),
  phrases: [...phraseOfShape.values()].sort(),
};
writeWhole(surfacePath, `${JSON.stringify(surface, undefined, 2)}\n`);

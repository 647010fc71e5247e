import { expect, test } from "vitest";
import { checkSeries, figuresIn } from "./metrics.ts";

const figureOf = figuresIn('pods{queue="a"} 2\npods{queue="b"} 3\npods_total 9\n');

test.each([
  ["pods", 5],
  ['pods{queue="a"}', 2],
  ['pods{queue="c"}', 0],
  ['pods{qeue="a"}', undefined],
  ["pod", undefined],
])("%s is %s", (series, figure) => expect(figureOf(series)).toBe(figure));

test("a label needs its quotes", () => expect(() => checkSeries("pods{queue=a}")).toThrow("a series is written"));

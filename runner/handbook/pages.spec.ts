import { readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";

const nasty = `<img src=x onerror="document.title='owned'"> & ]]>`;
const scratch = new Scratch();
const cli = (...args) => execute(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], { cwd: scratch.path });
const open = (page, path) => page.goto(`${pathToFileURL(scratch.path)}/${path}`);

test.skip(({ launchOptions }) => !launchOptions.executablePath, "chromium is not in PATH");

test.beforeAll(async () => {
  scratch.write({
    "mine/own.feature": `Feature: ${nasty}\n  @OWN-1 @myth\n  Rule: ${nasty}\n    ${nasty}\n    Scenario: Fails ${nasty}\n      Given ConfigMap "a" exists\n      Then ConfigMap "a" has:\n        | data.colour | ${nasty} |\n`,
  });
  await cli("run", "mine", "--out=run", "--report");
  for (const args of [["--out=book"], ["mine", "--reports=run", "--out=own"]])
    expect(await cli("handbook", ...args)).toMatchObject({ code: 0 });
});

test.afterAll(() => scratch.remove());

let outside = [];
test.beforeEach(({ page }) => {
  outside = [];
  page.on("request", (request) => /^https?:/.test(request.url()) && outside.push(request.url()));
});

test.afterEach(async ({ page }) => {
  expect(outside).toEqual([]);
  expect(await page.title()).not.toBe("owned");
});

test("the life of a pod leads to a rule, which opens by keyboard", async ({ page }) => {
  await open(page, "book/index.html");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Skip to the content")).toBeFocused();
  await page.getByRole("link", { name: "The scheduler" }).press("Enter");
  await expect(page.getByRole("img")).toHaveAccessibleName(/Attempt to Unschedulable pool/);
  const rule = page.locator("#SCH-019");
  await expect(rule).toContainText("✓ Kubernetes 1.34");
  await rule.getByText("Three priorities").press("Enter");
  await expect(rule.getByText("the extender lets go")).toBeVisible();
  expect(
    ["index.html", "style.css"].reduce((sum, name) => sum + statSync(scratch.pathOf(`book/${name}`)).size, 0),
  ).toBeLessThan(500_000);
});

test("what nothing real has passed says so", async ({ page }) => {
  await open(page, "book/area-kubelet.html");
  await expect(page.locator("#KLT-053 .badges")).toHaveText("not confirmed");
});

test("search finds a rule", async ({ page }) => {
  await open(page, "book/myths.html");
  await page.getByRole("searchbox").fill("vxlan 8472");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: /NET-030/ }).click();
  await expect(page).toHaveURL(/area-network.html#NET-030$/);
});

test("every link leads to a page and a place in it", () => {
  const pages = new Map(
    readdirSync(scratch.pathOf("book")).map((name) => [name, readFileSync(scratch.pathOf(`book/${name}`), "utf8")]),
  );
  const broken = [...pages].flatMap(([name, text]) =>
    [...text.matchAll(/href="([^"#]*)(?:#([^"]*))?"/g)]
      .filter(([, file, id]) => !pages.get(file || name)?.includes(id ? `id="${id}"` : ""))
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});

for (const colorScheme of ["light", "dark"])
  test(`no page is wider than a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 700 });
    for (const name of ["index", "myths", "matrix", "steps", "area-network", "area-resize"]) {
      await open(page, `book/${name}.html`);
      await page.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
    }
    await expect(page.locator("body")).toHaveCSS(
      "background-color",
      colorScheme === "dark" ? "rgb(20, 23, 28)" : "rgb(255, 255, 255)",
    );
  });

test("the matrix leads down to a failure, and a user's text stays text", async ({ page }) => {
  await open(page, "own/matrix.html");
  await page.getByRole("link", { name: "1 failed" }).click();
  await expect(page.locator("pre")).toContainText(nasty);
  await page.getByRole("link", { name: /OWN-1/ }).click();
  await expect(page.locator("h3")).toContainText(nasty);
  await open(page, "own/search.html?q=onerror");
  await expect(page.locator("main li")).toContainText(nasty);
});

test("the Allure report opens offline, and the JUnit file parses", async ({ page }) => {
  await open(page, "run/report.html");
  await page.getByText(`Fails ${nasty}`).first().click();
  await expect(page.getByText(`data.colour: expected ${nasty}`).first()).toBeVisible();
  const messageIn = (xml) =>
    new DOMParser().parseFromString(xml, "text/xml").querySelector("failure").getAttribute("message");
  expect(await page.evaluate(messageIn, readFileSync(scratch.pathOf("run/junit.xml"), "utf8"))).toContain(nasty);
});

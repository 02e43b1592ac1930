// A teacher who has nothing but the page, two students, and a figure in lecture notes.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, PHONE, Tab } from "./driver.mjs";
import { browser, folder, hitlab, url } from "./setup.mjs";

const TALL = { viewport: { width: 1100, height: 900 } };
const classPage = join(folder, "Week 3.html");
const handIns = [];

// Runs `action`, and keeps the file that it downloads under its own name.
async function keepDownload(tab, action) {
  const { name, path } = await tab.download(action);
  copyFileSync(path, join(folder, name));
  return join(folder, name);
}

test("a class of four pages is written and packed in the page alone", async () => {
  const tab = await Tab.open(browser, TALL);
  await tab.load(url);
  await tab.key("Alt+n");
  await tab.page.evaluate(() => navigator.clipboard.writeText("POLYGON ((1 1, 9 1, 9 5, 1 1))"));
  await tab.press("Edit", "Paste");
  await tab.press("Teach", "Write questions");
  await tab.fill("P x", "3");
  await tab.fill("P y", "0");
  const pages = [];
  const save = async (name) => {
    await tab.fill("Page title", name);
    await tab.key("Control+Shift+s");
    await tab.type(`${pages.length + 1}-${name}`);
    pages.push(await keepDownload(tab, () => tab.key("Enter")));
    await tab.press("It arrived", "Question 1: delete");
  };
  await tab.press("Find quantities", "Question 1: a", "Question 1: t");
  await save("Along");
  await tab.press("Choose an option");
  await tab.fill("Question 1: text", "Why compare $d^2$?");
  await tab.fill("Question 1: option 1", "It saves a root");
  await tab.fill("Question 1: option 2", "It is smaller");
  await tab.fill("Question 1: option 2: reply", "Not if $d > 1$.");
  await save("Squares");
  await tab.press("Move a point");
  await tab.fill("Question 1: until", "t < 0");
  await save("Behind");
  await tab.press("Find quantities", "Question 1: inside?");
  await save("Inside");

  await tab.choose(["Teach", "Pack a class…"], pages.toReversed());
  await tab.shows("Its name is the title");
  await tab.type("Week 3");
  assert.equal(await keepDownload(tab, () => tab.key("Enter")), classPage);
  await tab.close();
});

test("the page, and a class that is packed in it or by the program, hold the licences as plain text", () => {
  const packed = join(folder, "packed.html");
  hitlab("page", join(env.SCENES, "hole.ron"), "--app", env.PAGE, "-o", packed);
  const licences = hitlab("--licences");
  assert.match(licences, /SIL OPEN FONT LICENSE/);
  for (const file of [env.PAGE, classPage, packed]) assert.ok(readFileSync(file, "utf8").includes(licences), file);
});

test("one key presents it", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(pathToFileURL(classPage).href);
  await tab.titled("Along – Week 3");
  await tab.key("Alt+p");
  for (const next of ["a = P − v₁", "= 0.25", "Why compare", "The answer is", "until t < 0", "one answer", "Where is P?", "Step 1 of"]) {
    assert.ok(!(await tab.text()).includes(next), next);
    await tab.key("ArrowRight");
    await tab.shows(next);
  }
  while (await tab.has("Leave the step-through")) await tab.key("ArrowRight");
  await tab.shows("so P is outside");
  await tab.close();
});

test("a student does it on a phone, where a wrong answer's explanation stays in sight", async () => {
  const tab = await Tab.open(browser, PHONE);
  await tab.load(pathToFileURL(classPage).href);
  const answer = async (fields) => {
    for (const [name, text] of Object.entries(fields)) {
      await tab.press(name);
      await tab.type(text);
    }
    await tab.press("Check");
  };
  // This is the room that a keyboard leaves.
  await tab.press("First number");
  await tab.page.setViewportSize({ width: 390, height: 420 });
  await tab.page.waitForTimeout(700);
  await answer({ "First number": "-2", "Second number": "1" });
  await tab.shows("points the opposite way");
  await tab.page.waitForTimeout(700);
  const [, top, , height] = await tab.page.evaluate(() => globalThis.hitlabHost.widgets.findLast((it) => it.isUrgent).box);
  assert.ok(top > 160 && top + height <= 420, `${top} ${height}`);
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.page.waitForTimeout(700);
  await answer({ "First number": "2", "Second number": "-1" });
  await tab.page.waitForTimeout(700);
  await answer({ Answer: "1/4" });
  await tab.press("Next", "It is smaller");
  await tab.shows("Not if d > 1");
  await tab.press("Show me", "Next", "Move P left", "Move P left", "Move P left");
  await tab.shows("Page done");
  await tab.press("Hand in", "Your name");
  await tab.type("Zoë");
  handIns.push(await keepDownload(tab, () => tab.press("Save the file")));
  await tab.close();
});

test("another does it through the accessibility tree, with neither pointer nor canvas", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(pathToFileURL(classPage).href);
  const { page } = tab;
  const find = (role, name) => page.getByRole(role, { name, exact: true }).and(page.locator("#mirror *"));
  const press = (name) => find("button", name).last().press("Enter");
  const hears = (words) => page.locator("#announcer", { hasText: words }).waitFor({ state: "attached" });

  await find("heading", "Along").waitFor({ state: "attached" });
  await page.getByRole("img", { name: "from v₁ = (1, 1) to v₂ = (9, 1), and P = (3, 0)" }).waitFor({ state: "attached" });
  await find("textbox", "First number").fill("-2");
  await find("textbox", "Second number").fill("1");
  await press("Check");
  await hears("Not yet: That is v₁ − P");
  await find("textbox", "First number").fill("2");
  await find("textbox", "Second number").fill("-1");
  await find("textbox", "Second number").press("Enter");
  await hears("a = P − v₁");
  assert.ok(await page.evaluate(() => document.activeElement.closest("#mirror") !== null), "the focus is not lost");
  await find("textbox", "Answer").pressSequentially("0.25");
  await find("textbox", "Answer").press("Enter");
  await hears("Right.");
  await press("Next");
  await hears("Why compare");
  await press("It saves a root");
  await press("Next");
  for (const heard of ["P = (2, 0)", "P = (1, 0)", "Done."]) {
    await press("Move P left");
    await hears(heard);
  }
  await press("Next");
  await page.getByRole("img", { name: "goes through (1, 1), (9, 1), (9, 5), (1, 1)" }).waitFor({ state: "attached" });
  await press("Outside");
  await hears("so P is outside");
  await press("Hand in");
  await find("textbox", "Your name").fill("=Al");
  assert.equal(await find("button", "Restart").count(), 0, "what is behind the box is out of reach");
  await tab.settle();
  handIns.push(await keepDownload(tab, () => press("Save the file")));
  await tab.close();
});

test("the teacher reads their results in the page, and the program reads the same", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.choose(["Teach", "Read hand-ins…"], handIns);
  for (const line of ["=Al: did 4 of 4 pages", "Zoë: did 2 of 4 pages", "2 students on 1. Along: a-reversed", "chose “It is smaller”"]) await tab.shows(line);
  await tab.shows(hitlab("results", ...handIns));
  const marks = await keepDownload(tab, () => tab.press("Save the marks as CSV…", "Save"));
  assert.match(readFileSync(marks, "utf8"), /\r\n"'=Al","Al_Week-3.json",4,4,0,1,"a-reversed",/);
  await tab.close();
});

test("a live figure works as it is copied, and leaves the wheel and Tab to the notes", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.press("Teach", "Copy a live figure with its working");
  const notes = join(folder, "notes.html");
  writeFileSync(notes, `<!DOCTYPE html><a href="#">Before</a><br>${await tab.clipboard()}<a href="#">After</a><p style="height: 300vh">`);
  copyFileSync(env.PAGE, join(folder, "hitlab.html"));
  const { page } = tab;
  await page.goto(pathToFileURL(notes).href);
  const figure = page.frameLocator("iframe");
  const reset = figure.getByRole("button", { name: "Reset the figure" });
  await reset.waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  assert.equal(await figure.getByRole("button", { name: "File" }).count(), 0);

  const row = figure.getByText("a = P − v₁");
  const first = await row.textContent();
  await page.mouse.click(120, 200);
  await figure.getByText(first).waitFor({ state: "detached" });
  await page.mouse.move(1000, 650);
  await reset.press("Enter");
  await figure.getByText(first).waitFor({ state: "attached" });

  await page.mouse.click(120, 200);
  for (let presses = 0; presses < 3 && (await page.evaluate(() => document.activeElement.tagName)) === "IFRAME"; presses++) await tab.key("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);

  writeFileSync(notes, readFileSync(join(env.SCENES, "../docs/teaching.md"), "utf8").match(/<iframe.*<\/iframe>/s)[0]);
  await page.reload();
  await figure.getByText("A click here misses").first().waitFor({ state: "attached" });
  await tab.close();
});

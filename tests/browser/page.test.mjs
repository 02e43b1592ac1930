// The built page, from disk, in Chromium. `.ci/browser` runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, PHONE, Tab } from "./driver.mjs";
import { browser, drawTriangle, folder, hitlab, url } from "./setup.mjs";

test("the pointer is P, and the wheel zooms", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.useTolerance();
  await tab.page.mouse.move(100, 200);
  await tab.shows("A click here misses");
  assert.match(await tab.page.locator("#announcer").textContent(), /A click here misses/);
  const before = await tab.radius();
  await tab.page.mouse.wheel(0, -300);
  await tab.settle();
  const zoomed = await tab.radius();
  assert.ok(zoomed < 0.8 * before);

  // This is one notch, as Firefox reports it.
  await tab.page.dispatchEvent("#app", "wheel", { deltaY: 6, deltaMode: 1 });
  await tab.settle();
  assert.ok(Math.abs((await tab.radius()) / zoomed - 1.2) < 0.01);
  await tab.close();
});

test("a drawing is saved as a download, and opens again by the chooser, a drop and a paste", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await drawTriangle(tab);
  await tab.key("Control+s");
  await tab.type("mine");
  const saved = await tab.download(() => tab.key("Enter"));
  assert.equal(saved.name, "mine.ron");
  assert.match(hitlab("pick", saved.path, "5", "4"), /Selected 'shape 0'/);
  await tab.titled("mine.ron");

  // The download might have been cancelled, so there is still a copy.
  await tab.press("File", "New", "File", "Recover unsaved work…", "Restore");
  await tab.page.mouse.move(400, 400);
  await tab.shows("A click here hits 'shape 0'");
  await tab.download(() => tab.key("Control+s", "Enter"));

  const ron = readFileSync(saved.path);
  await tab.upload("again.ron", ron);
  await tab.titled("again.ron");
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.ron"));
    document.getElementById("app").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, ron.toString());
  await tab.titled("dropped.ron");
  await tab.page.evaluate(() => navigator.clipboard.writeText("LINESTRING (0 0, 3 4)"));
  await tab.press("Edit", "Paste");
  await tab.shows("Shapes added: 1");
  await tab.upload("bad.ron", Buffer.from("(shapes: [oops"));
  await tab.shows("That file was not opened");
  await tab.close();
});

test("figures and worksheets are downloads, and a worksheet is the program's own", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  const png = await tab.download(() => tab.press("File", "Export figure as PNG…", "Save"));
  assert.equal(readFileSync(png.path).toString("latin1", 1, 4), "PNG");
  await tab.upload("alone.ron", readFileSync(join(env.SCENES, "house.ron")));
  await tab.press("File", "Export worksheet…");
  assert.deepEqual([await tab.has("Generated problems"), await tab.has("Every scene in its folder")], [true, false]);
  const sheet = await tab.download(() => tab.press("Export…", "Save"));
  hitlab("worksheet", "-o", join(folder, "sheet.html"));
  const statements = (path) => readFileSync(path, "utf8").match(/class="statement".*/g);
  assert.deepEqual(statements(sheet.path), statements(join(folder, "sheet.html")));
  await tab.close();
});

test("unsaved work and progress survive a reload", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await drawTriangle(tab);
  await tab.key("Control+1", "ArrowRight", "ArrowRight");
  await tab.shows("Page done");
  await tab.page.reload();
  await tab.started();
  await tab.press("Restore");
  await tab.page.mouse.move(400, 400);
  await tab.shows("A click here hits 'shape 0'");
  await tab.press("Learn");
  await tab.shows("page 1 of");
  await tab.shows("Page done");

  // A later visit has no lesson in its address, so the course goes on from the first page that is not done.
  await tab.page.goto("about:blank");
  await tab.load(url);
  await tab.press("Restore", "Learn");
  await tab.shows("page 2 of");
  await tab.close();
});

test("with no storage the page says so, and warns before it is closed", async () => {
  const forbid = () => Object.defineProperty(globalThis, "localStorage", { get: () => undefined.forbidden });
  const tab = await Tab.open(browser, DESKTOP, forbid);
  const [link] = readFileSync(join(env.SCENES, "../tests/files/links-1.txt"), "utf8").split("\n");
  await tab.load(`${url}#${link}`);
  await tab.titled("linked scene");
  await tab.shows("does not let this page store anything");
  await drawTriangle(tab);
  await tab.shows("Save your work");
  assert.ok(await tab.asksOnClosing());
  await tab.close();
});

test("a link brings a scene or a lesson, and asks before it replaces unsaved work", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await drawTriangle(tab);
  await tab.page.mouse.move(400, 400);
  await tab.key("h");
  await tab.press("File", "Copy link");
  const link = await tab.clipboard();
  await tab.page.goto(link);
  await tab.shows("Save your changes to untitled?");
  await tab.press("Cancel");
  await tab.page.evaluate((address) => (location.href = address), link);
  await tab.shows("Save your changes to untitled?");
  await tab.press("Cancel", "Learn", "Skip", "File", "Copy link");
  assert.equal(await tab.clipboard(), `${url}#lesson=arrows`);
  await tab.close();

  const other = await Tab.open(browser, DESKTOP);
  await other.load(link);
  await other.shows("A click here hits 'shape 0'");
  assert.equal(other.page.url(), link);
  await other.key("Alt+n");
  await other.page.waitForURL(url);
  await other.page.goto(`${url}#lesson=clamps`);
  await other.shows("Where the edge ends");
  await other.press("Skip");
  await other.page.reload();
  await other.shows("An edge of no length");
  await other.page.goto(link.slice(0, -9));
  await other.shows("cut short");
  await other.close();
});

test("a packed class opens unanswered on its first scene, and Back goes to the page before", async () => {
  const page = join(folder, "class.html");
  hitlab("page", ...["hole", "clamps"].map((name) => join(env.SCENES, `${name}.ron`)), "--app", env.PAGE, "-o", page);
  const tab = await Tab.open(browser, PHONE);
  await tab.load(pathToFileURL(page).href);
  await tab.shows("page 1 of 2");
  assert.doesNotMatch(await tab.text(), /click (here )?(hits|misses)/);
  await tab.press("Skip");
  await tab.titled("Clamping at the ends");
  await tab.page.reload();
  await tab.started();
  await tab.titled("Clamping at the ends");
  await tab.page.goBack();
  await tab.shows("page 1 of 2");
  await tab.press("Open this page in Explore");
  await tab.shows("A click here");
  await tab.press("Learn");
  await tab.shows("page 1 of 2");
  await tab.close();
});

test("a lesson is done by touch, on a phone", async () => {
  const tab = await Tab.open(browser, PHONE);
  await tab.load(`${url}#lesson=arrows`);
  await tab.scrollToEnd();
  await tab.press("First number");
  await tab.type("4");
  await tab.press("Second number");
  await tab.type("3");
  await tab.press("Check");
  await tab.shows("Question 2 of 2.");
  // The plot is 14 units across, and has (5.5, 4.5) in its middle. A dragged point is 56 px above the finger.
  const at = (x, y, lift = 0) => [195 + ((x - 5.5) * 390) / 14, 234 - ((y - 4.5) * 390) / 14 + lift];
  await tab.click(...at(2, 5));
  await tab.shows("P itself is at");
  await tab.swipe(at(2, 5), at(4, 4), at(5, 7, 56));
  await tab.shows("Page done");
  await tab.close();
});

test("a finger draws one vertex for a tap, and none for a pinch", async () => {
  const tab = await Tab.open(browser, PHONE);
  await tab.load(url);
  await tab.press("Menu", "New");
  await tab.touches([[[150, 200], [250, 200]], [[120, 200], [280, 200]]]);
  await tab.titled("untitled");
  for (const [x, y] of [[100, 300], [330, 300], [215, 130], [100, 300]]) await tab.click(x, y);
  const saved = await tab.download(() => tab.key("Control+s", "Enter"));
  assert.match(readFileSync(saved.path, "utf8"), /ring: \[(\s*\(.*\),){3}\s*\]/);
  await tab.close();
});

test("strokes are sketched, lassoed and erased, with a mouse and with a finger", async () => {
  for (const device of [DESKTOP, PHONE]) {
    const tab = await Tab.open(browser, device);
    await tab.load(url);
    await tab.press(device.hasTouch ? "Menu" : "File", "New", "More tools", "Pencil");
    await tab.drag([130, 170], [170, 200], [210, 170]);
    await tab.drag([130, 280], [220, 250], [320, 280]);
    await tab.press("More tools", "Lasso select");
    await tab.drag([100, 150], [250, 150], [250, 220], [100, 220]);
    await tab.shows("The lasso touches 'stroke 0'");
    await tab.press("More tools", "Eraser");
    await tab.drag([280, 220], [280, 310]);
    const saved = await tab.download(() => tab.key("Control+s", "Enter"));
    assert.deepEqual(JSON.parse(hitlab("select", saved.path, "--json", "--box", "-99", "-99", "99", "99")).names, ["stroke 0"]);
    await tab.close();
  }
});

test("without WebGL the page says so", async () => {
  const tab = await Tab.open(browser, DESKTOP, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(url);
  await tab.page.getByText("hitlab draws with WebGL").waitFor();
  await tab.close();
});

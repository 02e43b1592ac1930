// The keyboard, the wheel, fingers and a stylus, in the built page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, Tab } from "./driver.mjs";
import { browser, drawTriangle, url } from "./setup.mjs";

// What Playwright calls the keys that egui has other names for.
const KEY_NAMES = {
  OpenBracket: "BracketLeft",
  CloseBracket: "BracketRight",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  Up: "ArrowUp",
  Down: "ArrowDown",
};

// The keys to press for an entry of the table.
function chordOf({ key, command, shift, alt }) {
  const name = KEY_NAMES[key] ?? key.replace(/^[A-Z]$/, "Key$&").replace(/^\d$/, "Digit$&");
  return [command && "Control", shift && "Shift", alt && "Alt", name].filter(Boolean).join("+");
}

// Records whether the browser was kept from acting on the last key.
function watchKeys() {
  addEventListener("keydown", (event) => (globalThis.lastKey = event), { capture: true });
}

test("every entry of the table of keys asks for its action, and the browser keeps out of it", async () => {
  const tab = await Tab.open(browser, DESKTOP, watchKeys);
  tab.page.on("filechooser", () => {});
  await tab.load(url);
  const table = await tab.page.evaluate(() => globalThis.hitlabHost.keys);
  assert.ok(table.length > 80);
  const lastAction = () => tab.page.evaluate(() => globalThis.hitlabHost.lastAction);

  // Pasting is the browser's own doing, and has a test of its own.
  for (const entry of table.filter((it) => it.action !== "Paste")) {
    const isInCourse = entry.action.startsWith("course: ");
    if (isInCourse) {
      await tab.page.goto(`${url}#lesson=bounding-box`);
      await tab.shows("page 1 of");
    }
    await tab.page.evaluate(() => (globalThis.hitlabHost.lastAction = undefined));
    await tab.key(chordOf(entry));
    assert.equal(await lastAction(), entry.action.replace("course: ", ""), chordOf(entry));
    const isKept = await tab.page.evaluate(() => globalThis.lastKey.defaultPrevented);
    assert.equal(isKept, !/^(Cut|Copy)$/.test(entry.action), chordOf(entry));

    // Put away any box that would take the next key, and leave any presentation or lesson.
    if (await tab.has("Discard")) await tab.press("Discard");
    if ((await tab.has("Cancel")) || (await tab.has("Close")) || entry.action === "Present") await tab.key("Escape");
    if (entry.action === "SwitchTo(Learn)") await tab.press("Explore");
  }
  await tab.close();
});

test("the comma and the full stop step, and the brackets reorder", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.key("s", ".", ".", ",");
  await tab.shows("Step 2 of");

  const dot = (name) => `(name: "${name}", vertices: [(${name.length}, 0)], edges: [])`;
  await tab.upload("one.ron", Buffer.from(`(shapes: [${dot("old")}])`));
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `(shapes: [${dot("pasted")}])`);
  await tab.key("Control+v");
  await tab.shows("Shapes added: 1");
  const names = async () => [...(await tab.savedRon()).matchAll(/name: "(.*)"/g)].map((match) => match[1]);
  await tab.key("[");
  assert.deepEqual(await names(), ["pasted", "old"], "one Ctrl+V pastes once");
  await tab.key("]");
  assert.deepEqual(await names(), ["old", "pasted"]);
  await tab.close();
});

test("Option with a letter is a shortcut on the plot, and types in a field", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  const option = async (key, code) => {
    const event = { key, code, altKey: true, bubbles: true, cancelable: true };
    const isFree = await tab.page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), event);
    await tab.settle();
    return isFree;
  };
  await option("®", "KeyR");
  await tab.titled("*welcome");
  await tab.press("P x");
  assert.ok(await option("ń", "KeyN"));
  assert.ok(!(await tab.has("Discard")));
  await tab.close();
});

test("a notch of the wheel scrolls a panel as far as it would a page, and a swipe only pans", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.useTolerance();
  await tab.page.mouse.move(300, 300);
  await tab.settle();
  const before = await tab.radius();
  await tab.page.evaluate(() => {
    for (const deltaX of [0, 0, 1, 0, 1, 0, 0, 1, 1, 0]) {
      document.getElementById("app").dispatchEvent(new WheelEvent("wheel", { deltaX, deltaY: 20, bubbles: true }));
    }
  });
  await tab.settle();
  assert.equal(await tab.radius(), before);

  await tab.press("Help", "Glossary");
  await tab.page.mouse.move(550, 400);
  await sleep(400);
  const bottom = () => tab.page.evaluate(() => Math.max(...globalThis.hitlabHost.widgets.map((it) => it.box[1])));
  const from = await bottom();
  await tab.page.mouse.wheel(0, 100);
  for (let tries = 0; tries < 50 && from - (await bottom()) < 99; tries++) await tab.settle();
  assert.equal(Math.round(from - (await bottom())), 100);
  await tab.close();
});

test("leaving full screen by the browser's own means ends the presentation", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.press("Present");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  assert.ok(!(await tab.has("File")));
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.placeOf("File");
  await tab.close();
});

test("the box that waits for the chooser can open it again, and a save needs a name", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await Promise.all([tab.page.waitForEvent("filechooser"), tab.key("Control+o")]);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose a file…")]);
  await chooser.setFiles({ name: "empty.ron", mimeType: "text/plain", buffer: Buffer.from("(shapes: [])") });
  await tab.titled("empty.ron");
  await drawTriangle(tab);
  await tab.key("Control+s", "Backspace", "Enter");
  await tab.shows("Type a name for the file");
  await tab.close();
});

test("a stylus that also sends touches draws one vertex for a tap", async () => {
  const asPen = () => Object.defineProperty(PointerEvent.prototype, "pointerType", { get: () => "pen" });
  const tab = await Tab.open(browser, PHONE, asPen);
  await tab.load(url);
  await tab.press("Menu", "New");
  for (const [x, y] of [[100, 300], [330, 300], [215, 130], [111, 300]]) await tab.click(x, y);
  assert.match(await tab.savedRon(), /ring: \[(\s*\(.*\),){3}\s*\]/);
  await tab.close();
});

test("a pinch whose first finger slides draws nothing and erases nothing", async () => {
  const tab = await Tab.open(browser, PHONE);
  await tab.load(url);
  const badPinch = () => tab.touches([[[200, 230]], [[200, 270]], [[200, 270], [300, 300]], [[200, 270], [301, 300]]]);
  await tab.press("Menu", "New", "More tools", "Pencil");
  await tab.drag([130, 250], [220, 250], [320, 250]);
  await badPinch();
  await tab.press("More tools", "Eraser");
  await badPinch();
  assert.deepEqual((await tab.savedRon()).match(/name: .*/g), ['name: "stroke 0",']);
  await tab.close();
});

test("the canvas fits above a keyboard that shrinks only the visual viewport", async () => {
  const tab = await Tab.open(browser, PHONE);
  await tab.load(`${url}#lesson=arrows`);
  await tab.scrollToEnd();
  await tab.press("First number");
  await tab.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 420 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  for (let tries = 0; tries < 50 && (await tab.placeOf("First number"))[1] > 420; tries++) await tab.settle();
  assert.ok((await tab.placeOf("First number"))[1] < 420);
  await tab.close();
});

// A tab with hitlab's page in it, worked by the names of its widgets.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const DESKTOP = { viewport: { width: 1100, height: 680 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

// Software WebGL is several times quicker without antialiasing.
function withoutAntialiasing() {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

export class Tab {
  // Opens a tab in a profile of its own. `prepare` runs in the page before any of its scripts.
  static async open(browser, device, prepare = () => {}) {
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    await context.addInitScript(withoutAntialiasing);
    await context.addInitScript(prepare);
    return new Tab(await context.newPage(), device);
  }

  constructor(page, device) {
    Object.assign(this, { page, device, faults: [], questions: 0 });
    // The only dialogs that are expected ask whether to leave the page.
    page.on("dialog", (dialog) => {
      if (dialog.type() === "beforeunload") this.questions++;
      else this.faults.push(`a dialog: ${dialog.message()}`);
      dialog.accept();
    });
    // Catch the chooser from the start. If that were asked for just before a key, the key could arrive first.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(file|data|blob):/.test(request.url())) this.faults.push(`a request for ${request.url()}`);
    });
  }

  // Opens another tab in the same profile.
  async another(url) {
    const tab = new Tab(await this.page.context().newPage(), this.device);
    await tab.load(url);
    return tab;
  }

  // Closes this tab alone, and returns whether the browser asked first.
  async asksOnClosing() {
    const before = this.questions;
    await Promise.all([this.page.waitForEvent("close"), this.page.close({ runBeforeUnload: true })]);
    return this.questions > before;
  }

  async load(url) {
    await this.page.goto(url);
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => globalThis.hitlabHost?.widgets?.length > 0);
    await this.settle();
  }

  // Fails if the page has thrown an error or asked the network for anything.
  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  // Waits for a few frames.
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
  }

  // The text that a screen reader is given.
  text() {
    return this.page.locator("#mirror :is(p, h1)").allTextContents().then((lines) => lines.join("\n"));
  }

  async shows(words) {
    for (let tries = 0; tries < 300 && !(await this.text()).includes(words); tries++) await sleep(100);
    const text = await this.text();
    assert.ok(text.includes(words), `"${words}" is not in:\n${text}`);
  }

  // The middle of the button or field with this name. Of several, it is the last, which is on top.
  async placeOf(name) {
    const find = (wanted) => globalThis.hitlabHost.widgets.findLast((it) => !["text", "heading"].includes(it.kind) && it.name === wanted)?.box;
    const [x, y, width, height] = await (await this.page.waitForFunction(find, name)).jsonValue();
    return [x + width / 2, y + height / 2];
  }

  // Whether there is a button or a field with this name.
  has(name) {
    return this.page.evaluate((wanted) => globalThis.hitlabHost.widgets.some((it) => !["text", "heading"].includes(it.kind) && it.name === wanted), name);
  }

  // Swaps the first scene's round radius for the tolerance in pixels, which follows the zoom.
  async useTolerance() {
    await this.press("More about P", "Use tolerance");
    await this.key("Escape");
  }

  // The radius round P in scene units. As a tolerance, it tells the zoom.
  async radius() {
    return Math.sqrt(Number((await this.text()).match(/d² [≤>] \S+² [=≈] ([\d.]+)/)[1]));
  }

  // The RON of the scene, by way of a download.
  async savedRon() {
    const saved = await this.download(() => this.key("Control+Shift+s", "Enter"));
    await this.press("It arrived");
    return readFileSync(saved.path, "utf8");
  }

  async press(...names) {
    for (const name of names) await this.click(...(await this.placeOf(name)));
  }

  async click(x, y) {
    // Wait out a double-click, whose second click the app would keep from what has just appeared.
    if (this.lastClick && Math.hypot(x - this.lastClick[0], y - this.lastClick[1]) < 20) await sleep(600);
    this.lastClick = [x, y];
    if (this.device.hasTouch) {
      await this.swipe([x, y]);
    } else {
      await this.page.mouse.move(x, y);
      await this.settle();
      await this.page.mouse.click(x, y);
      await this.settle();
    }
  }

  // Drags through `places`, with the mouse or with a finger.
  async drag(...places) {
    if (this.device.hasTouch) return this.swipe(...places);
    for (const [index, place] of places.entries()) {
      await this.page.mouse.move(...place);
      if (index === 0) await this.page.mouse.down();
      await this.settle();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  // Scrolls a phone's panel to its end with a finger, and waits for it to come to rest.
  async scrollToEnd() {
    await this.swipe([300, 690], [300, 600], [300, 480], [300, 200]);
    await sleep(1000);
  }

  // Puts a finger down at the first of `places`, and lifts it at the last.
  async swipe(...places) {
    await this.touches(places.map((place) => [place]));
  }

  // Moves fingers through `moments`, each of which has a place for every finger that is down by then.
  async touches(moments) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const send = (type, places) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    for (const [index, places] of moments.entries()) {
      await send(places.length > (moments[index - 1]?.length ?? 0) ? "touchStart" : "touchMove", places);
      if (moments.length > 1) await this.settle();
    }
    await send("touchEnd", []);
    await this.settle();
  }

  async key(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  // Types as a phone's keyboard does, with no key events.
  async type(text) {
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  // The name and the path of the file that `action` downloads.
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    await this.settle();
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  // Opens a file through the browser's chooser.
  async upload(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.key("Control+o")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
    await this.settle();
  }

  // Presses the controls with these `names`, the last of which opens the browser's chooser, and chooses `paths`.
  async choose(names, paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(...names)]);
    await chooser.setFiles(paths);
    await this.settle();
  }

  // Types `text` over what the field with this name holds.
  async fill(name, text) {
    await this.press(name);
    await this.key("Control+a");
    await this.type(text);
  }

  async titled(start) {
    await this.page.waitForFunction((wanted) => document.title.startsWith(wanted), start);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

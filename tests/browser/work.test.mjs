// That no work is lost in the built page, and none is left for a stranger.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, Tab } from "./driver.mjs";
import { browser, drawTriangle, folder, hitlab, url } from "./setup.mjs";

function loseGraphics() {
  document.getElementById("app").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
}

test("closing asks about an unsaved scene, even though its copy was stored", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await drawTriangle(tab);
  assert.ok(await tab.asksOnClosing());
  await tab.close();
});

test("a save is at risk until it is confirmed, and is never left for the next visitor", async () => {
  for (const isConfirmed of [false, true]) {
    const tab = await Tab.open(browser, DESKTOP);
    await tab.load(url);
    await drawTriangle(tab);
    await tab.download(() => tab.key("Control+s", "Enter"));
    await tab.shows("Did untitled.ron arrive?");
    if (isConfirmed) await tab.press("It arrived");
    assert.equal(await tab.asksOnClosing(), !isConfirmed);

    const next = await tab.another(url);
    await next.press("File", "Recover unsaved work…");
    await next.shows("No unsaved work has been left");
    await next.close();
  }
});

test("with the storage full, a save that was cancelled can still be had back", async () => {
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const tab = await Tab.open(browser, DESKTOP, fill);
  await tab.load(url);
  await drawTriangle(tab);
  await tab.download(() => tab.key("Control+s", "Enter"));
  await tab.press("File", "New", "File", "Recover unsaved work…");
  await tab.shows("Shapes: 1");
  assert.ok(await tab.asksOnClosing());
  await tab.close();
});

test("the copy of a download that version 0.1.0 stored is kept until someone lets go of it", async () => {
  const store = () => localStorage.setItem("hitlab.download", '{"time":1,"origin":null,"ron":"(title: \\"Old\\", shapes: [])"}');
  const tab = await Tab.open(browser, DESKTOP, store);
  await tab.load(url);
  await tab.press("File", "Recover unsaved work…");
  await tab.shows("'Old', last changed");
  const stored = () => tab.page.evaluate(() => localStorage.getItem("hitlab.download"));
  assert.ok(await stored());
  await tab.press("Later", "It arrived");
  assert.equal(await stored(), null);
  await tab.close();
});

test("of two tabs' work a tab's own comes first, and a double-click discards only one", async () => {
  const first = await Tab.open(browser, DESKTOP);
  await first.load(url);
  await drawTriangle(first);
  const second = await first.another(url);
  assert.ok(!(await second.has("Restore")), "an open tab's work is its own");
  await second.key("Control+a", "Control+d");
  await second.titled("*welcome");
  await second.asksOnClosing();

  await first.page.reload();
  await first.started();
  await first.shows("1 of 2: From this tab\nAn untitled scene");
  await first.shows("2 of 2: From another tab");
  const [x, y] = await first.page.evaluate(() => globalThis.hitlabHost.widgets.find((it) => it.name === "Discard").box);
  await first.page.mouse.dblclick(x + 10, y + 10, { delay: 60 });
  await first.settle();
  await first.shows("From another tab");
  assert.ok(await first.has("Restore"));
  await first.close();
});

test("a half-solved problem survives a reload", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(`${url}#lesson=projection-practice`);
  await tab.press("Show me", "Show me");
  const before = await tab.text();
  await tab.page.reload();
  await tab.started();
  assert.equal(await tab.text(), before);
  await tab.close();
});

test("a lost WebGL context reloads the page, or offers the scene if that is at risk", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await Promise.all([tab.page.waitForEvent("load"), tab.page.evaluate(loseGraphics)]);
  await tab.started();

  await drawTriangle(tab);
  await tab.page.evaluate(loseGraphics);
  const rescued = await tab.download(() => tab.page.getByRole("button", { name: "Download your scene" }).click());
  assert.match(hitlab("pick", rescued.path, "5", "4"), /Selected 'shape 0'/);
  await tab.close();
});

test("a trap with no panic leaves a message", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await tab.page.getByText("perhaps for lack of memory").waitFor();
  await tab.close();
});

test("in another site's frame the page warns of its storage and its downloads", async () => {
  const site = join(folder, "site.html");
  writeFileSync(join(folder, "hitlab.html"), readFileSync(new URL(url)));
  writeFileSync(site, '<body style="margin: 0"><iframe src="hitlab.html" width="1100" height="670" style="border: 0"></iframe>');
  const tab = await Tab.open(browser, DESKTOP);
  await tab.page.goto(pathToFileURL(site).href);
  const frame = tab.page.frameLocator("iframe");
  await frame.getByText("may not keep your progress").first().waitFor({ state: "attached" });
  await tab.page.mouse.click(300, 500);
  await tab.key("Control+s");
  await frame.getByText("will download it").waitFor({ state: "attached" });
  await tab.key("Enter");
  await frame.getByText("If nothing arrived, open this page in its own tab").first().waitFor({ state: "attached" });
  await tab.close();
});

test("two unconfirmed saves are both kept, through a reload too", async () => {
  const tab = await Tab.open(browser, DESKTOP);
  await tab.load(url);
  await tab.download(() => tab.key("Control+s", "Enter"));
  await tab.key("Alt+n");
  await tab.click(300, 400);
  await tab.download(() => tab.key("Control+s", "Enter"));
  await tab.page.reload();
  await tab.started();
  await tab.shows("Did untitled.ron and the save before it arrive?");
  await tab.press("File", "Recover unsaved work…");
  await tab.shows("2 of 2: A save that may not have arrived");
  assert.ok(await tab.asksOnClosing());
  await tab.close();
});

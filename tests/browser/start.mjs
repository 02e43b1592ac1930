// A benchmark of the time from opening a page to its first frame, with the CPU slowed four times.
// The pages take turns, each in a fresh profile. Usage: CHROMIUM=... node start.mjs PAGE...
import { argv, env } from "node:process";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const ROUNDS = 5;
const SLOWDOWN = 4;

// Runs in the page. The first frame is done when the task that makes the first drawing call ends.
function watchForFirstFrame() {
  globalThis.firstFrame = new Promise((resolve) => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...parameters) {
      WebGL2RenderingContext.prototype.drawElements = drawElements;
      queueMicrotask(() => resolve(performance.now()));
      return drawElements.apply(this, parameters);
    };
  });
}

async function millisecondsToFirstFrame(path) {
  const browser = await chromium.launch({ executablePath: env.CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1100, height: 680 } });
  await page.addInitScript(watchForFirstFrame);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(pathToFileURL(path).href);
  const time = await page.evaluate(() => globalThis.firstFrame);
  await browser.close();
  return Math.round(time);
}

const pages = argv.slice(2).map((path) => ({ path, times: [] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { path, times } of pages) times.push(await millisecondsToFirstFrame(path));
}
for (const { path, times } of pages) {
  times.sort((a, b) => a - b);
  console.log(`${path}: median ${times[Math.floor(ROUNDS / 2)]} ms, from ${times[0]} to ${times.at(-1)}`);
}

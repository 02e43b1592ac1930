// What every file of tests starts from: the built page, a browser, a folder and the program.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const url = pathToFileURL(env.PAGE).href;
export const folder = mkdtempSync(join(tmpdir(), "hitlab-"));
export const browser = await chromium.launch({ executablePath: env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const hitlab = (...words) => execFileSync(env.HITLAB, words, { encoding: "utf8" });

// Draws a triangle round the middle of the plot, in a new scene.
export async function drawTriangle(tab) {
  await tab.key("Alt+n");
  for (const [x, y] of [[200, 500], [600, 500], [400, 170], [200, 500]]) await tab.click(x, y);
  await tab.titled("*untitled");
}

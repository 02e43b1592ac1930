// Holds hitlab's picks on SVG diagrams against Chromium's `elementFromPoint`, with their text and without it.
// Usage: node diagrams.mjs HITLAB CHROMIUM FOLDER
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const POINTS_PER_DIAGRAM = 6000;

// Runs in the page. It gives each element an id, and returns the file, its backdrops and what is at seeded points.
function askPage({ hasText, count }) {
  const root = document.documentElement;
  if (!hasText) root.querySelectorAll("text, foreignObject").forEach((label) => label.remove());
  // Show a picture that fills its window at the size of its viewBox, which is the size that hitlab gives it.
  if (!root.hasAttribute("height") || root.getAttribute("width").endsWith("%")) {
    for (const side of ["width", "height"]) root.setAttribute(side, root.viewBox.baseVal[side]);
  }
  const elements = [...root.querySelectorAll("*")];
  for (const [index, element] of elements.entries()) element.id ||= `element-${index}`;

  // A backdrop is a filled shape whose box is over half of the picture.
  const { width, height } = root.getBoundingClientRect();
  const isBackdrop = (element) => {
    const box = element.getBoundingClientRect();
    return getComputedStyle(element).fill !== "none" && box.width * box.height > (width * height) / 2;
  };
  const backdrops = elements.filter(isBackdrop).map((element) => element.id);

  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const along = (side, limit) => Math.floor(random() * Math.min(side, limit - 1) * 16) / 16 + 1 / 32;
  const points = Array.from({ length: count }, () => [along(width, innerWidth), along(height, innerHeight)]);
  const hits = points.map(([x, y]) => {
    const element = document.elementFromPoint(x, y);
    return element === root ? null : (element?.closest("text, foreignObject") ?? element)?.id;
  });
  return { svg: new XMLSerializer().serializeToString(root), backdrops, points, hits };
}

// The id that hitlab picks at each point, less the number with which it makes a name unique.
function askHitlab(hitlab, file, points) {
  const input = points.map((p) => p.join(" ")).join("\n");
  const lines = execFileSync(hitlab, ["pick", file, "--json"], { input, encoding: "utf8", stdio: "pipe" });
  return lines.trim().split("\n").map((line) => JSON.parse(line).name?.replace(/ \d+$/, ""));
}

const [hitlab, executablePath, folder] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "diagrams-"));
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 3000, height: 3000 } });
const percent = ([differing, painted]) => `${differing} of ${painted} differ (${((100 * differing) / painted).toFixed(2)}%)`;
for (const hasText of [true, false]) {
  const total = [0, 0];
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".svg")).sort()) {
    await page.goto(pathToFileURL(resolve(folder, name)).href);
    const { svg, backdrops, points, hits } = await page.evaluate(askPage, { hasText, count: POINTS_PER_DIAGRAM });
    writeFileSync(join(scratch, name), svg);
    const ours = askHitlab(hitlab, join(scratch, name), points);
    // A click counts as painted if either program finds something there other than a backdrop.
    const pairs = hits.map((theirs, index) => [theirs, ours[index]].map((id) => (backdrops.includes(id) ? null : (id ?? null))));
    const counts = [pairs.filter(([a, b]) => a !== b).length, pairs.filter(([a, b]) => a ?? b).length];
    counts.forEach((count, index) => (total[index] += count));
    console.log(`  ${name}: ${percent(counts)}`);
  }
  console.log(`${hasText ? "With" : "Without"} text: ${percent(total)}`);
}
await browser.close();
rmSync(scratch, { recursive: true });

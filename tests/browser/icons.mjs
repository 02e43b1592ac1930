// Holds hitlab's picks on stroked icons against Chromium's own. Usage: node icons.mjs HITLAB CHROMIUM FOLDER
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";

const POINTS_PER_ICON = 200;
const ICON_UNITS = 24;
// Chromium's own strokes are coarse when they are small.
const SHOWN_PX = 2400;
// Points this near to the rim of the ink are left out.
const RIM = 0.01;

// The same numbers from 0 to 1 in every run.
let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

// Runs in the page: whether each point is on a stroke or a fill of the icon.
function hitsInPage({ svg, points, size }) {
  document.body.innerHTML = svg;
  const root = document.querySelector("svg");
  for (const side of ["width", "height"]) root.setAttribute(side, size);
  const shapes = [...root.querySelectorAll("*")].filter((it) => it instanceof SVGGeometryElement);
  const isHit = (shape, p) => shape.isPointInStroke(p) || (getComputedStyle(shape).fill !== "none" && shape.isPointInFill(p));
  return points.map(([x, y]) => shapes.some((shape) => isHit(shape, new DOMPoint(x, y))));
}

// Whether hitlab hits anything at each point.
function hitsInHitlab(hitlab, file, points) {
  const input = points.map((p) => p.join(" ")).join("\n");
  const lines = execFileSync(hitlab, ["pick", file, "--json"], { input, encoding: "utf8", stdio: "pipe" });
  return lines.trim().split("\n").map((line) => JSON.parse(line).hit !== "miss");
}

// A point, and then eight round it at the distance of RIM.
function withRing([x, y]) {
  const angles = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4);
  return [[x, y], ...angles.map((angle) => [x + RIM * Math.cos(angle), y + RIM * Math.sin(angle)])];
}

const [hitlab, executablePath, folder] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const names = readdirSync(folder).filter((name) => name.endsWith(".svg")).sort();
let [compared, differing] = [0, 0];
for (const name of names) {
  const file = join(folder, name);
  const points = Array.from({ length: POINTS_PER_ICON }, () => [random() * ICON_UNITS, random() * ICON_UNITS]);
  const theirs = await page.evaluate(hitsInPage, { svg: readFileSync(file, "utf8"), points, size: SHOWN_PX });
  const ours = hitsInHitlab(hitlab, file, points.flatMap(withRing));
  for (const [index, isHit] of theirs.entries()) {
    const around = ours.slice(9 * index, 9 * index + 9);
    if (around.some((it) => it !== around[0])) continue;
    compared++;
    if (isHit !== around[0]) {
      differing++;
      console.log(`${name}: at ${points[index]} Chromium says ${isHit ? "hit" : "miss"}`);
    }
  }
}
await browser.close();
console.log(`${names.length} icons, ${compared} points, ${differing} differ`);
process.exitCode = differing > 0 ? 1 : 0;

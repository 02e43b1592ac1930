// Answers `hitlab verify`. Put your own code in distance() and inside().
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

function distance([px, py], [x1, y1], [x2, y2]) {
  const [ax, ay, bx, by] = [px - x1, py - y1, x2 - x1, y2 - y1];
  const t = bx || by ? Math.min(Math.max((ax * bx + ay * by) / (bx * bx + by * by), 0), 1) : 0;
  return Math.hypot(ax - t * bx, ay - t * by);
}

function inside([px, py], ring) {
  const isBelow = ([x1, y1], [x2, y2]) => x1 <= px !== x2 <= px && ((y2 - y1) / (x2 - x1)) * (px - x1) + y1 < py;
  return ring.filter((v, i) => isBelow(ring.at(i - 1), v)).length % 2 === 1;
}

const points = (n) => n.flatMap((x, i) => (i % 2 ? [] : [[x, n[i + 1]]]));
const answers = {
  segment: (p, n) => distance(p, ...points(n)),
  near: (p, [r, , ...n]) => points(n).some((v, i, path) => i > 0 && distance(p, path[i - 1], v) <= r),
  polygon: (p, [, ...n]) => inside(p, points(n)),
};
for await (const line of createInterface({ input: stdin })) {
  const [kind, ...words] = line.split(" ");
  const [px, py, ...rest] = words.map(Number);
  stdout.write(`${answers[kind]?.([px, py], rest) ?? "skip"}\n`);
}

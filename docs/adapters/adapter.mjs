// Both hit tests, and the loop that answers `hitlab verify` with them. A point is { x, y }.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

// How near is p to the edge?
function distanceSquared(p, v1, v2) {
  const ax = p.x - v1.x, ay = p.y - v1.y;
  const bx = v2.x - v1.x, by = v2.y - v1.y;
  const ab = ax * bx + ay * by;
  const bb = bx * bx + by * by;
  let c;
  if (bb === 0) {
    c = v1;
  } else if (ab < 0) {
    c = v1;
  } else if (ab > bb) {
    c = v2;
  } else {
    const t = ab / bb;
    c = { x: v1.x + t * bx,
          y: v1.y + t * by };
  }
  const dx = p.x - c.x, dy = p.y - c.y;
  return dx * dx + dy * dy;
}

function isNear(p, v1, v2, r) {
  const dd = distanceSquared(p, v1, v2);
  return dd <= r * r;
}

// Is p inside the closed rings?
function isInside(p, edges) {
  const ys = [];
  for (let [v1, v2] of edges) {
    if (v1.x === v2.x)
      continue;
    if (v1.x > v2.x)
      [v1, v2] = [v2, v1];
    if (!(v1.x <= p.x && p.x < v2.x))
      continue;
    const m = (v2.y - v1.y) / (v2.x - v1.x);
    ys.push(m * (p.x - v1.x) + v1.y);
  }
  ys.sort((a, b) => a - b);
  let inside = false;
  for (let i = 1; i < ys.length; i += 2) {
    if (ys[i - 1] < p.y && p.y < ys[i])
      inside = true;
  }
  return inside;
}

// The rest answers `hitlab verify`, a line at a time.
function points(numbers) {
  return numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1] }] : []));
}

// The edges of an open path. A path of one vertex is an edge of no length.
function edgesAlong(path) {
  if (path.length === 1) return [[path[0], path[0]]];
  return path.slice(1).map((vertex, i) => [path[i], vertex]);
}

// Whether the two bounding boxes overlap, and the edge's line runs between the corners.
function touchesBox(a, b, v1, v2) {
  for (const axis of ["x", "y"]) {
    if (Math.max(v1[axis], v2[axis]) < Math.min(a[axis], b[axis])) return false;
    if (Math.min(v1[axis], v2[axis]) > Math.max(a[axis], b[axis])) return false;
  }
  const side = (x, y) => (v2.x - v1.x) * (y - v1.y) - (v2.y - v1.y) * (x - v1.x);
  const sides = [side(a.x, a.y), side(a.x, b.y), side(b.x, a.y), side(b.x, b.y)];
  return Math.min(...sides) <= 0 && 0 <= Math.max(...sides);
}

function answer(kind, p, rest) {
  if (kind === "segment") return Math.sqrt(distanceSquared(p, ...points(rest)));
  if (kind === "near") {
    return edgesAlong(points(rest.slice(2))).some(([v1, v2]) => isNear(p, v1, v2, rest[0]));
  }
  if (kind === "polygon") {
    const ring = points(rest.slice(1));
    return isInside(p, edgesAlong([...ring, ring[0]]));
  }
  if (kind === "stroke") {
    const [width, tolerance, zoom] = rest;
    const reach = width / 2 + tolerance / zoom;
    return edgesAlong(points(rest.slice(4))).some(([v1, v2]) => isNear(p, v1, v2, reach));
  }
  if (kind === "box") {
    const corner = { x: rest[0], y: rest[1] };
    return edgesAlong(points(rest.slice(3))).some(([v1, v2]) => touchesBox(p, corner, v1, v2));
  }
  return "skip";
}

for await (const line of createInterface({ input: stdin })) {
  const [kind, ...words] = line.split(" ");
  const [x, y, ...rest] = words.map(Number);
  stdout.write(`${answer(kind, { x, y }, rest)}\n`);
}

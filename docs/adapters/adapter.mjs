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

// A shape is { fill, width, edges, ringEdges }. Its fill is 0 for hollow, 1 for even-odd, 2 for non-zero.
const side = (p, v1, v2) => (v2.x - v1.x) * (p.y - v1.y) - (v2.y - v1.y) * (p.x - v1.x);

function contains({ fill, ringEdges }, p) {
  if (fill !== 2) return fill === 1 && isInside(p, ringEdges);
  const below = ringEdges.filter(([v1, v2]) => (v1.x <= p.x) !== (v2.x <= p.x) && side(p, v1, v2) * (v2.x - v1.x) > 0);
  return below.reduce((winding, [v1, v2]) => winding + Math.sign(v2.x - v1.x), 0) !== 0;
}

function hits(shape, p, radius) {
  return contains(shape, p) || shape.edges.some(([v1, v2]) => isNear(p, v1, v2, shape.width / 2 + radius));
}

// Whether two edges cross, or an end of one is within both half-widths of the other.
function meet(a, b) {
  const reach = (a.width + b.width) / 2;
  return a.edges.some(([p, q]) => b.edges.some(([u, v]) =>
    (side(p, u, v) * side(q, u, v) < 0 && side(u, p, q) * side(v, p, q) < 0) ||
    [[p, u, v], [q, u, v], [u, p, q], [v, p, q]].some((ends) => isNear(...ends, reach))));
}

function shapeOf(fill, width, paths) {
  const edges = ({ isClosed, path }) => edgesAlong(isClosed ? [...path, path[0]] : path);
  return { fill, width, edges: paths.flatMap(edges), ringEdges: paths.filter(({ isClosed }) => isClosed).flatMap(edges) };
}

const ringOf = (path, fill) => shapeOf(fill, 0, [{ isClosed: true, path }]);

function answerForScene(kind, numbers) {
  let at = 0;
  const next = () => numbers[at++];
  const several = (read) => Array.from({ length: next() }, read);
  const point = () => ({ x: next(), y: next() });
  const scene = () => several(() => shapeOf(next(), next(), several(() => ({ isClosed: next(), path: several(point) }))));
  const select = (within, region) => scene().flatMap((shape, index) => {
    const inside = shape.edges.flat().map((vertex) => contains(region, vertex));
    const isWithin = inside.includes(true) && !inside.includes(false) && !meet(shape, region);
    return (within ? isWithin : inside.includes(true) || meet(shape, region)) ? [index] : [];
  }).join(" ") || -1;

  if (kind === "lasso") return select(next(), ringOf(several(point), 2));
  if (kind === "sweep") return select(0, shapeOf(0, next(), [{ path: several(point) }]));
  const p = point();
  if (kind === "marquee") {
    const q = point();
    return select(next(), ringOf([p, { x: q.x, y: p.y }, q, { x: p.x, y: q.y }], 2));
  }
  // A pick gives the topmost shape that is hit.
  const radius = next();
  return scene().findLastIndex((shape) => hits(shape, p, radius));
}

function answer(kind, p, rest) {
  if (["pick", "marquee", "lasso", "sweep"].includes(kind)) return answerForScene(kind, [p.x, p.y, ...rest]);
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
  if (kind === "rectangle" || kind === "ellipse") {
    const [radius, fill, cx, cy, w, h, ux, uy] = rest;
    const onCircle = (_, i) => ({ x: Math.cos((i * Math.PI) / 32), y: Math.sin((i * Math.PI) / 32) });
    const unit = kind === "ellipse" ? Array.from({ length: 64 }, onCircle) : points([-1, -1, 1, -1, 1, 1, -1, 1]);
    const upright = ringOf(unit.map(({ x, y }) => ({ x: (x * w) / 2, y: (y * h) / 2 })), fill);
    const [x, y] = [p.x - cx, p.y - cy];
    return hits(upright, { x: x * ux + y * uy, y: y * ux - x * uy }, radius);
  }
  return "skip";
}

for await (const line of createInterface({ input: stdin })) {
  const [kind, ...words] = line.split(" ");
  const [x, y, ...rest] = words.map(Number);
  stdout.write(`${answer(kind, { x, y }, rest)}\n`);
}

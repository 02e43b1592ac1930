// A small whiteboard's hit testing, written the way that an application would have it, with bugs that can be planted.
// Usage: node whiteboard.mjs [HABIT]...  `.ci/adapters` runs it through `hitlab verify`.
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

const has = (habit) => argv.slice(2).includes(habit);

function distanceToSegment(p, [a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy) || 0;
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(a.x + t * dx - p.x, a.y + t * dy - p.y);
}

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function gap([a, b], [c, d]) {
  if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return 0;
  return Math.min(distanceToSegment(a, [c, d]), distanceToSegment(b, [c, d]), distanceToSegment(c, [a, b]), distanceToSegment(d, [a, b]));
}

function segmentsOf({ points, closed }) {
  const segments = points.slice(1).map((point, index) => [points[index], point]);
  return closed || points.length === 1 ? [...segments, [points.at(-1), points[0]]] : segments;
}

class Drawing {
  constructor(id, fill, width, paths) {
    Object.assign(this, { id, fill, width, paths });
  }

  get outline() {
    return (has("hole-outline-ignored") ? this.paths.slice(0, 1) : this.paths).flatMap(segmentsOf);
  }

  get points() {
    return this.paths.flatMap((path) => path.points);
  }

  // How far `p` is from its ink, which is negative on the ink.
  distanceTo(p) {
    return Math.min(...this.outline.map((segment) => distanceToSegment(p, segment))) - this.width / 2;
  }

  contains(p) {
    let winding = 0;
    for (const [a, b] of this.paths.filter((path) => path.closed).flatMap(segmentsOf)) {
      if (a.y <= p.y && b.y > p.y && turn(a, b, p) > 0) winding++;
      if (b.y <= p.y && a.y > p.y && turn(a, b, p) < 0) winding--;
    }
    return this.fill === 2 ? winding !== 0 : this.fill === 1 && winding % 2 !== 0;
  }

  meets(other) {
    return this.outline.some((mine) => other.outline.some((theirs) => gap(mine, theirs) <= (this.width + other.width) / 2));
  }

  isTakenBy(region, onlyWithin) {
    if (onlyWithin) return !this.meets(region) && this.points.every((point) => region.contains(point));
    const surrounds = has("takes-backdrops") && this.contains(region.points[0]);
    return surrounds || this.meets(region) || this.points.some((point) => region.contains(point));
  }
}

class Board {
  constructor(drawings) {
    this.drawings = new Map(drawings.map((drawing) => [drawing.id, drawing]));
  }

  get topFirst() {
    const ids = [...this.drawings.keys()];
    if (has("sorted-as-strings")) ids.sort();
    return ids.reverse().map((id) => this.drawings.get(id));
  }

  // The nearest outline that no filled drawing covers, or else that drawing. Or simply the topmost that is hit.
  pick(p, margin) {
    let nearest;
    for (const drawing of this.topFirst) {
      const distance = Math.max(0, drawing.distanceTo(p));
      if (has("topmost") && (distance <= margin || drawing.contains(p))) return drawing.id;
      if (distance <= margin && (!nearest || distance < nearest.distance)) nearest = { id: drawing.id, distance };
      if (drawing.contains(p)) return nearest?.id ?? drawing.id;
    }
    return nearest?.id ?? -1;
  }

  select(region, onlyWithin) {
    return this.topFirst.filter((drawing) => drawing.isTakenBy(region, onlyWithin)).map((drawing) => drawing.id);
  }

  erase(width, events) {
    const paths = has("eraser-at-events") ? events.map((event) => ({ points: [event] })) : [{ points: events }];
    return this.select({ __proto__: new Drawing(-1, 0, width, paths), outline: paths.flatMap(segmentsOf) }, false);
  }
}

// Where `p` is for a shape that has been moved to `centre` and turned by `angle`.
function toLocal(p, centre, angle) {
  const back = has("rotated-wrong-way") ? angle : -angle;
  const [x, y] = [p.x - centre.x, p.y - centre.y];
  return { x: x * Math.cos(back) - y * Math.sin(back), y: x * Math.sin(back) + y * Math.cos(back) };
}

function hitsRectangle(p, margin, isFilled, w, h) {
  const [dx, dy] = [Math.abs(p.x) - w / 2, Math.abs(p.y) - h / 2];
  if (dx <= 0 && dy <= 0) return isFilled || -Math.max(dx, dy) <= margin;
  return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) <= margin;
}

function hitsEllipse(p, margin, isFilled, w, h) {
  const radius = Math.hypot((2 * p.x) / w, (2 * p.y) / h);
  if (isFilled && radius <= 1) return true;
  if (has("ellipse-as-circle")) return (Math.abs(radius - 1) * Math.min(w, h)) / 2 <= margin;
  const at = (step) => ({ x: (w / 2) * Math.cos((step * Math.PI) / 64), y: (h / 2) * Math.sin((step * Math.PI) / 64) });
  const points = Array.from({ length: 128 }, (_, step) => at(step));
  return new Drawing(0, 0, 0, [{ points, closed: true }]).distanceTo(p) <= margin;
}

function answer(line) {
  const [kind, ...words] = line.split(" ");
  const number = () => Number(words.shift());
  const point = () => ({ x: number(), y: number() });
  const several = (read) => Array.from({ length: number() }, (_, index) => read(index));
  const path = () => ({ closed: number() === 1, points: several(point) });
  const board = () => new Board(several((id) => new Drawing(id, number(), number(), several(path))));
  const ring = (points) => new Drawing(-1, 2, 0, [{ points, closed: true }]);
  const listed = (ids) => ids.join(" ") || -1;
  if (kind === "rectangle" || kind === "ellipse") {
    const [p, margin, isFilled, centre, w, h, u] = [point(), number(), number() === 1, point(), number(), number(), point()];
    return (kind === "ellipse" ? hitsEllipse : hitsRectangle)(toLocal(p, centre, Math.atan2(u.y, u.x)), margin, isFilled, w, h);
  } else if (kind === "pick") {
    const [p, margin] = [point(), number()];
    return board().pick(p, margin);
  } else if (kind === "marquee") {
    const [a, b, onlyWithin] = [point(), point(), number() === 1];
    return listed(board().select(ring([a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]), onlyWithin));
  } else if (kind === "lasso") {
    const [onlyWithin, points] = [number() === 1, several(point)];
    return listed(board().select(ring(points), onlyWithin));
  } else if (kind === "sweep") {
    const [width, events] = [number(), several(point)];
    return listed(board().erase(width, events));
  }
  return "skip";
}

for await (const line of createInterface({ input: stdin })) stdout.write(`${answer(line)}\n`);

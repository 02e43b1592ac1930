// A whiteboard's pick among open strokes, for cases.test.mjs to test.

function distance([px, py], [x1, y1], [x2, y2]) {
  const [ax, ay, bx, by] = [px - x1, py - y1, x2 - x1, y2 - y1];
  const t = bx || by ? Math.min(Math.max((ax * bx + ay * by) / (bx * bx + by * by), 0), 1) : 0;
  return Math.hypot(ax - t * bx, ay - t * by);
}

// The topmost shape that is in reach of a click at `p`.
export function pick(shapes, p, radius) {
  return shapes.findLast(({ vertices, edges, width }) => {
    const ends = edges.length > 0 ? edges : [[0, 0]];
    return ends.some(([v1, v2]) => distance(p, vertices[v1], vertices[v2]) <= width / 2 + radius);
  });
}

// A whiteboard's pick among open strokes, for cases.test.mjs to test.

function distance([px, py], [x1, y1], [x2, y2]) {
  const [ax, ay, bx, by] = [px - x1, py - y1, x2 - x1, y2 - y1];
  const t = bx || by ? Math.min(Math.max((ax * bx + ay * by) / (bx * bx + by * by), 0), 1) : 0;
  return Math.hypot(ax - t * bx, ay - t * by);
}

// The stroke that a click at `p` hits: the one whose ink is nearest, of those that no ink hides.
export function pick(shapes, p, radius) {
  let best;
  for (const shape of [...shapes].reverse()) {
    const { vertices, edges, width } = shape;
    const ends = edges.length > 0 ? edges : [[0, 0]];
    const d = Math.min(...ends.map(([v1, v2]) => distance(p, vertices[v1], vertices[v2])));
    const isOnInk = width > 0 && d <= width / 2;
    // Ink that is under the click is ranked by its centre line, so a line drawn over it can win.
    const gap = isOnInk ? d : d - width / 2;
    if (d <= width / 2 + radius && (!best || gap < best.gap)) best = { shape, gap };
    if (isOnInk) break;
  }
  return best?.shape;
}

"""Answers `hitlab verify`. Put your own code in distance() and inside()."""

import math
import sys
from itertools import pairwise

Point = tuple[float, float]


def distance(p: Point, v1: Point, v2: Point) -> float:
    ax, ay, bx, by = p[0] - v1[0], p[1] - v1[1], v2[0] - v1[0], v2[1] - v1[1]
    t = min(max((ax * bx + ay * by) / (bx * bx + by * by), 0), 1) if bx or by else 0
    return math.hypot(ax - t * bx, ay - t * by)


def inside(p: Point, ring: list[Point]) -> bool:
    edges = [(u, v) for u, v in pairwise(ring + ring[:1]) if (u[0] <= p[0]) != (v[0] <= p[0])]
    ys = [(y2 - y1) / (x2 - x1) * (p[0] - x1) + y1 for (x1, y1), (x2, y2) in edges]
    return sum(y < p[1] for y in ys) % 2 == 1


for kind, *words in map(str.split, sys.stdin):
    n = [float(word) for word in words]
    first = {"segment": 2, "near": 4, "polygon": 3}.get(kind, 0)
    p, vertices = (n[0], n[1]), list(zip(n[first::2], n[first + 1 :: 2], strict=False))
    if kind == "segment":
        print(distance(p, *vertices), flush=True)
    elif kind == "near":
        print(any(distance(p, u, v) <= n[2] for u, v in pairwise(vertices)), flush=True)
    else:
        print(inside(p, vertices) if kind == "polygon" else "skip", flush=True)

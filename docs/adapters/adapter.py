"""Both hit tests, and the loop that answers `hitlab verify` with them."""

import sys
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


Edges = list[tuple[Point, Point]]


# How near is p to the edge?
def distance_squared(
    p: Point, v1: Point, v2: Point
) -> float:
    ax, ay = p.x - v1.x, p.y - v1.y
    bx, by = v2.x - v1.x, v2.y - v1.y
    ab = ax * bx + ay * by
    bb = bx * bx + by * by
    if bb == 0:
        c = v1
    elif ab < 0:
        c = v1
    elif ab > bb:
        c = v2
    else:
        t = ab / bb
        c = Point(v1.x + t * bx,
                  v1.y + t * by)
    dx, dy = p.x - c.x, p.y - c.y
    return dx * dx + dy * dy


def is_near(
    p: Point, v1: Point, v2: Point, r: float
) -> bool:
    dd = distance_squared(p, v1, v2)
    return dd <= r * r


# Is p inside the closed rings?
def is_inside(p: Point, edges: Edges) -> bool:
    ys = []
    for v1, v2 in edges:
        if v1.x == v2.x:
            continue
        if v1.x > v2.x:
            v1, v2 = v2, v1
        if not v1.x <= p.x < v2.x:
            continue
        m = (v2.y - v1.y) / (v2.x - v1.x)
        ys.append(m * (p.x - v1.x) + v1.y)
    ys.sort()
    inside = False
    for i in range(1, len(ys), 2):
        if ys[i - 1] < p.y < ys[i]:
            inside = True
    return inside


# The rest answers `hitlab verify`, a line at a time.
def points(numbers: list[float]) -> list[Point]:
    return [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2])]


def edges_along(path: list[Point]) -> Edges:
    """The edges of an open path. A path of one vertex is an edge of no length."""
    return list(zip(path, path[1:])) or [(path[0], path[0])]


def touches_box(a: Point, b: Point, v1: Point, v2: Point) -> bool:
    """Whether the two bounding boxes overlap, and the edge's line runs between the corners."""
    for i in (0, 1):
        if max(v1[i], v2[i]) < min(a[i], b[i]) or min(v1[i], v2[i]) > max(a[i], b[i]):
            return False
    bx, by = v2.x - v1.x, v2.y - v1.y
    sides = [bx * (y - v1.y) - by * (x - v1.x) for x in (a.x, b.x) for y in (a.y, b.y)]
    return min(sides) <= 0 <= max(sides)


def answer(kind: str, p: Point, rest: list[float]) -> object:
    if kind == "segment":
        return distance_squared(p, *points(rest)) ** 0.5
    if kind == "near":
        return any(is_near(p, v1, v2, rest[0]) for v1, v2 in edges_along(points(rest[2:])))
    if kind == "polygon":
        ring = points(rest[1:])
        return is_inside(p, edges_along(ring + ring[:1]))
    if kind == "stroke":
        width, tolerance, zoom = rest[:3]
        reach = width / 2 + tolerance / zoom
        return any(is_near(p, v1, v2, reach) for v1, v2 in edges_along(points(rest[4:])))
    if kind == "box":
        corner = Point(rest[0], rest[1])
        return any(touches_box(p, corner, v1, v2) for v1, v2 in edges_along(points(rest[3:])))
    return "skip"


if __name__ == "__main__":
    for line in sys.stdin:
        kind, *words = line.split()
        x, y, *rest = map(float, words)
        print(answer(kind, Point(x, y), rest), flush=True)

"""Both hit tests, and the loop that answers `hitlab verify` with them."""

import math
import sys
from collections.abc import Iterator
from functools import lru_cache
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


class Shape(NamedTuple):
    fill: float  # 0 for hollow, 1 for even-odd, 2 for non-zero.
    width: float
    edges: Edges
    ring_edges: Edges


def side(p: Point, v1: Point, v2: Point) -> float:
    return (v2.x - v1.x) * (p.y - v1.y) - (v2.y - v1.y) * (p.x - v1.x)


def contains(shape: Shape, p: Point) -> bool:
    if shape.fill != 2:
        return shape.fill == 1 and is_inside(p, shape.ring_edges)
    crossed = [(v1, v2) for v1, v2 in shape.ring_edges if (v1.x <= p.x) != (v2.x <= p.x)]
    below = [(v1, v2) for v1, v2 in crossed if side(p, v1, v2) * (v2.x - v1.x) > 0]
    return sum(1 if v1.x < v2.x else -1 for v1, v2 in below) != 0


def hits(shape: Shape, p: Point, radius: float) -> bool:
    reach = shape.width / 2 + radius
    return contains(shape, p) or any(is_near(p, v1, v2, reach) for v1, v2 in shape.edges)


def meet(a: Shape, b: Shape) -> bool:
    """Whether two edges cross, or an end of one is within both half-widths of the other."""
    reach = (a.width + b.width) / 2
    return any(
        side(p, u, v) * side(q, u, v) < 0 and side(u, p, q) * side(v, p, q) < 0
        or any(is_near(*ends, reach) for ends in [(p, u, v), (q, u, v), (u, p, q), (v, p, q)])
        for p, q in a.edges
        for u, v in b.edges
    )


def ring_of(path: list[Point], fill: float) -> Shape:
    return Shape(fill, 0, edges_along(path + path[:1]), edges_along(path + path[:1]))


def select(region: Shape, within: float, scene: str) -> str:
    def is_taken(shape: Shape) -> bool:
        inside = [contains(region, vertex) for edge in shape.edges for vertex in edge]
        if within:
            return any(inside) and all(inside) and not meet(shape, region)
        return any(inside) or meet(shape, region)

    return " ".join(str(i) for i, shape in enumerate(shapes_of(scene)) if is_taken(shape)) or "-1"


def read_path(numbers: Iterator[float]) -> list[Point]:
    return [Point(next(numbers), next(numbers)) for _ in range(int(next(numbers)))]


@lru_cache(maxsize=1)  # The window asks about one scene thousands of times.
def shapes_of(scene: str) -> list[Shape]:
    numbers, shapes = map(float, scene.split()), []
    for _ in range(int(next(numbers))):
        shape = Shape(next(numbers), next(numbers), [], [])
        for _ in range(int(next(numbers))):
            is_closed, path = next(numbers), read_path(numbers)
            edges = edges_along(path + path[:1] if is_closed else path)
            shape.edges.extend(edges)
            shape.ring_edges.extend(edges if is_closed else [])
        shapes.append(shape)
    return shapes


def answer_for_scene(kind: str, text: str) -> object:
    if kind == "pick":  # The topmost shape that is hit.
        x, y, radius, scene = text.split(maxsplit=3)
        p, shapes = Point(float(x), float(y)), shapes_of(scene)
        top_first = reversed(range(len(shapes)))
        return next((i for i in top_first if hits(shapes[i], p, float(radius))), -1)
    numbers = map(float, text.split())
    if kind == "marquee":
        ax, ay, bx, by, within = (next(numbers) for _ in range(5))
        region = ring_of(points([ax, ay, bx, ay, bx, by, ax, by]), 2)
    elif kind == "lasso":
        within, region = next(numbers), ring_of(read_path(numbers), 2)
    else:
        within, region = 0, Shape(0, next(numbers), edges_along(read_path(numbers)), [])
    return select(region, within, " ".join(map(str, numbers)))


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
    if kind in ("rectangle", "ellipse"):
        radius, fill, cx, cy, w, h, ux, uy = rest
        unit = [-1.0, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0]
        if kind == "ellipse":
            unit = [f(math.tau * i / 64) for i in range(64) for f in (math.cos, math.sin)]
        upright = ring_of([Point(x * w / 2, y * h / 2) for x, y in points(unit)], fill)
        x, y = p.x - cx, p.y - cy
        return hits(upright, Point(x * ux + y * uy, y * ux - x * uy), radius)
    return "skip"


if __name__ == "__main__":
    for line in sys.stdin:
        kind, text = line.split(maxsplit=1)
        if kind in ("pick", "marquee", "lasso", "sweep"):
            print(answer_for_scene(kind, text), flush=True)
        else:
            x, y, *rest = map(float, text.split())
            print(answer(kind, Point(x, y), rest), flush=True)

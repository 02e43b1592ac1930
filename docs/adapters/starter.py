"""Write the two hit tests, and then run: hitlab verify -- python3 starter.py"""

import sys

Point = tuple[float, float]


def distance(p: Point, v1: Point, v2: Point) -> float:
    """The distance from p to the segment from v1 to v2, which may have no length."""
    raise NotImplementedError


def is_inside(p: Point, ring: list[Point]) -> bool:
    """Whether p is inside the ring. Its last vertex is joined to its first."""
    raise NotImplementedError


# The rest answers `hitlab verify`, a line at a time. Leave it as it is.
def answer(kind: str, numbers: list[float]) -> object:
    def points(start: int) -> list[Point]:
        return list(zip(numbers[start::2], numbers[start + 1 :: 2]))

    if kind == "segment":
        return distance(*points(0))
    if kind == "polygon":
        return is_inside((numbers[0], numbers[1]), points(3))
    return "skip"


if __name__ == "__main__":
    for line in sys.stdin:
        kind, *words = line.split()
        try:
            print(answer(kind, [float(word) for word in words]), flush=True)
        except NotImplementedError:
            print("skip", flush=True)

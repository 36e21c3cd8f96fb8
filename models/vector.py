"""Vectors, colours and the curves that blend them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vec:
    """A point or direction in metres (+x right, +y up, -z ahead), or an sRGB colour."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float | Vec) -> Vec:
        if isinstance(factor, Vec):
            return Vec(self.x * factor.x, self.y * factor.y, self.z * factor.z)
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def __truediv__(self, other: Vec) -> Vec:
        return Vec(self.x / other.x, self.y / other.y, self.z / other.z)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y,
                   self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def towards(self, other: Vec, share: float) -> Vec:
        return self + (other - self) * share

    def turned(self, axis: Vec, degrees: float) -> Vec:
        """Turns counter-clockwise about a unit axis."""
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self * cosine + axis.cross(self) * sine + axis * (axis.dot(self) * (1 - cosine))

    def rounded(self, places: int) -> Vec:
        # Adding zero turns -0.0 into 0.0, so that equal vectors print alike.
        return Vec(*(round(part, places) + 0.0 for part in (self.x, self.y, self.z)))


ORIGIN = Vec()
RIGHT, UP, BACK = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)
LEFT, DOWN, AHEAD = Vec(-1, 0, 0), Vec(0, -1, 0), Vec(0, 0, -1)
MIRROR = Vec(-1, 1, 1)


def rgb(code: int) -> Vec:
    """The colour written 0xRRGGBB."""
    return Vec(code >> 16, code >> 8 & 255, code & 255) * (1 / 255)


def total(vectors: Iterable[Vec]) -> Vec:
    return sum(vectors, ORIGIN)


def ramp(value: float, start: float, end: float) -> float:
    """Rises from 0 at `start` to 1 at `end`, and is level beyond them."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def spline(keys: Sequence[tuple[float, float]], at: float) -> float:
    """A Catmull-Rom curve through (position, value) keys in rising order of position."""
    def slope(index: int) -> float:
        before, after = keys[max(index - 1, 0)], keys[min(index + 1, len(keys) - 1)]
        return (after[1] - before[1]) / (after[0] - before[0])

    index = sum(position <= at for position, _ in keys[1:-1])
    (start, first), (end, last) = keys[index], keys[index + 1]
    share = ramp(at, start, end)
    bend = (slope(index) * (1 - share) - slope(index + 1) * share) * (end - start)
    return first + (last - first) * share * share * (3 - 2 * share) + bend * share * (1 - share)

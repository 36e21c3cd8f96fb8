"""Keyframes from driving directions. Metres, seconds and degrees; x runs east and z south."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
LANE = 3.5
INNER, OUTER = LANE / 2, LANE * 3 / 2  # from the centre line to the middle of a lane

Point = tuple[float, float]


def beside(heading: float, ahead: float, right: float, origin: Point = (0, 0)) -> Point:
    """The point that lies so far ahead of the origin, and so far to its right.

    The step is in whole centimetres, so that a diagonal is still straight once it is written.
    """
    sine, cosine = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    return (origin[0] + round(ahead * sine + right * cosine, 2),
            origin[1] + round(right * sine - ahead * cosine, 2))


@dataclass(frozen=True)
class Keyframe:
    time: float
    position: Point
    heading: float
    speed: float
    indicator: str = ""
    gaze: float = 0


@dataclass(frozen=True)
class Drive:
    """Each direction returns a new drive, so an accident and its fix can share a beginning.

    One that takes a speed ends at that speed, and reaches it at a steady rate.
    """

    keyframes: tuple[Keyframe, ...]
    hazard: tuple[float, float] | None = None  # when it is seen, and the reaction time

    @property
    def last(self) -> Keyframe:
        return self.keyframes[-1]

    def go(self, metres: float, speed: float | None = None, right: float = 0) -> Drive:
        """Straight on, or with a drift to the right that ends on the same heading."""
        return self._move(metres, right, 0, math.hypot(metres, right), speed)

    def go_to(self, along: float, speed: float | None = None, right: float = 0) -> Drive:
        """As far as `along` metres past the origin."""
        angle, (x, z) = math.radians(self.last.heading), self.last.position
        return self.go(along - x * math.sin(angle) + z * math.cos(angle), speed, right)

    def turn(self, degrees: float, radius: float) -> Drive:
        """At a steady speed, round at most a right angle: to the right if positive."""
        angle = math.radians(abs(degrees))
        right = math.copysign(radius * (1 - math.cos(angle)), degrees)
        # Three times the handle that best fits a Bezier to the arc.
        length = 4 * radius * math.tan(angle / 4)
        return self._move(radius * math.sin(angle), right, degrees, length, None)

    def until(self, time: float, speed: float | None = None) -> Drive:
        """Straight on until that time. A car at rest waits."""
        speed = self.last.speed if speed is None else speed
        metres = (self.last.speed + speed) / 2 * (time - self.last.time)
        return self._add(time, beside(self.last.heading, metres, 0, self.last.position), 0, speed)

    def signal(self, indicator: str) -> Drive:
        """From here until it is cancelled with an empty string."""
        return Drive((*self.keyframes[:-1], replace(self.last, indicator=indicator)))

    def look(self, degrees: float) -> Drive:
        """To the right, from here until the next keyframe."""
        return Drive((*self.keyframes[:-1], replace(self.last, gaze=degrees)))

    def sees_hazard(self, time: float, reaction: float) -> Drive:
        """The last direction: after the reaction time, it brakes as hard as the surface allows."""
        return replace(self, hazard=(time, reaction))

    def _move(self, ahead: float, right: float, degrees: float, length: float,
              speed: float | None) -> Drive:
        speed = self.last.speed if speed is None else speed
        time = self.last.time + 2 * length / (self.last.speed + speed)
        position = beside(self.last.heading, ahead, right, self.last.position)
        return self._add(time, position, degrees, speed)

    def _add(self, time: float, position: Point, degrees: float, speed: float) -> Drive:
        assert time > self.last.time, f"{time:.2f} s comes before {self.last}"
        heading = (self.last.heading + degrees) % 360
        return Drive((*self.keyframes,
                      Keyframe(time, position, heading, speed, self.last.indicator)))


def start(heading: float, along: float, right: float, speed: float = 0) -> Drive:
    """At time 0, `along` metres past the origin and `right` of the centre line."""
    return Drive((Keyframe(0, beside(heading, along, right), heading, speed),))

"""Everyday vehicles, built from a `Design`: a hull up to the waist, and a cabin on top of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from distant_car import ALLOY, skin
from fittings import DEEP_TAIL_LENS, GLASS, HEAD_LENS, LINING, PAINT, TRIM, TYRE, WELL
from mesh import Face, Finish, Mesh, join
from shapes import Ring, disc, lathe, polygon, sheet
from vector import DOWN, RIGHT, Vec, ramp

ARCH_GAP = 0.07  # Between a tyre and its arch.
CLADDING = 0.06  # The dark strip along the sill and round the arches.


class Station(NamedTuple):
    """A cross-section of the hull: where it is, its half width, and its top and bottom."""

    z: float
    width: float
    deck: float
    sill: float


class Post(NamedTuple):
    """An upright edge of the cabin, and what lies between it and the next one back."""

    foot: Vec
    head: Vec
    finish: Finish = GLASS
    lod: int = 0  # The simplest level of detail that keeps it: near (0), middle (1) or far (2).


class Patch(NamedTuple):
    """A rectangle on the right half of the nose or the tail."""

    inner: float
    outer: float
    low: float
    high: float


@dataclass(frozen=True)
class Design:
    """The right half, from front to back. src/vehicle/vehicles.c repeats its wheels and lamps."""

    stations: Sequence[Station]
    posts: Sequence[Post]
    height: float
    roof: Finish
    axles: tuple[float, ...]
    wheel_radius: float
    head_lamp: Patch
    tail_lamp: Patch
    eye: Vec

    @property
    def half_width(self) -> float:
        return max(station.width for station in self.stations)

    def station_at(self, z: float) -> Station:
        before, after = next(pair for pair in pairwise(self.stations) if z <= pair[1].z)
        share = ramp(z, before.z, after.z)
        return Station(*(start + (end - start) * share for start, end in zip(before, after)))


def section(at: Station, arch: float = 0.0) -> list[Vec]:
    """From the sill, or from an arch of some height, to the centre line."""
    low = max(at.sill, arch)
    hip = max(at.deck - 0.2, low + CLADDING + 0.01)
    return [Vec(at.width - 0.015, low, at.z), Vec(at.width, low + CLADDING, at.z),
            Vec(at.width, hip, at.z), Vec(at.width - 0.1, at.deck - 0.03, at.z),
            Vec(0, at.deck + 0.02, at.z)]


def closed(sections: Sequence[Ring], finishes: Sequence[Finish]) -> Mesh:
    """Both halves of a hull, with its ends."""
    def end(half: Ring) -> list[Vec]:
        return [*half, *(point * Vec(-1, 1, 1) for point in half[::-1])]

    ends = polygon(end(sections[0])[::-1], PAINT) + polygon(end(sections[-1]), PAINT)
    return (skin(sections, finishes).paired() + ends).smoothed(crease=58).dimmed(0.76, 0.15, 0.7)


def arched_hull(design: Design) -> Mesh:
    radius = design.wheel_radius + ARCH_GAP
    sections = [section(at) for at in design.stations
                if all(abs(at.z - axle) > radius for axle in design.axles)]
    for axle in design.axles:
        for step in range(7):
            angle = math.radians(-18 + 36 * step)
            z = axle - radius * (math.cos(angle) if 0 < step < 6 else math.copysign(1, 3 - step))
            height = design.wheel_radius + radius * math.sin(angle) if 0 < step < 6 else 0
            sections.append(section(design.station_at(z), height))
    sections.sort(key=lambda points: points[0].z)
    return closed(sections, [TRIM, PAINT, PAINT, PAINT]) + wells(design).paired()


def wells(design: Design) -> Mesh:
    """The wheel wells: dark walls behind each wheel and at either end of its arch."""
    reach, top = design.wheel_radius + ARCH_GAP, 2 * design.wheel_radius + ARCH_GAP
    plan = [(0.05, -reach), (0.45, -reach), (0.45, reach), (0.05, reach)]
    return join(sheet([[Vec(design.half_width - inset, y, axle + z) for inset, z in plan[::-1]]
                       for y in (0.2, top)], WELL) for axle in design.axles)


def plain_hull(stations: Sequence[Station], columns: Sequence[int]) -> Mesh:
    sections = [[section(at)[column] for column in columns] for at in stations]
    return closed(sections, [PAINT] * (len(columns) - 1))


def walls(posts: Sequence[Post]) -> Mesh:
    return join(polygon([after.foot, post.foot, post.head, after.head], post.finish)
                for post, after in pairwise(posts))


def cabin(design: Design, lod: int) -> Mesh:
    posts = [post for post in design.posts if post.lod >= lod]
    eaves = [post.head for post in posts]
    if lod == 2:
        corners = [Vec(point.x, design.height, point.z) for point in eaves]
        sides = walls([post._replace(head=head) for post, head in zip(posts, corners)])
        return (sides + polygon(corners[::-1], design.roof)).paired()
    middle, rise = (eaves[0].z + eaves[-1].z) / 2, design.height - eaves[0].y
    shrink = 1 - 0.3 / (middle - eaves[0].z)
    ridge = [Vec(point.x * 0.8, point.y + rise, middle + (point.z - middle) * shrink)
             for point in eaves]
    roof = sheet([eaves[::-1], ridge[::-1]], design.roof) + polygon(ridge[::-1], design.roof)
    return walls(posts).paired().smoothed(crease=35) + roof.paired().smoothed(crease=70)


def is_glass(face: Face) -> bool:
    return face.material == GLASS.material


def lined_cabin(design: Design) -> Mesh:
    """Without its glass, and with the pillars, roof and floor that show through that."""
    shell = cabin(design, 0).where(lambda face: not is_glass(face))
    pillars = walls(design.posts).where(lambda face: not is_glass(face)).reversed()
    floor = polygon([Vec(post.foot.x * 0.98, design.station_at(post.foot.z).deck + 0.03,
                         post.foot.z)
                     for post in design.posts[::-1] if post.lod > 0], LINING)
    ceiling = polygon([post.head for post in design.posts if post.lod > 0], LINING)
    return shell + (pillars.finished(LINING) + floor + ceiling).paired()


def on_end(z: float, patch: Patch, finish: Finish, lift: float = 0.012) -> Mesh:
    """On the nose if z is negative, and otherwise on the tail."""
    z += math.copysign(lift, z)
    corners = [Vec(patch.inner, patch.low, z), Vec(patch.outer, patch.low, z),
               Vec(patch.outer, patch.high, z), Vec(patch.inner, patch.high, z)]
    return polygon(corners if z > 0 else corners[::-1], finish)


def on_side(x: float, front: float, back: float, heights: tuple[float, float],
            finish: Finish) -> Mesh:
    low, high = heights
    return polygon([Vec(x, low, back), Vec(x, low, front), Vec(x, high, front),
                    Vec(x, high, back)], finish)


def flat_lamps(design: Design) -> Mesh:
    return (on_end(design.stations[0].z, design.head_lamp, HEAD_LENS, 0.03)
            + on_end(design.stations[-1].z, design.tail_lamp, DEEP_TAIL_LENS, 0.03))


def fixed_wheels(design: Design, wheel: Mesh) -> Mesh:
    placed = wheel.aimed(RIGHT).moved(Vec(design.half_width + 0.02, design.wheel_radius, 0))
    return join(placed.moved(Vec(0, 0, axle)) for axle in design.axles)


def middle_body(design: Design, fittings: Mesh) -> Mesh:
    radius = design.wheel_radius + 0.03
    wheel = disc(radius, 8, TYRE) + disc(radius * 0.58, 6, ALLOY).moved(Vec(0, 0.02, 0))
    tread = lathe([(radius, -0.26), (radius, 0)], 8, TYRE)
    treads = fixed_wheels(design, tread).where(lambda face: 0.3 < face.normal.dot(DOWN) < 0.9)
    stations = [design.stations[index] for index in (0, 1, 3, -2, -1)]
    return (plain_hull(stations, (0, 2, 3, 4)) + cabin(design, 1)
            + (fixed_wheels(design, wheel) + treads + flat_lamps(design) + fittings).paired())


def far_body(design: Design) -> Mesh:
    stations = [design.stations[index]._replace(width=design.half_width) for index in (0, 3, -1)]
    sections = [[Vec(at.width, y, at.z) for y in (at.sill, at.deck)] for at in stations]
    deck = sheet([[points[1] * Vec(side, 1, 1) for side in (1, -1)] for points in sections], PAINT)
    ends = join(on_end(at.z, Patch(-at.width, at.width, at.sill, at.deck), PAINT, 0)
                for at in (stations[0], stations[-1]))
    wheels = fixed_wheels(design, disc(design.wheel_radius * 1.3, 4, TYRE))
    half = skin(sections, [PAINT]) + wheels + flat_lamps(design)
    return half.paired() + deck + ends + cabin(design, 2)

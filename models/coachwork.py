"""A sporting car's hull, wheel arches and glasshouse, from its tables. Halves are right halves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fittings import GLASS, LINING, PAINT, SHUT_LINE, TRIM, WELL
from mesh import Face, Finish, Mesh, join
from shapes import Ring, decal, pierced, polygon, sheet
from vector import Vec, ramp, spline

ARCH_ANGLES = [math.pi * step / 8 for step in range(9)]

Outline = Sequence[tuple[float, float]]


class Station(NamedTuple):
    """A cross-section of the hull: where it is, its half width, then three heights."""

    z: float
    width: float
    deck: float  # On the centre line.
    crest: float  # On top of the wing.
    sill: float


class CabinRow(NamedTuple):
    """A cross-section of the glasshouse."""

    z: float
    roof: float
    rail: float  # Its half width at the roof rail,
    foot: float  # and at its foot.
    lag: float  # Metres that the sides lie behind the middle.


def right_half(mesh: Mesh) -> Mesh:
    return mesh.where(lambda face: face.centre.x > 0)


@dataclass(frozen=True)
class Coachwork:
    """src/vehicle/vehicles.c repeats its wheels and lamps."""

    stations: Sequence[Station]
    # The side, from sill to shoulder: (share of the height, metres in from the full width,
    # metres that the nose and the tail draw back at that level).
    flank: Sequence[tuple[float, float, float]]
    corner_sweep: float  # How far the corners of the nose and tail trail their middles.
    axles: tuple[float, float]
    half_track: float
    wheel_radius: float
    arch_radius: float
    flare: float  # By which an arch stands out.
    stripe: Finish
    stripe_edges: tuple[float, float]  # Outer and inner, from the centre line.
    cabin_rows: Sequence[CabinRow]
    cabin_foot: float  # Its height, sunk into the hull.
    windscreen: Outline  # (x, z) from above.
    rear_window: Outline
    side_windows: Sequence[Outline]  # (z, y) from the side.
    head_lamp: Vec
    tail_lamp: Vec

    def station_at(self, z: float) -> Station:
        positions, *columns = zip(*self.stations)
        return Station(z, *(spline(list(zip(positions, column)), z) for column in columns))

    def swept(self, x: float, y: float, z: float, setback: float = 0.0) -> Vec:
        """Rounds off the ends in plan, leaving the hull between the arches alone."""
        end = -1 if z > 0 else 0
        nearness = ramp(abs(z), abs(self.axles[end]) + self.arch_radius, abs(self.stations[end].z))
        sweep = nearness * (self.corner_sweep * (x / 0.8) ** 2 + setback)
        return Vec(x, y, z - math.copysign(sweep, z))

    def flank_line(self, at: Station) -> list[Vec]:
        return [self.swept(at.width - inset, at.sill + (at.crest - at.sill) * share, at.z, setback)
                for share, inset, setback in self.flank]

    def on_flank(self, y: float, z: float, proud: float) -> Vec:
        """The point that stands `proud` metres off the side of the hull."""
        x = spline([(point.y, point.x) for point in self.flank_line(self.station_at(z))], y)
        return Vec(x + proud, y, z)

    def deck_line(self, at: Station) -> list[Vec]:
        """From the crest of the wing in to the centre line."""
        valley = at.deck - 0.025 + max(0.0, at.crest - at.deck) * 0.2
        return [self.swept(at.width - 0.19, at.crest, at.z),
                self.swept(at.width * 0.56, valley, at.z),
                *(self.swept(x, at.deck - 0.09 * x * x, at.z) for x in (*self.stripe_edges, 0))]

    def striped(self, sections: Sequence[Ring], foot: Finish) -> Mesh:
        """Skins half sections, front to back, that end on the stripe's edges and the centre."""
        lengthwise = list(zip(*sections[::-1]))
        return sheet(lengthwise, [foot, *[PAINT] * (len(lengthwise) - 4), self.stripe, PAINT])

    def fascia(self, at: Station) -> list[list[Vec]]:
        """Rows, from the sill up and the centre out, that close the hull at an end station."""
        flank = self.flank_line(at)
        top = [*self.deck_line(at)[::-1], flank[-1]]
        columns = [0.0, *(point.x / flank[-1].x for point in top[1:])]
        return [[self.swept(edge.x * column, edge.y, at.z, setback) for column in columns]
                for edge, (_, _, setback) in zip(flank[:-1], self.flank)] + [top]

    def arch_outline(self, axle: float, radius: float) -> list[Vec]:
        """Front to back, in the plane x = 0."""
        return [Vec(0, self.wheel_radius + radius * math.sin(angle),
                    axle - radius * math.cos(angle)) for angle in ARCH_ANGLES]

    def from_axle(self, z: float) -> float:
        return min(abs(z - axle) for axle in self.axles)

    def without_arches(self, panels: Mesh) -> Mesh:
        def is_over_wheel(face: Face) -> bool:
            return self.from_axle(face.centre.z) < self.arch_radius

        def below_arch(point: Vec) -> float:
            rise_squared = self.arch_radius ** 2 - self.from_axle(point.z) ** 2
            return self.wheel_radius + math.sqrt(max(0.0, rise_squared)) - point.y

        return (panels.where(lambda face: not is_over_wheel(face))
                + panels.where(is_over_wheel).clipped(below_arch))

    def is_under_cabin(self, face: Face) -> bool:
        front, back = self.cabin_rows[1], self.cabin_rows[-2]
        return all(point.x < 0.58 and front.z < point.z < back.z for point in face.points)

    def hull(self) -> Mesh:
        """Half of the lower body. Smoothing it before cutting the arches keeps its shine even."""
        clear = [at.z for at in self.stations if self.from_axle(at.z) > self.arch_radius + 0.05]
        on_arches = [point.z for axle in self.axles
                     for point in self.arch_outline(axle, self.arch_radius)]
        stations = [self.station_at(z) for z in sorted(clear + on_arches)]

        skin = self.striped([self.flank_line(at) + self.deck_line(at) for at in stations], TRIM)
        nose = sheet([row[::-1] for row in self.fascia(stations[0])], [TRIM, PAINT, PAINT, PAINT])
        tail = sheet(self.fascia(stations[-1]), [TRIM, PAINT, PAINT, PAINT])
        panels = right_half((skin + nose).paired().smoothed(crease=65) + tail.paired().smoothed())
        return self.without_arches(panels).where(lambda face: not self.is_under_cabin(face))

    def wheel_arch(self, axle: float) -> Mesh:
        """A flared lip, and the dark well behind it."""
        def rim(radius: float, proud: float) -> list[Vec]:
            front, *arc, back = self.arch_outline(axle, radius)
            feet = [Vec(0, self.station_at(end.z).sill, end.z) for end in (front, back)]
            outline = [feet[0], max(front, feet[0], key=lambda point: point.y), *arc,
                       max(back, feet[1], key=lambda point: point.y), feet[1]]
            return [self.on_flank(point.y, point.z, proud) for point in outline[::-1]]

        lip, root = rim(self.arch_radius - 0.008, self.flare), rim(self.arch_radius + 0.06, -0.016)
        wall = [Vec(0.56, point.y, point.z) for point in lip]
        well = sheet([wall, lip], WELL).smoothed() + polygon(wall[::-1], WELL)
        return sheet([lip, root], PAINT).smoothed() + well

    def cabin_section(self, row: CabinRow) -> list[Vec]:
        outline = [(row.foot, min(self.cabin_foot, row.roof - 0.09)),
                   (row.rail + 0.055, row.roof - 0.115), (row.rail - 0.045, row.roof - 0.038),
                   *((x, row.roof - 0.13 * x * x) for x in (*self.stripe_edges, 0))]
        return [Vec(x, max(y, self.cabin_foot - 0.05), row.z + row.lag * (x / row.rail) ** 2)
                for x, y in outline]

    def shell(self, rows: Sequence[CabinRow]) -> Mesh:
        sections = [self.cabin_section(row) for row in rows]
        return right_half(self.striped(sections, PAINT).paired().smoothed())

    def panes(self) -> list[list[Vec]]:
        return ([[Vec(x, 0, z) for x, z in pane] for pane in (self.windscreen, self.rear_window)]
                + [[Vec(0, y, z) for z, y in pane] for pane in self.side_windows])

    def glass(self) -> Mesh:
        shell = self.shell(self.cabin_rows)
        return join(decal(shell, pane, GLASS, lift=0) for pane in self.panes()).paired()

    def cabin(self) -> Mesh:
        """Half of it, with holes for the windows and a lining that shows through them."""
        shell = self.shell(self.cabin_rows)
        for pane in self.panes():
            shell = pierced(shell, pane)
        floor = sheet([[Vec(x, self.station_at(row.z).deck + 0.012, row.z + row.lag * x)
                        for x in (0, row.foot - 0.05)] for row in self.cabin_rows[::-1]], LINING)
        return shell + shell.reversed().finished(LINING).moved(Vec(0, -0.004, 0)) + floor

    def shut_lines(self, hull: Mesh, lines: Outline) -> Mesh:
        """The edges of a door, each as its z at the foot and at the top."""
        at = self.station_at(0)
        low, high = at.sill + 0.09, at.crest - 0.03
        return join(decal(hull, [Vec(0, low, foot), Vec(0, low, foot - 0.012),
                                 Vec(0, high, top - 0.012), Vec(0, high, top)], SHUT_LINE, 0.005)
                    for foot, top in lines)

    def panels(self, hull: Mesh) -> Mesh:
        arches = join(self.wheel_arch(axle) for axle in self.axles)
        low = self.stations[len(self.stations) // 2].sill
        return (hull + arches).dimmed(0.72, low, low + 0.45) + self.cabin()

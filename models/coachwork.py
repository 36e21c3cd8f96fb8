"""The coupe's panels: hull, wheel arches and glasshouse. Halves are right-hand halves."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mesh import Face, Finish, Mesh, join
from shapes import Ring, decal, polygon, sheet
from vector import Vec, ramp, rgb, spline

PAINT = Finish("paint", rgb(0xFFFFFF))
STRIPE = Finish("gloss", rgb(0xF6F1E4))
GLASS = Finish("glass", rgb(0x1C2A3A))
TRIM = Finish("matte", rgb(0x26282E))
WELL = Finish("matte", rgb(0x0E0F12))

HALF_WIDTH = 0.95
AXLES = (-1.35, 1.35)
AXLE_HEIGHT = 0.36
ARCH_RADIUS = 0.425
ARCH_ANGLES = [math.pi * step / 8 for step in range(9)]
STRIPE_EDGES = (0.235, 0.045)  # Outer and inner, from the centre line.


class Station(NamedTuple):
    """A cross-section of the hull: where it is, its half width, then three heights."""

    z: float
    width: float
    deck: float  # On the centre line.
    crest: float  # On top of the wing.
    sill: float


STATIONS = [
    Station(-2.17, 0.720, 0.585, 0.570, 0.19),
    Station(-2.09, 0.810, 0.665, 0.675, 0.18),
    Station(-1.95, 0.880, 0.735, 0.790, 0.17),
    Station(-1.77, 0.918, 0.790, 0.870, 0.17),
    Station(-1.35, 0.935, 0.865, 0.930, 0.17),
    Station(-0.92, 0.915, 0.900, 0.905, 0.17),
    Station(-0.45, 0.872, 0.900, 0.870, 0.17),
    Station(0.05, 0.860, 0.900, 0.865, 0.17),
    Station(0.52, 0.882, 0.910, 0.900, 0.17),
    Station(0.92, 0.922, 0.930, 0.955, 0.17),
    Station(1.35, 0.938, 0.950, 0.985, 0.19),
    Station(1.77, 0.925, 0.935, 0.945, 0.27),
    Station(1.95, 0.900, 0.930, 0.915, 0.32),
    Station(2.07, 0.865, 0.975, 0.925, 0.35),
    Station(2.14, 0.815, 1.015, 0.935, 0.37),
]

# The side, from sill to shoulder: (share of the height, metres in from the full width,
# metres that the nose and the tail draw back at that level).
FLANK = [(0.00, 0.060, 0.070), (0.11, 0.028, 0.020), (0.42, 0.000, 0.000),
         (0.78, 0.012, 0.020), (0.94, 0.070, 0.012)]
CORNER_SWEEP = 0.10  # How far the corners of the nose and tail trail their middles.


def station_at(z: float) -> Station:
    positions, *columns = zip(*STATIONS)
    return Station(z, *(spline(list(zip(positions, column)), z) for column in columns))


def swept(x: float, y: float, z: float, setback: float = 0.0) -> Vec:
    """Rounds off the ends in plan, leaving the hull between the arches alone."""
    nearness = ramp(abs(z), AXLES[1] + ARCH_RADIUS, STATIONS[-1].z)
    return Vec(x, y, z - math.copysign(nearness * (CORNER_SWEEP * (x / 0.8) ** 2 + setback), z))


def flank_line(at: Station) -> list[Vec]:
    return [swept(at.width - inset, at.sill + (at.crest - at.sill) * share, at.z, setback)
            for share, inset, setback in FLANK]


def on_flank(y: float, z: float, proud: float) -> Vec:
    """The point that stands `proud` metres off the side of the hull, within the footprint."""
    x = spline([(point.y, point.x) for point in flank_line(station_at(z))], y)
    return Vec(min(x + proud, HALF_WIDTH), y, z)


def deck_line(at: Station) -> list[Vec]:
    """From the crest of the wing in to the centre line."""
    valley = at.deck - 0.025 + max(0.0, at.crest - at.deck) * 0.2
    return [swept(at.width - 0.19, at.crest, at.z), swept(at.width * 0.56, valley, at.z),
            *(swept(x, at.deck - 0.09 * x * x, at.z) for x in (*STRIPE_EDGES, 0))]


def striped(sections: Sequence[Ring], foot: Finish) -> Mesh:
    """Skins half sections, front to back, that each end on the stripe's edges and the centre."""
    lengthwise = list(zip(*sections[::-1]))
    return sheet(lengthwise, [foot, *[PAINT] * (len(lengthwise) - 4), STRIPE, PAINT])


def fascia(at: Station) -> list[list[Vec]]:
    """Rows, from the sill up and the centre out, that close the hull at an end station."""
    flank = flank_line(at)
    top = [*deck_line(at)[::-1], flank[-1]]
    columns = [0.0, *(point.x / flank[-1].x for point in top[1:])]
    return [[swept(edge.x * column, edge.y, at.z, setback) for column in columns]
            for edge, (_, _, setback) in zip(flank[:-1], FLANK)] + [top]


def arch_outline(axle: float, radius: float) -> list[Vec]:
    """Front to back, in the plane x = 0."""
    return [Vec(0, AXLE_HEIGHT + radius * math.sin(angle), axle - radius * math.cos(angle))
            for angle in ARCH_ANGLES]


def without_arches(panels: Mesh) -> Mesh:
    def is_over_wheel(face: Face) -> bool:
        return abs(abs(face.centre.z) - AXLES[1]) < ARCH_RADIUS

    def below_arch(point: Vec) -> float:
        rise_squared = ARCH_RADIUS ** 2 - (abs(point.z) - AXLES[1]) ** 2
        return AXLE_HEIGHT + math.sqrt(max(0.0, rise_squared)) - point.y

    return (panels.where(lambda face: not is_over_wheel(face))
            + panels.where(is_over_wheel).clipped(below_arch))


def hull() -> Mesh:
    """Half of the lower body. Smoothing it before cutting the arches keeps its shine even."""
    clear_of_arches = [at.z for at in STATIONS if abs(abs(at.z) - AXLES[1]) > ARCH_RADIUS + 0.05]
    on_arches = [point.z for axle in AXLES for point in arch_outline(axle, ARCH_RADIUS)]
    stations = [station_at(z) for z in sorted(clear_of_arches + on_arches)]
    skin = striped([flank_line(at) + deck_line(at) for at in stations], foot=TRIM)
    nose = sheet([row[::-1] for row in fascia(stations[0])], [TRIM, PAINT, PAINT, PAINT])
    tail = sheet(fascia(stations[-1]), [TRIM, PAINT, PAINT, PAINT])
    panels = right_half((skin + nose).paired().smoothed() + tail.paired().smoothed())
    return without_arches(panels).where(lambda face: not is_under_cabin(face))


def right_half(mesh: Mesh) -> Mesh:
    return mesh.where(lambda face: face.centre.x > 0)


def is_under_cabin(face: Face) -> bool:
    return all(point.x < 0.55 and -0.5 < point.z < 1.4 for point in face.points)


def wheel_arch(axle: float) -> Mesh:
    """A flared lip, and the dark well behind it."""
    def rim(radius: float, proud: float) -> list[Vec]:
        front, *arc, back = arch_outline(axle, radius)
        front_foot, back_foot = (Vec(0, station_at(end.z).sill, end.z) for end in (front, back))
        outline = [front_foot, front, *arc, back, back_foot]
        return [on_flank(point.y, point.z, proud) for point in outline[::-1]]

    lip, root = rim(ARCH_RADIUS - 0.008, 0.034), rim(ARCH_RADIUS + 0.06, -0.016)
    wall = [Vec(0.56, point.y, point.z) for point in lip]
    well = sheet([wall, lip], WELL).smoothed() + polygon(wall[::-1], WELL)
    return sheet([lip, root], PAINT).smoothed() + well


# The glasshouse: (z, roof height, half width at the roof rail, half width at the foot,
# metres that the sides lie behind the middle).
CABIN = [
    (-0.93, 0.885, 0.640, 0.700, 0.22),
    (-0.62, 1.105, 0.600, 0.745, 0.17),
    (-0.33, 1.268, 0.555, 0.750, 0.11),
    (-0.10, 1.322, 0.545, 0.745, 0.05),
    (0.28, 1.335, 0.545, 0.745, 0.00),
    (0.68, 1.295, 0.540, 0.750, -0.02),
    (1.08, 1.190, 0.530, 0.730, -0.05),
    (1.48, 1.045, 0.515, 0.660, -0.09),
    (1.82, 0.920, 0.470, 0.520, -0.13),
]
CABIN_FOOT = 0.84  # Sunk into the hull.

# Window outlines: (x, z) from above, and (z, y) from the side.
WINDSCREEN = [(0, -0.87), (0, -0.36), (0.44, -0.29), (0.49, -0.33), (0.56, -0.66), (0.30, -0.83)]
REAR_WINDOW = [(0, 0.76), (0, 1.50), (0.31, 1.465), (0.39, 1.43), (0.43, 1.35), (0.45, 0.87),
               (0.425, 0.79), (0.36, 0.76)]
SIDE_WINDOWS = [
    [(-0.60, 0.925), (-0.22, 1.165), (-0.03, 1.205), (0.38, 1.212), (0.43, 0.935)],
    [(0.49, 0.94), (0.44, 1.208), (0.68, 1.175), (1.03, 1.06), (0.93, 0.985)],
]


def cabin_section(z: float, roof: float, rail: float, foot: float, lag: float) -> list[Vec]:
    outline = [(foot, min(CABIN_FOOT, roof - 0.09)), (rail + 0.055, roof - 0.115),
               (rail - 0.045, roof - 0.038),
               *((x, roof - 0.13 * x * x) for x in (*STRIPE_EDGES, 0))]
    return [Vec(x, max(y, CABIN_FOOT - 0.05), z + lag * (x / rail) ** 2) for x, y in outline]


def cabin() -> Mesh:
    shell = right_half(striped([cabin_section(*row) for row in CABIN], PAINT).paired().smoothed())
    outlines = ([[Vec(x, 0, z) for x, z in pane] for pane in (WINDSCREEN, REAR_WINDOW)]
                + [[Vec(0, y, z) for z, y in pane] for pane in SIDE_WINDOWS])
    windows = join(decal(shell, outline, GLASS, lift=0.01) for outline in outlines)
    return shell + windows

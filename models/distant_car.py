"""The coupe's simpler levels of detail. They share its sections, so its outline does not pop."""

from collections.abc import Sequence

import coachwork
from coachwork import GLASS, PAINT, STRIPE, STRIPE_EDGES, TRIM, WELL, Station, swept
from mesh import Finish, Mesh, join
from shapes import Ring, decal, disc, lathe, polygon, sheet
from vector import AHEAD, BACK, RIGHT, Vec, rgb

HEAD_LENS = Finish("lamp", rgb(0xFFF6DC))
TAIL_LENS = Finish("brake", rgb(0xF0402C))
PLATE = Finish("matte", rgb(0xD8D0B0))
TYRE = Finish("matte", rgb(0x2A2B30))
ALLOY = Finish("gloss", rgb(0x98989A))

TYRE_FACE = 0.96  # From the centre line.


def skin(sections: Sequence[Ring], finishes: Sequence[Finish]) -> Mesh:
    """Half sections run from the sill to the centre line, and are listed front to back."""
    return sheet(list(zip(*sections[::-1])), finishes)


def ends(sections: Sequence[Ring]) -> Mesh:
    def closed(section: Ring) -> list[Vec]:
        return [Vec(0, section[0].y, section[-1].z), *section]

    return polygon(closed(sections[0])[::-1], PAINT) + polygon(closed(sections[-1]), PAINT)


def hull_section(at: Station, flank: Sequence[int], deck: Sequence[int]) -> list[Vec]:
    return ([coachwork.flank_line(at)[index] for index in flank]
            + [coachwork.deck_line(at)[index] for index in deck])


def panel(left: float, right: float, low: float, high: float, finish: Finish) -> Mesh:
    """On the tail, clear of the hull."""
    return polygon([Vec(left, low, 2.15), Vec(right, low, 2.15), Vec(right, high, 2.15),
                    Vec(left, high, 2.15)], finish)


def lamps(sides: int, tail_centres: Sequence[float], tail_radius: float) -> Mesh:
    head = disc(0.13, sides, HEAD_LENS).aimed(AHEAD).moved(Vec(0.6, 0.675, -2.13))
    tail = disc(tail_radius, sides, TAIL_LENS).aimed(BACK)
    return head + join(tail.moved(Vec(x, 0.775, 2.18)) for x in tail_centres)


def middle_hull() -> Mesh:
    places = (-2.17, -1.95, -1.35, -0.45, 0.52, 1.35, 1.95, 2.14)
    sections = [hull_section(coachwork.station_at(z), (0, 2, 4), (0, 2, 3, 4)) for z in places]
    top = skin(sections, [PAINT, PAINT, PAINT, PAINT, STRIPE, PAINT])
    hull = coachwork.right_half((top + ends(sections)).paired().smoothed(crease=65))
    return hull.where(lambda face: not coachwork.is_under_cabin(face)).dimmed(0.72, 0.15, 0.6)


def middle_body() -> Mesh:
    hull = middle_hull()
    sections = [coachwork.cabin_section(*coachwork.CABIN[row]) for row in (0, 2, 4, 6, 8)]
    shell = coachwork.right_half(coachwork.striped(sections, PAINT).paired().smoothed())
    panes = [[Vec(x, 0, z) for x, z in pane] for pane in (
        [(0, -0.87), (0, -0.36), (0.47, -0.3), (0.55, -0.72)],
        [(0, 0.76), (0, 1.5), (0.42, 1.43), (0.44, 0.77)])]
    panes.append([Vec(0, y, z) for z, y in ((-0.6, 0.925), (-0.2, 1.18), (0.68, 1.18), (1, 0.98))])
    windows = join(decal(shell, pane, GLASS, lift=0.015) for pane in panes)
    wells = join(polygon([Vec(0.945, point.y, point.z) for point in
                          coachwork.arch_outline(axle, coachwork.ARCH_RADIUS)[::2]], WELL)
                 for axle in coachwork.AXLES)
    grille = polygon([swept(x, y, -2.18) for x, y in
                      ((0, 0.29), (0, 0.49), (0.42, 0.49), (0.32, 0.3))], WELL)
    tail = (panel(0, 0.75, 0.66, 0.89, WELL) + panel(0, 0.22, 0.44, 0.565, PLATE)
            + panel(0, 0.56, 0.21, 0.4, TRIM))
    fittings = wells + grille + tail + lamps(6, (0.415, 0.635), 0.09)
    return (hull + shell + windows + fittings).paired()


def middle_wheel() -> Mesh:
    tyre = lathe([(0.36, -0.14), (0.36, 0.135)], 10, TYRE).smoothed()
    wall = disc(0.36, 10, TYRE).moved(Vec(0, 0.135, 0))
    return (tyre + wall + disc(0.245, 8, ALLOY).moved(Vec(0, 0.145, 0))).aimed(RIGHT)


def far_cabin() -> Mesh:
    """Glass all round, under a striped roof."""
    roof = [[Vec(x, y, z) for x in (0.52, STRIPE_EDGES[0], 0)]
            for y, z in ((1.29, -0.27), (1.28, 0.76))]
    sides = polygon([Vec(0.72, 0.88, -0.75), roof[0][0], roof[1][0], Vec(0.66, 0.92, 1.5)], GLASS)
    front = polygon([Vec(0, 0.88, -0.9), roof[0][2], roof[0][0], Vec(0.72, 0.88, -0.75)], GLASS)
    back = polygon([Vec(0, 0.95, 1.62), Vec(0.66, 0.92, 1.5), roof[1][0], roof[1][2]], GLASS)
    return skin(roof, [PAINT, STRIPE]) + sides + front + back


def far_body() -> Mesh:
    sections = [hull_section(coachwork.station_at(z), (0, 3), (0, 2, 4))
                for z in (-2.17, -1.6, 1.35, 2.14)]
    top = skin(sections, [PAINT, PAINT, PAINT, STRIPE]) + ends(sections)
    hull = coachwork.right_half(top.paired().smoothed(crease=65)).dimmed(0.72, 0.15, 0.6)
    wheels = join(disc(0.4, 6, TYRE).aimed(RIGHT).moved(Vec(TYRE_FACE, 0.36, axle))
                  for axle in coachwork.AXLES)
    tread = polygon([Vec(x, y, 1.7) for x, y in ((0.66, 0), (0.96, 0), (0.96, 0.5), (0.66, 0.5))],
                    TYRE)
    tail = panel(0, 0.75, 0.66, 0.89, WELL) + lamps(4, (0.53,), 0.16)
    return (hull + far_cabin() + wheels + tread + tail).paired()

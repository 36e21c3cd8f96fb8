"""A sporting car's parts, and its simpler levels of detail, which share its sections."""

from collections.abc import Sequence

from coachwork import Coachwork, Station, right_half
from fittings import GLASS, HEAD_LENS, PAINT, TRIM, TYRE, WELL
from mesh import Finish, Mesh, Part, join
from shapes import Ring, decal, disc, lathe, polygon, sheet
from vector import AHEAD, BACK, RIGHT, Vec, rgb

TAIL_LENS = Finish("brake", rgb(0xF0402C))
PLATE = Finish("matte", rgb(0xD8D0B0))
ALLOY = Finish("gloss", rgb(0x98989A))


def skin(sections: Sequence[Ring], finishes: Sequence[Finish]) -> Mesh:
    """Half sections run from the sill to the centre line, and are listed front to back."""
    return sheet(list(zip(*sections[::-1])), finishes)


def ends(sections: Sequence[Ring]) -> Mesh:
    def closed(section: Ring) -> list[Vec]:
        return [Vec(0, section[0].y, section[-1].z), *section]

    return polygon(closed(sections[0])[::-1], PAINT) + polygon(closed(sections[-1]), PAINT)


def hull_section(car: Coachwork, at: Station, flank: Sequence[int],
                 deck: Sequence[int]) -> list[Vec]:
    return ([car.flank_line(at)[index] for index in flank]
            + [car.deck_line(at)[index] for index in deck])


def tail_panel(car: Coachwork, width: float, low: float, high: float, finish: Finish) -> Mesh:
    """Its heights count from the tail lamp."""
    z, y = car.stations[-1].z + 0.01, car.tail_lamp.y
    return polygon([Vec(0, y + low, z), Vec(width, y + low, z), Vec(width, y + high, z),
                    Vec(0, y + high, z)], finish)


def lamps(car: Coachwork, sides: int, spread: Sequence[float], radius: float) -> Mesh:
    head = disc(0.13, sides, HEAD_LENS).aimed(AHEAD).moved(car.head_lamp + AHEAD * 0.04)
    tail = disc(radius, sides, TAIL_LENS).aimed(BACK).moved(car.tail_lamp + BACK * 0.04)
    return (head + join(tail.moved(Vec(x)) for x in spread)
            + tail_panel(car, car.tail_lamp.x + 0.2, -0.11, 0.11, WELL))


def middle_body(car: Coachwork) -> Mesh:
    nose, tail = car.stations[0], car.stations[-1]
    places = (nose.z, nose.z + 0.22, car.axles[0], -0.45, 0.52, car.axles[1], tail.z - 0.2, tail.z)
    sections = [hull_section(car, car.station_at(z), (0, 2, 4), (0, 2, 3, 4)) for z in places]
    top = skin(sections, [PAINT, PAINT, PAINT, PAINT, car.stripe, PAINT])
    hull = right_half((top + ends(sections)).paired().smoothed(crease=65))
    hull = hull.where(lambda face: not car.is_under_cabin(face)).dimmed(0.72, 0.15, 0.6)

    shell = car.shell(car.cabin_rows[::2])
    front, back = car.side_windows[0], car.side_windows[-1]
    side = [Vec(0, y, z) for z, y in (front[0], front[1], back[-3], back[-1])]
    panes = [[pane[index] for index in (0, 1, len(pane) // 2, -2)] for pane in car.panes()[:2]]
    windows = join(decal(shell, pane, GLASS, lift=0.015) for pane in [*panes, side])

    wells = join(polygon([Vec(car.station_at(axle).width + 0.01, point.y, point.z)
                          for point in car.arch_outline(axle, car.arch_radius)[::2]], WELL)
                 for axle in car.axles)
    grille = polygon([car.swept(x, nose.sill + y, nose.z - 0.01) for x, y in
                      ((0, 0.1), (0, 0.3), (0.42, 0.3), (0.32, 0.11))], WELL)
    under = tail_panel(car, 0.22, -0.3, -0.18, PLATE) + tail_panel(car, 0.56, -0.5, -0.34, TRIM)
    return (hull + shell + windows + wells + grille + under
            + lamps(car, 6, (-0.11, 0.11), 0.09)).paired()


def middle_wheel(car: Coachwork) -> Mesh:
    radius = car.wheel_radius
    tread = lathe([(radius, -0.14), (radius, 0.135)], 10, TYRE).smoothed()
    wall = disc(radius, 10, TYRE).moved(Vec(0, 0.135, 0))
    return (tread + wall + disc(radius * 0.66, 8, ALLOY).moved(Vec(0, 0.145, 0))).aimed(RIGHT)


def far_cabin(car: Coachwork) -> Mesh:
    """Glass all round, under a striped roof."""
    rows = car.cabin_rows
    height, belt = max(row.roof for row in rows) - 0.04, car.cabin_foot + 0.05
    roof = [[Vec(x, height, pane[index][1]) for x in (rows[4].rail - 0.02, car.stripe_edges[0], 0)]
            for pane, index in ((car.windscreen, 2), (car.rear_window, 0))]
    front, back = Vec(rows[0].foot, belt, rows[0].z + 0.15), Vec(0.66, belt, rows[-1].z - 0.25)
    return (skin(roof, [PAINT, car.stripe]) + polygon([front, roof[0][0], roof[1][0], back], GLASS)
            + polygon([Vec(0, belt, rows[0].z), roof[0][2], roof[0][0], front], GLASS)
            + polygon([Vec(0, belt + 0.05, back.z + 0.1), back, roof[1][0], roof[1][2]], GLASS))


def far_body(car: Coachwork) -> Mesh:
    sections = [hull_section(car, car.station_at(z), (0, 3), (0, 2, 4)) for z in
                (car.stations[0].z, car.axles[0] - 0.25, car.axles[1], car.stations[-1].z)]
    top = skin(sections, [PAINT, PAINT, PAINT, car.stripe]) + ends(sections)
    hull = right_half(top.paired().smoothed(crease=65)).dimmed(0.72, 0.15, 0.6)
    face, radius = car.half_track + 0.14, car.wheel_radius
    wheels = join(disc(radius * 1.1, 6, TYRE).aimed(RIGHT).moved(Vec(face, radius, axle))
                  for axle in car.axles)
    tread = polygon([Vec(x, y, car.axles[1] + radius) for x, y in
                     ((face - 0.3, 0), (face, 0), (face, 0.5), (face - 0.3, 0.5))], TYRE)
    return (hull + far_cabin(car) + wheels + tread + lamps(car, 4, (0,), 0.16)).paired()


def body_parts(name: str, car: Coachwork, body: Mesh, bumpers: tuple[Mesh, Mesh],
               outline: Mesh = Mesh()) -> list[Part]:
    """`outline` is whatever stands out enough to show from afar."""
    return [Part(name, body, 3200),
            Part(f"{name}_front_bumper", bumpers[0], 240),
            Part(f"{name}_rear_bumper", bumpers[1], 240),
            Part(f"{name}_glass", car.glass(), 260),
            Part(f"{name}_middle", middle_body(car) + outline, 480),
            Part(f"{name}_wheel_middle", middle_wheel(car), 40),
            Part(f"{name}_far", far_body(car), 130)]

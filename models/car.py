"""The coupe: its fittings and its wheel. It is 4.4 m by 1.9 m, centred on the origin."""

from collections.abc import Sequence
from itertools import pairwise

import coachwork
import distant_car
from coachwork import GLASS, PAINT, TRIM, WELL, on_flank, swept
from mesh import Finish, Mesh, Part, join
from shapes import Profile, box, circle, decal, disc, lathe, loft, plaque, polygon, sheet, tube
from vector import AHEAD, BACK, DOWN, LEFT, RIGHT, UP, Vec, rgb

CHROME = Finish("metal", rgb(0xE2E5EA))
SHUT_LINE = Finish("paint", rgb(0x8C8C8C))
FIN = Finish("matte", rgb(0x484B54))
PIANO_BLACK = Finish("gloss", rgb(0x17181D))
HEAD_LENS = Finish("lamp", rgb(0xFFF6DC))
TAIL_LENS = Finish("brake", rgb(0xFF5A3C))
TAIL_STRIP = Finish("brake", rgb(0xE01E14))
REVERSE_LENS = Finish("reverse", rgb(0xF2F4F6))
AMBER = Finish("gloss", rgb(0xFFA21F))
PLATE = Finish("matte", rgb(0xFFF3C9))
INK = Finish("matte", rgb(0x23283A))
TYRE = Finish("matte", rgb(0x25262A))
TYRE_WALL = Finish("matte", rgb(0x34353A))
ALLOY = Finish("gloss", rgb(0xECEAE4))

HALF_LENGTH = 2.2
HEAD_LAMP = Vec(0.60, 0.675, -2.095)
EXHAUST_TIP = Vec(0.42, 0.325, HALF_LENGTH)

# Letters as pen strokes, on a grid one unit wide and two high.
REGISTRATION = "WARREN"
GLYPHS: dict[str, list[list[tuple[float, float]]]] = {
    "A": [[(0, 0), (0.5, 2), (1, 0)], [(0.2, 0.6), (0.8, 0.6)]],
    "E": [[(1, 0), (0, 0), (0, 2), (1, 2)], [(0, 1), (0.8, 1)]],
    "N": [[(0, 0), (0, 2), (1, 0), (1, 2)]],
    "R": [[(0, 0), (0, 2), (0.9, 1.9), (0.9, 1.1), (0.3, 1), (1, 0)]],
    "W": [[(-0.3, 2), (0.05, 0), (0.4, 1.4), (0.75, 0), (1.1, 2)]],
}


def head_lamp() -> Mesh:
    """A round lamp in a pod that climbs back into the crest of the wing."""
    bezel = circle(0.138, -0.025, 10)
    root = [point + Vec(0.075, 0, 0.085) for point in circle(0.125, -0.42, 10)]
    pod = loft([root, bezel], PAINT).smoothed()
    ring = lathe([(0.138, -0.025), (0.112, 0.006)], 10, CHROME).smoothed()
    lens = lathe([(0.112, 0.006), (0, 0.04)], 10, HEAD_LENS).smoothed()
    return (pod + ring + lens).aimed(AHEAD).moved(HEAD_LAMP)


def nose(hull: Mesh) -> Mesh:
    smile = [Vec(0, 0.285), Vec(0, 0.48), Vec(0.41, 0.495), Vec(0.43, 0.44), Vec(0.30, 0.31)]
    grille = decal(hull.where(lambda face: face.centre.z < -2), smile, WELL)
    bar = sheet([[swept(x, y, -2.185) for x in (0.40, 0.2, 0)] for y in (0.395, 0.418)], CHROME)
    blinker = disc(0.045, 8, AMBER).aimed(Vec(0.2, 0, -1)).moved(swept(0.57, 0.41, -2.18))
    lip = [swept(0.80, 0, -2.05), *(swept(x, 0, -HALF_LENGTH) for x in (0.72, 0.38, 0))]
    splitter = sheet([[point * Vec(spread, 1, spread) + UP * height for point in lip]
                      for spread, height in ((0.99, 0.16), (1, 0.195), (0.93, 0.225))], TRIM)
    return grille + bar + blinker + splitter.smoothed(crease=50) + head_lamp()


def tail_lamp(x: float) -> Mesh:
    """The lens deepens from orange to red at its edge, so that it seems lit from within."""
    ring = lathe([(0.098, -0.02), (0.082, 0.016)], 12, CHROME).smoothed()
    lens = lathe([(0.082, 0.016), (0, 0.036)], 12, TAIL_LENS).smoothed()
    lens = lens.tinted(lambda corner: 1 if corner.position.y > 0.03 else Vec(0.8, 0.2, 0.3))
    return (ring + lens).aimed(Vec(0.3 * x, 0, 1)).moved(swept(x, 0.775, 2.145))


def wrapped_round(plan: Sequence[tuple[Vec, Vec]], profile: Profile, finish: Finish) -> Mesh:
    """Sweeps (reach, height) pairs along a half plan of (point, outward) pairs; both halves."""
    rows = [[point + outward * reach + UP * height for point, outward in plan]
            for reach, height in profile]
    return sheet(rows, finish).paired().smoothed(crease=70)


def rear_bumper() -> Mesh:
    plan = [(Vec(0, 0, 2.12), BACK), (Vec(0.40, 0, 2.10), Vec(0.1, 0, 1)),
            (Vec(0.71, 0, 2.05), Vec(0.4, 0, 0.9)), (Vec(0.835, 0, 1.99), Vec(0.8, 0, 0.5)),
            (Vec(0.89, 0, 1.79), Vec(0.65, 0, 0))]
    profile = [(-0.03, 0.385), (0.068, 0.43), (0.068, 0.575), (0.005, 0.63)]
    return wrapped_round(plan, profile, PAINT).dimmed(0.8, 0.38, 0.6)


def diffuser() -> Mesh:
    """Narrower than the body, so that the rear tyres show from behind."""
    plan = [(Vec(0, 0, 2.03), BACK), (Vec(0.53, 0, 2.0), Vec(0.6, 0, 1)),
            (Vec(0.56, 0, 1.75), Vec(0.6, 0, 0))]
    fin = sheet([[Vec(-0.025, y, root), Vec(0, y, edge), Vec(0.025, y, root)]
                 for y, root, edge in ((0.215, 2.0, 2.13), (0.43, 2.13, 2.165))], FIN)
    fins = fin + fin.moved(Vec(0.2)).paired()
    mud_guard = polygon([Vec(0.5, 0.25, 1.8), Vec(0.86, 0.27, 1.8), Vec(0.86, 0.6, 1.8),
                         Vec(0.5, 0.6, 1.8)], WELL).paired()
    return wrapped_round(plan, [(0, 0.21), (0.14, 0.44)], TRIM) + fins + mud_guard


def badge() -> Mesh:
    """A rabbit's head."""
    ear = disc(1, 6, CHROME).turned(UP, 30).scaled(Vec(0.016, 1, 0.048)).moved(Vec(0, 0, -0.08))
    return disc(0.04, 8, CHROME) + ear.turned(UP, -17).paired()


def tail(hull: Mesh) -> Mesh:
    panel = [Vec(0, 0.655), Vec(0.71, 0.655), Vec(0.765, 0.71), Vec(0.765, 0.83), Vec(0.71, 0.885),
             Vec(0, 0.91)]
    exhaust = lathe([(0.066, -0.16), (0.066, 0), (0.05, 0)], 8, CHROME).smoothed(crease=60)
    exhaust += disc(0.05, 8, WELL)
    reverse = plaque(0.19, 0.058, 0.018, REVERSE_LENS).turned(BACK, -9.2).aimed(BACK)
    high_brake = plaque(0.2, 0.024, 0, TAIL_STRIP).aimed(BACK).moved(Vec(0.1, 0.96, 2.146))
    return (decal(hull.where(lambda face: face.centre.z > 2), panel, PIANO_BLACK) + high_brake
            + tail_lamp(0.635) + tail_lamp(0.415) + reverse.moved(Vec(0.56, 0.505, 2.15))
            + exhaust.aimed(BACK).moved(EXHAUST_TIP))


def pen_stroke(start: Vec, end: Vec) -> Mesh:
    along = (end - start).unit() * 0.006
    across = BACK.cross(along)
    start, end = start - along * 0.7, end + along * 0.7
    return polygon([start - across, end - across, end + across, start + across], INK)


def number_plate() -> Mesh:
    unit, advance = 0.034, 1.75
    lettering = Mesh()
    for index, letter in enumerate(REGISTRATION):
        left = (index - (len(REGISTRATION) - 1) / 2) * advance - 0.4
        for stroke in GLYPHS[letter]:
            points = [Vec(left + x, y - 1) * unit for x, y in stroke]
            lettering += join(pen_stroke(start, end) for start, end in pairwise(points))
    plate = plaque(0.44, 0.125, 0.015, PLATE).aimed(BACK).moved(AHEAD * 0.006)
    return (plate + lettering).moved(Vec(0, 0.503, HALF_LENGTH))


def door_mirror() -> Mesh:
    shell = lathe([(0, -1), (0.8, -0.6), (1, 0)], 8, PAINT).smoothed()
    back = lathe([(1, 0), (0.76, 0), (0, 0)], 8, [PAINT, GLASS])
    housing = (shell + back).scaled(Vec(0.098, 0.09, 0.062)).aimed(BACK)
    stalk = tube([(Vec(-0.09, -0.12, -0.05), 0.035), (Vec(-0.02, 0, -0.04), 0.025)], 3, PAINT, BACK)
    return (housing + stalk.smoothed()).moved(Vec(0.855, 0.985, -0.40))


def door(hull: Mesh) -> Mesh:
    shut_lines = join(
        decal(hull, [Vec(0, 0.26, foot), Vec(0, 0.26, foot - 0.012), Vec(0, 0.84, top - 0.012),
                     Vec(0, 0.84, top)], SHUT_LINE, lift=0.005)
        for foot, top in ((-0.68, -0.68), (0.30, 0.47)))
    handle = box(Vec(0.03, 0.025, 0.14), CHROME).without_side(LEFT).without_side(DOWN)
    return shut_lines + handle.moved(on_flank(0.73, 0.28, proud=0)) + door_mirror()


def body() -> Mesh:
    hull = coachwork.hull()
    arches = join(coachwork.wheel_arch(axle) for axle in coachwork.AXLES)
    panels = (hull + arches).dimmed(0.72, 0.15, 0.6) + coachwork.cabin()
    half = panels + nose(hull) + tail(hull) + door(hull)
    emblem = badge().aimed(BACK).moved(Vec(0, 0.74, 2.15))
    return half.paired() + rear_bumper() + diffuser() + number_plate() + emblem


def wheel() -> Mesh:
    """Built lying on its back, then stood up to face +x."""
    sides, spokes = 22, 5
    tyre = lathe([(0.36, -0.14), (0.36, 0.09), (0.325, 0.14), (0.255, 0.128)], sides,
                 [TYRE, TYRE, TYRE_WALL]).smoothed()
    rim = lathe([(0.255, 0.128), (0.222, 0.112)], sides, ALLOY).smoothed()
    dish = polygon(circle(0.245, 0.11, 12), WELL)
    inner_face = polygon(circle(0.36, -0.14, sides)[::-1], TYRE)
    spoke = sheet([[Vec(side * width, 0.128 - 0.012 * abs(side), reach) for side in (1, 0, -1)]
                   for width, reach in ((0.044, 0.0), (0.03, 0.24))], ALLOY)
    hub = lathe([(0.06, 0.13), (0, 0.14)], 5, CHROME).smoothed()
    return (tyre + rim + dish + inner_face + spoke.repeated(spokes) + hub).aimed(RIGHT)


def parts() -> list[Part]:
    return [Part("car_body", body(), 2200), Part("car_wheel", wheel(), 260),
            Part("car_body_middle", distant_car.middle_body(), 400),
            Part("car_wheel_middle", distant_car.middle_wheel(), 40),
            Part("car_body_far", distant_car.far_body(), 130)]

"""The coupe: its fittings and its wheel. It is 4.4 m by 1.9 m, centred on the origin."""

import coachwork
from coachwork import PAINT, TRIM, WELL, swept
from mesh import Finish, Mesh, Part, join
from shapes import box, circle, decal, disc, ellipsoid, lathe, plaque, polygon, sheet
from vector import AHEAD, BACK, DOWN, LEFT, RIGHT, UP, Vec, rgb

CHROME = Finish("metal", rgb(0xE2E5EA))
PIANO_BLACK = Finish("gloss", rgb(0x17181D))
HEAD_LENS = Finish("lamp", rgb(0xFFF6DC))
TAIL_LENS = Finish("brake", rgb(0xF0241C))
TAIL_CORE = Finish("brake", rgb(0xFF6A48))
REVERSE_LENS = Finish("reverse", rgb(0xF2F4F6))
AMBER = Finish("gloss", rgb(0xFFA21F))
PLATE = Finish("matte", rgb(0xFFE27A))
TYRE = Finish("matte", rgb(0x25262A))
TYRE_WALL = Finish("matte", rgb(0x34353A))
ALLOY = Finish("gloss", rgb(0xECEAE4))

HALF_LENGTH = 2.2
HEAD_LAMP = Vec(0.62, 0.70, -2.04)
EXHAUST_TIP = Vec(0.42, 0.30, HALF_LENGTH)

# The registration, as strokes through a grid 2 wide and 2 high.
LETTERS = [
    [(0, 2), (0.4, 0), (1, 1.4), (1.6, 0), (2, 2)],
]


def head_lamp() -> Mesh:
    pod = lathe([(0.09, -0.42), (0.150, -0.02)], 10, PAINT).smoothed()
    bezel = lathe([(0.150, -0.02), (0.122, 0.008)], 10, CHROME).smoothed()
    lens = lathe([(0.122, 0.008), (0, 0.045)], 10, HEAD_LENS).smoothed()
    return (pod + bezel + lens).aimed(Vec(0, 0, -1)).moved(HEAD_LAMP)


def nose(hull: Mesh) -> Mesh:
    smile = [Vec(0, 0.29), Vec(0, 0.50), Vec(0.42, 0.50), Vec(0.44, 0.43), Vec(0.32, 0.31)]
    front = hull.where(lambda face: face.centre.z < -2)
    blinker = disc(0.052, 6, AMBER).aimed(Vec(0.25, 0, -1)).moved(swept(0.59, 0.42, -2.165))
    splitter = sheet([[swept(x, y, z) for x in (0.80, 0.5, 0)]
                      for y, z in ((0.15, -HALF_LENGTH), (0.185, -HALF_LENGTH), (0.22, -2.0))],
                     TRIM)
    bar = sheet([[swept(x, y, -2.17) for x in (0.43, 0.22, 0)] for y in (0.405, 0.43)], CHROME)
    return decal(front, smile, WELL) + bar + blinker + splitter + head_lamp()


def tail_lamp(x: float, radius: float) -> Mesh:
    lamp = (lathe([(radius + 0.016, -0.025), (radius, 0.018)], 10, CHROME).smoothed()
            + lathe([(radius, 0.018), (0, 0.036)], 10, TAIL_LENS).smoothed())
    return lamp.aimed(Vec(0.3 * x, 0, 1)).moved(swept(x, 0.765, 2.142))


def rear_bumper() -> Mesh:
    """Wraps round the corner, and carries the diffuser below it."""
    plan = [(Vec(0, 0, 2.12), BACK), (Vec(0.40, 0, 2.10), Vec(0.1, 0, 1)),
            (Vec(0.70, 0, 2.05), Vec(0.4, 0, 0.9)), (Vec(0.82, 0, 1.96), Vec(0.9, 0, 0.45)),
            (Vec(0.85, 0, 1.79), RIGHT)]
    profile = [(0.0, 0.215), (0.045, 0.395), (0.072, 0.42), (0.072, 0.56), (0.005, 0.615)]
    rows = [[point + outward * reach + UP * height for point, outward in plan]
            for reach, height in profile]
    return sheet(rows, [TRIM, PAINT, PAINT, PAINT]).paired().smoothed(crease=70)


def tail(hull: Mesh) -> Mesh:
    panel = [Vec(0, 0.645), Vec(0.72, 0.645), Vec(0.78, 0.70), Vec(0.78, 0.82), Vec(0.72, 0.875),
             Vec(0, 0.895)]
    back = hull.where(lambda face: face.centre.z > 2)
    exhaust = lathe([(0.066, -0.16), (0.066, 0), (0.048, 0)], 8, CHROME).smoothed(crease=60)
    exhaust += disc(0.048, 8, WELL)
    reverse = plaque(0.17, 0.05, 0.015, REVERSE_LENS).aimed(Vec(0.17, 0, 1))
    fin = box(Vec(0.02, 0.13, 0.12), TRIM).without_side(AHEAD).without_side(UP).without_side(DOWN)
    return (decal(back, panel, PIANO_BLACK) + tail_lamp(0.645, 0.088) + tail_lamp(0.42, 0.088)
            + reverse.moved(Vec(0.55, 0.49, 2.156)) + fin.moved(Vec(0.14, 0.27, 2.12))
            + exhaust.aimed(BACK).moved(EXHAUST_TIP))


def number_plate() -> Mesh:
    return plaque(0.44, 0.125, 0.015, PLATE).aimed(BACK).moved(Vec(0, 0.49, 2.198))


def door_furniture() -> Mesh:
    shell = ellipsoid(Vec(0.105, 0.075, 0.062), 6, 4, PAINT).aimed(BACK)
    mirror = shell.clipped(lambda point: point.z - 1e-6) + disc(1, 6, CHROME).scaled(
        Vec(0.105, 1, 0.062)).aimed(BACK)
    stalk = lathe([(0.03, -0.14), (0.02, 0)], 3, TRIM).aimed(Vec(0.8, 1, 0))
    handle = box(Vec(0.03, 0.025, 0.14), CHROME).without_side(LEFT).without_side(DOWN)
    return (mirror + stalk).moved(Vec(0.84, 0.985, -0.42)) + handle.moved(Vec(0.862, 0.75, 0.3))


def body() -> Mesh:
    hull = coachwork.hull()
    arches = join(coachwork.wheel_arch(axle) for axle in coachwork.AXLES)
    panels = (hull + arches).dimmed(0.72, 0.15, 0.6) + coachwork.cabin()
    half = panels + nose(hull) + tail(hull) + door_furniture()
    return half.paired() + rear_bumper() + number_plate()


def wheel() -> Mesh:
    """Built lying on its back, then stood up to face +x."""
    sides, spokes = 20, 5
    tyre = lathe([(0.36, -0.14), (0.36, 0.095), (0.325, 0.14), (0.255, 0.135)], sides,
                 [TYRE, TYRE, TYRE_WALL]).smoothed()
    rim = lathe([(0.255, 0.135), (0.222, 0.125)], sides, ALLOY).smoothed()
    dish = polygon(circle(0.222, 0.125, sides), WELL)
    inner_face = polygon(circle(0.36, -0.14, sides)[::-2], TYRE)
    spoke = sheet([[Vec(side * width, 0.14 - 0.008 * abs(side), reach) for side in (1, 0, -1)]
                   for width, reach in ((0.042, 0.03), (0.03, 0.235))], ALLOY)
    hub = lathe([(0.075, 0.136), (0, 0.15)], 10, CHROME).smoothed()
    return (tyre + rim + dish + inner_face + spoke.repeated(spokes) + hub).aimed(RIGHT)


def parts() -> list[Part]:
    return [Part("car_body", body(), 2200), Part("car_wheel", wheel(), 260)]

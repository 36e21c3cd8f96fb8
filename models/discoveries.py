"""The golden carrot, a jump's hoop, a speed camera, and the signs that warn of the last two."""

import math

from fittings import STEEL
from mesh import Finish, Mesh, Part, join
from shapes import box, disc, lathe, polygon, soft_box, tube
from vector import BACK, RIGHT, UP, Vec, rgb

GOLD = Finish("metal", rgb(0xFFC41C))
OLD_GOLD = Finish("metal", rgb(0xC87C0C))
LEAF = Finish("gloss", rgb(0x58D048))
MINT = Finish("glow", rgb(0x38E0B0))
WHITE = Finish("glow", rgb(0xF4FFFA))
CASING = Finish("gloss", rgb(0xFFD020))
INK = Finish("matte", rgb(0x1A1C26))
LENS = Finish("glass", rgb(0x203050))
LAMP = Finish("lamp", rgb(0xF0F4FF))
PILOT = Finish("glow", rgb(0xFF4030))
JUMP_PLATE = Finish("lamp", rgb(0x38E0B0))

Outline = list[tuple[float, float]]


def leaf(length: float, lean: float) -> Mesh:
    """A frond that curls out towards +z, and swells twice."""
    radii = (0.035, 0.04, 0.11, 0.06, 0.1, 0)
    steps = [index / (len(radii) - 1) for index in range(len(radii))]
    return tube([(Vec(0, length * t, lean * t * (0.5 + t)), radius)
                 for t, radius in zip(steps, radii)], 4, LEAF).smoothed()


def carrot() -> Mesh:
    """About 2 m from its tip to its leaves, and centred."""
    profile = [(0, -1.05), (0.07, -0.95), (0.15, -0.62), (0.135, -0.58), (0.175, -0.54),
               (0.245, -0.22), (0.225, -0.18), (0.27, -0.14), (0.32, 0.12), (0.3, 0.16),
               (0.335, 0.2), (0.33, 0.34), (0.24, 0.46), (0, 0.48)]
    grooves = (2, 5, 8)
    root = lathe(profile, 10, [OLD_GOLD if band in grooves else GOLD
                               for band in range(len(profile) - 1)]).smoothed(crease=50)
    leaves = leaf(0.8, 0.02) + leaf(0.62, 0.3).repeated(4)
    return root + leaves.moved(UP * 0.42)


def hoop() -> Mesh:
    """Upright, of radius 1, to be passed through along z."""
    sides = 32
    path = [(Vec(math.cos(turn), math.sin(turn), 0), 0.06)
            for turn in (math.tau * step / sides for step in range(sides + 2))]
    return tube(path, 4, [WHITE if step % 4 == 0 else MINT for step in range(sides + 1)], BACK)


def post(height: float, radius: float) -> Mesh:
    return tube([(UP * -0.8, radius), (UP * height, radius)], 6, STEEL).smoothed()


def flat(outline: Outline, depth: float, finish: Finish) -> Mesh:
    """Faces +z, so a driver who goes the model's way sees it."""
    return polygon([Vec(x, y, depth) for x, y in outline], finish)


def oblong(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def ring(x: float, y: float, radius: float, sides: int = 10) -> Outline:
    return [(x + radius * math.cos(math.tau * side / sides),
             y + radius * math.sin(math.tau * side / sides)) for side in range(sides)]


def sign(plate: Finish, picture: Mesh) -> Mesh:
    board = flat(ring(0, 0, 1.12, 4), 0.07, INK).two_sided() + flat(ring(0, 0, 1, 4), 0.09, plate)
    return post(3.2, 0.055) + (board + picture).moved(UP * 3.1)


def jump_sign() -> Mesh:
    ramp = flat([(-0.55, -0.36), (0.1, -0.36), (0.1, -0.1)], 0.11, INK)
    car = join(flat(outline, 0.11, INK) for outline in (
        oblong(-0.36, 0, 0.36, 0.15), [(-0.24, 0.15), (0.18, 0.15), (0.07, 0.28), (-0.17, 0.28)],
        ring(-0.21, -0.01, 0.085, 6), ring(0.21, -0.01, 0.085, 6)))
    return sign(JUMP_PLATE, ramp + car.turned(BACK, 22).moved(Vec(0.16, 0.12, 0)))


def speed_sign() -> Mesh:
    body = flat(oblong(-0.44, -0.28, 0.44, 0.24), 0.11, INK) + flat(
        oblong(-0.17, 0.24, 0.17, 0.38), 0.11, INK)
    lens = flat(ring(0, -0.02, 0.2), 0.13, LAMP) + flat(ring(0, -0.02, 0.12), 0.15, INK)
    return sign(LAMP, body + lens)


def speed_camera() -> Mesh:
    """It looks both ways. src/view/city/discovery_draw.c repeats the height of its flash."""
    face = join([disc(0.27, 10, INK).turned(RIGHT, 90).moved(Vec(0, -0.2, 0.52)),
                 disc(0.19, 10, LENS).turned(RIGHT, 90).moved(Vec(0, -0.2, 0.54)),
                 flat(oblong(-0.36, 0.18, 0.18, 0.44), 0.52, LAMP),
                 flat(ring(0.32, 0.31, 0.08, 6), 0.52, PILOT)])
    hood = box(Vec(1.16, 0.07, 1.4), INK).moved(UP * 0.62)
    head = soft_box(Vec(1.05, 1.2, 1), 0.07, CASING) + face.repeated(2) + hood
    bands = lathe([(0.14, -0.8)] + [(0.14, 0.4 + 0.5 * band) for band in range(7)], 6,
                  [(INK, CASING)[band % 2] for band in range(7)]).smoothed()
    return bands + head.moved(UP * 4)


def parts() -> list[Part]:
    return [Part("carrot", carrot(), 440), Part("jump_hoop", hoop(), 270),
            Part("jump_sign", jump_sign(), 40), Part("speed_camera", speed_camera(), 200),
            Part("speed_sign", speed_sign(), 40)]

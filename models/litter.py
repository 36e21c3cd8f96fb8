"""Loose things for a car to scatter, closed all round. litter_pieces.c has their sizes too."""

from mesh import Finish, Mesh, Part, join
from shapes import box, lathe, plaque, polygon
from vector import AHEAD, RIGHT, UP, Vec, rgb

ORANGE = Finish("matte", rgb(0xFF6A1E))
REFLECTOR = Finish("lamp", rgb(0xF4F0E8))
RUBBER = Finish("matte", rgb(0x33363C))
PAINT = Finish("paint", rgb(0xFFFFFF))
DULL_PAINT = Finish("paint", rgb(0x9A9A9A))
FRAME = Finish("matte", rgb(0xE0B074))
BOARDS = Finish("matte", rgb(0xA8703C))
HOOP = Finish("matte", rgb(0xF0ECE0))
STRAW = Finish("matte", rgb(0xE0BC58))
PRODUCE = [Finish("matte", rgb(code)) for code in (0xFF8420, 0x74BC40, 0xE03834)]


def cone() -> Mesh:
    spire = lathe([(0.22, 0.03), (0.15, 0.33), (0.1, 0.54), (0.04, 0.8), (0, 0.8)], 6,
                  [ORANGE, REFLECTOR, ORANGE, RUBBER]).smoothed(crease=70)
    return spire + plaque(0.52, 0.52, 0, ORANGE).two_sided().moved(UP * 0.03)


def dustbin() -> Mesh:
    return lathe([(0, 0), (0.3, 0), (0.35, 0.84), (0.39, 0.86), (0, 1.05)], 7,
                 [RUBBER, PAINT, RUBBER, DULL_PAINT]).smoothed(crease=55)


def crate() -> Mesh:
    panel = plaque(0.58, 0.58, 0, BOARDS).moved(UP * 0.386)
    brace = plaque(0.11, 0.86, 0, FRAME).turned(UP, 45).moved(UP * 0.392)
    side = panel + brace
    sides = side.aimed(AHEAD).repeated(4) + side + side.turned(RIGHT, 180)
    return (box(Vec(0.76, 0.76, 0.76), FRAME) + sides).moved(UP * 0.38)


def barrel() -> Mesh:
    return lathe([(0, 0), (0.35, 0), (0.35, 0.38), (0.35, 0.62), (0.35, 1), (0, 1)], 7,
                 [DULL_PAINT, PAINT, HOOP, PAINT, DULL_PAINT]).smoothed(crease=55)


def stall() -> Mesh:
    """A table of fruit under a striped awning, whose stripes take the paint."""
    table = box(Vec(2.3, 0.8, 1.3), BOARDS).without_side(UP * -1).moved(UP * 0.4)
    heaps = join(lathe([(0.52, 0.8), (0, 1.15)], 4, fruit).moved(RIGHT * 0.76 * (index - 1))
                 for index, fruit in enumerate(PRODUCE))
    poles = lathe([(0.05, 0), (0.05, 2.5)], 3, FRAME).moved(RIGHT * 1.15).paired()
    slope = join(polygon([Vec(x, 2.05, 1), Vec(x + 0.52, 2.05, 1), Vec(x + 0.52, 2.6, 0),
                          Vec(x, 2.6, 0)], HOOP if index % 2 else PAINT)
                 for index, x in enumerate((-1.3, -0.78, -0.26, 0.26, 0.78)))
    lining = polygon([Vec(-1.3, 2.6, 0), Vec(1.3, 2.6, 0), Vec(1.3, 2.05, 1), Vec(-1.3, 2.05, 1)],
                     DULL_PAINT)
    return table + heaps + poles + (slope + lining).repeated(2)


def bale() -> Mesh:
    """A round bale of straw, on its end."""
    return lathe([(0, 0), (0.72, 0), (0.75, 0.6), (0.72, 1.2), (0, 1.25)], 8,
                 [STRAW, STRAW, STRAW, FRAME]).smoothed(crease=55)


def parts() -> list[Part]:
    return [Part("cone", cone(), 46), Part("bin", dustbin(), 42), Part("crate", crate(), 36),
            Part("barrel", barrel(), 56), Part("stall", stall(), 60), Part("bale", bale(), 48)]

"""A stunt ramp, whose size src/world/ramps.h repeats, a chassis, and the garage's turntable."""

from fittings import CHROME, STEEL
from mesh import Finish, Mesh, Part, join
from shapes import box, disc, lathe, polygon, tube
from vector import BACK, UP, Vec, rgb

DECK = Finish("matte", rgb(0x2A4A8C))
YELLOW = Finish("matte", rgb(0xFFC81E))
BLACK = Finish("matte", rgb(0x22232A))
ARROW = Finish("lamp", rgb(0xFFF0B0))
FLAG = Finish("glow", rgb(0xFF4830))
FLOOR = Finish("gloss", rgb(0x3A3F4C))
TILE = Finish("gloss", rgb(0xD8D4CC))
RIM_LIGHT = Finish("glow", rgb(0xFFB040))

LENGTH, HALF_WIDTH, HEIGHT = 7.0, 1.4, 1.5
FOOT = -0.4  # It goes on below uneven ground.


def on_deck(x: float, along: float, lift: float = 0.0) -> Vec:
    return Vec(x, 0.02 + HEIGHT * along / LENGTH + lift, -along)


def deck() -> Mesh:
    """Its right half: chevrons up the middle, and hazard stripes along the edge."""
    def patch(corners: list[tuple[float, float]], finish: Finish, lift: float = 0.0) -> Mesh:
        return polygon([on_deck(x, along, lift) for x, along in corners], finish)

    inner, step = HALF_WIDTH - 0.28, LENGTH / 8
    plate = join(patch([(0, at), (inner, at), (inner, at + step), (0, at + step)], DECK)
                 for at in (index * step for index in range(8)))
    edge = join(patch([(inner, at), (HALF_WIDTH, at), (HALF_WIDTH, at + step), (inner, at + step)],
                      (YELLOW, BLACK)[round(at / step) % 2])
                for at in (index * step for index in range(8)))
    chevrons = join(patch([(0, at + 0.9), (0.9, at), (0.9, at + 0.7), (0, at + 1.6)], ARROW, 0.02)
                    for at in (0.6, 2.6, 4.6))
    return plate + edge + chevrons


def ramp() -> Mesh:
    lip = on_deck(HALF_WIDTH, LENGTH)
    side = polygon([Vec(HALF_WIDTH, FOOT, 0), Vec(HALF_WIDTH, FOOT, -LENGTH), lip,
                    on_deck(HALF_WIDTH, 0)], YELLOW)
    ribs = join(box(Vec(0.06, on_deck(0, along).y - FOOT - 0.04, 0.14), BLACK).moved(
        Vec(HALF_WIDTH, (on_deck(0, along).y + FOOT - 0.04) / 2, -along))
                for along in (2.3, 4.6, 6.9))
    back = join(polygon([Vec(x, y, -LENGTH) for x, y in (
        (left + 0.35, FOOT), (left, FOOT), (left, lip.y), (left + 0.35, lip.y))], finish)
        for left, finish in zip((0, 0.35, 0.7, 1.05), (BLACK, YELLOW) * 2))
    mast = lip + Vec(0.06, 0, 0.1)
    flag = tube([(mast + UP * y, 0.03) for y in (-1, 2.3)], 4, STEEL) + polygon(
        [mast + UP * 1.6, mast + Vec(0.55, 1.95, 0.6), mast + UP * 2.3], FLAG).two_sided()
    return (deck() + side + ribs + back + flag).paired()


def turntable() -> Mesh:
    """Of radius 1, with its top at height 0."""
    wedges = join(polygon([Vec(), (BACK * 0.86).turned(UP, turn),
                           (BACK * 0.86).turned(UP, turn + 7.5)],
                          FLOOR) for turn in (7.5 * step for step in range(48)))
    ring = lathe([(1, -0.12), (1, -0.03), (1, -0.012), (0.985, 0), (0.95, 0), (0.86, 0)], 48,
                 [FLOOR, RIM_LIGHT, CHROME, CHROME, TILE]).turned(UP, 3.75)
    checks = disc(0.04, 4, FLOOR).moved(Vec(0, 0.002, 0.905)).repeated(36)
    return wedges + ring.smoothed(crease=30) + checks


def chassis() -> Mesh:
    """The underside of any vehicle, 1 m wide and long. It is stretched to fit one that flies."""
    pan, iron = Finish("matte", rgb(0x2C2E34)), Finish("metal", rgb(0x70747C))
    rust = Finish("matte", rgb(0x7A5238))
    floor = box(Vec(0.66, 0.3, 0.93), pan).moved(UP * 0.4) + box(Vec(0.95, 0.2, 0.4), pan).moved(
        UP * 0.35)
    axles = join(box(Vec(0.8, 0.09, 0.025), iron).moved(Vec(0, 0.23, z)) for z in (-0.31, 0.31))
    shaft = box(Vec(0.05, 0.08, 0.62), iron).moved(UP * 0.23)
    sump = box(Vec(0.3, 0.08, 0.16), iron).moved(Vec(0, 0.23, -0.33))
    exhaust = box(Vec(0.035, 0.06, 0.72), rust).moved(Vec(0.2, 0.23, 0.1))
    silencer = box(Vec(0.14, 0.09, 0.15), rust).moved(Vec(0.2, 0.23, 0.14))
    return (floor + axles + shaft + sump + exhaust + silencer).without_side(UP)


def parts() -> list[Part]:
    return [Part("chassis", chassis(), 80),
            Part("ramp", ramp(), 220), Part("turntable", turntable(), 640)]

"""Street furniture and small plants. Each stands on the origin."""

from dataclasses import replace

from mesh import Finish, Mesh, Part, join
from shapes import box, circle, disc, lathe, loft, plaque, polygon, rectangle, tube
from trees import faceted, sunlit
from vector import BACK, DOWN, UP, Vec, rgb

IRON = Finish("matte", rgb(0x35474F))
PAINTED_IRON = Finish("matte", rgb(0x2C5658))
LANTERN = Finish("lamp", rgb(0xFFEFC6))
HOUSING = Finish("matte", rgb(0x22262C))
SIGNAL_YELLOW = Finish("matte", rgb(0xF2BE3C))
UNLIT_LENSES = [Finish("gloss", rgb(code)) for code in (0x4A1614, 0x4A3810, 0x123C24)]
WHITE = Finish("paint", rgb(0xFFFFFF))
STONE = Finish("matte", rgb(0xE6DCC8))
WET_STONE = Finish("matte", rgb(0xB9B4A6))
WATER = Finish("gloss", rgb(0x48B4DC))
SPRAY = Finish("gloss", rgb(0xD2F1FB))
WOOD = Finish("matte", rgb(0xC48A52))
STEM = Finish("matte", rgb(0x4F9440))
POLLEN = Finish("matte", rgb(0xFFC83A))
SIGN_RED = Finish("glow", rgb(0xA81A18))
SIGN_WHITE = Finish("glow", rgb(0xD8D8D4))

# Each letter's bars, as (left, low, right, high) on a grid of 3 by 5.
STOP_LETTERS = [[(0, 0, 3, 1), (2, 1, 3, 2), (0, 2, 3, 3), (0, 3, 1, 4), (0, 4, 3, 5)],
                [(1, 0, 2, 4), (0, 4, 3, 5)],
                [(0, 0, 1, 5), (2, 0, 3, 5), (1, 0, 2, 1), (1, 4, 2, 5)],
                [(0, 0, 1, 5), (2, 2, 3, 5), (1, 2, 2, 3), (1, 4, 2, 5)]]

LANTERN_CENTRE = Vec(0, 6.55, -1.8)
TWIN_LANTERN = Vec(0, 5.5, -0.72)
SIGNAL_HEAD = Vec(-4.1, 5.25, 0.14)
LENS_RADIUS, LENS_SPACING = 0.17, 0.4


def lamp() -> Mesh:
    """A swan neck, with a lantern that hangs below its shade."""
    post = tube([(Vec(), 0.17), (Vec(0, 1.1, 0), 0.11), (Vec(0, 6.0, 0), 0.085),
                 (Vec(0, 6.58, -0.17), 0.078), (Vec(0, 6.9, -0.62), 0.07),
                 (Vec(0, 6.96, -1.2), 0.06), (Vec(0, 6.76, -1.8), 0.055)], 4, IRON).smoothed()
    lantern = lathe([(0.2, -0.26), (0.36, 0.0), (0, 0.3)], 6, [LANTERN, IRON])
    lantern += polygon(circle(0.2, -0.26, 6)[::-1], LANTERN)
    return post + lantern.moved(LANTERN_CENTRE)


def far_lamp() -> Mesh:
    post = tube([(Vec(), 0.15), (Vec(0, 6.85, -0.15), 0.1), (Vec(0, 6.8, -1.8), 0.07)], 3, IRON)
    lantern = lathe([(0, -0.36), (0.44, 0.02), (0, 0.33)], 3, [LANTERN, IRON])
    return post.smoothed() + lantern.moved(LANTERN_CENTRE)


def twin_lamp() -> Mesh:
    """A cast post with two lanterns, for a promenade."""
    post = lathe([(0.26, 0), (0.2, 0.9), (0.1, 1.25), (0.07, 5.3), (0, 6.0)], 4, PAINTED_IRON)
    arm = tube([(Vec(0, 4.5, 0), 0.06), (Vec(0, 5.2, -0.74), 0.05)], 3, PAINTED_IRON)
    lantern = lathe([(0, -0.42), (0.34, 0.22), (0, 0.56)], 4, [LANTERN, PAINTED_IRON])
    bowl = lathe([(0, -0.6), (0.17, -0.2)], 4, PAINTED_IRON)
    return post.smoothed() + (arm.smoothed() + (lantern + bowl).moved(TWIN_LANTERN)).repeated(2)


def far_twin_lamp() -> Mesh:
    post = lathe([(0.2, 0), (0, 6.4)], 3, PAINTED_IRON).smoothed()
    lantern = lathe([(0, -0.7), (0.38, 0.2), (0, 0.56)], 3, [LANTERN, PAINTED_IRON])
    arms = polygon([Vec(0, 4.7, 0), Vec(0, 5.1, -0.8), Vec(0, 5.1, 0.8)], PAINTED_IRON)
    return post + arms.two_sided() + lantern.moved(TWIN_LANTERN).repeated(2)


def signal() -> Mesh:
    pole = lathe([(0.17, 0), (0.11, 5.8), (0, 5.95)], 5, IRON).smoothed(crease=80)
    mast = tube([(Vec(0, 5.6, 0), 0.09), (Vec(-4.5, 5.6, 0), 0.06)], 4, IRON, UP).smoothed()
    brace = tube([(Vec(0, 4.6, 0), 0.04), (Vec(-1.4, 5.6, 0), 0.04)], 3, IRON, BACK).smoothed()
    head = box(Vec(0.5, 1.3, 0.32), HOUSING)
    border = plaque(0.68, 1.48, 0, SIGNAL_YELLOW).aimed(BACK).two_sided()
    lenses = join(disc(LENS_RADIUS, 8, finish).aimed(BACK).moved(Vec(0, level * LENS_SPACING, 0.17))
                  for level, finish in zip((1, 0, -1), UNLIT_LENSES))
    visor = polygon([Vec(-0.16, 0.16, 0.32), Vec(0.16, 0.16, 0.32), Vec(0.2, 0.2, 0.16),
                     Vec(-0.2, 0.2, 0.16)], HOUSING).two_sided()
    visors = join(visor.moved(UP * (level * LENS_SPACING)) for level in (1, 0, -1))
    return pole + mast + brace + (head + border + lenses + visors).moved(SIGNAL_HEAD)


def stop_sign() -> Mesh:
    """It faces +z, as the signal does."""
    pole = lathe([(0.045, 0), (0.045, 2.5)], 4, IRON).smoothed()
    plate = (disc(0.5, 8, SIGN_WHITE) + disc(0.455, 8, SIGN_RED).moved(UP * 0.012)
             + polygon(circle(0.5, 0, 8)[::-1], WET_STONE)).aimed(BACK)
    lettering = join(
        polygon([Vec(x, y) for x, y in ((left, low), (right, low), (right, high), (left, high))],
                SIGN_WHITE).moved(Vec(4 * index - 7.5, -2.5))
        for index, bars in enumerate(STOP_LETTERS) for left, low, right, high in bars)
    face = plate + lettering.scaled(Vec(0.048, 0.056, 1)).moved(BACK * 0.024)
    return pole + face.moved(Vec(0, 2.4, 0.06))


def give_way_sign() -> Mesh:
    """It faces +z too."""
    def triangle(radius: float) -> list[Vec]:
        return circle(radius, 0, 3, phase=0)

    pole = lathe([(0.045, 0), (0.045, 2.5)], 4, IRON).smoothed()
    plate = (polygon(triangle(0.62), SIGN_RED)
             + polygon(triangle(0.38), SIGN_WHITE).moved(UP * 0.012)
             + polygon(triangle(0.62)[::-1], WET_STONE)).aimed(BACK)
    return pole + plate.moved(Vec(0, 2.5, 0.06))


def basin() -> Mesh:
    """8 m square, so that it fills its collision box."""
    def ring(half: float, height: float) -> list[Vec]:
        return rectangle(half, half, height, chamfer=0.25)

    wall = loft([ring(4, 0), ring(4, 0.7), ring(3.5, 0.7), ring(3.5, 0.48)],
                [STONE, STONE, WET_STONE]).dimmed(0.8, 0, 0.7)
    pool = loft([ring(3.5, 0.48), [UP * 0.48] * 8], WATER)
    return wall + pool.tinted(lambda corner: 1 - 0.045 * corner.position.length())


def fountain() -> Mesh:
    lower = lathe([(0.95, 0.48), (0.42, 1.15), (1.9, 1.7), (1.95, 1.9), (1.68, 1.88), (0, 1.88)], 8,
                  [WET_STONE, STONE, STONE, STONE, WATER])
    upper = lathe([(0.4, 1.88), (0.2, 2.55), (1.05, 3.0), (0.88, 3.02), (0, 3.02)], 8,
                  [WET_STONE, STONE, STONE, WATER])
    plume = lathe([(0.16, 3.02), (0, 4.1)], 4, SPRAY).smoothed()
    droop = tube([(Vec(0, 3.3, 0.03), 0), (Vec(0, 3.8, 0.32), 0.09), (Vec(0, 3.55, 0.62), 0.08),
                  (Vec(0, 3.0, 0.75), 0)], 3, SPRAY).smoothed()
    jet = tube([(Vec(0, 1.85, 1.75), 0.0), (Vec(0, 1.85, 2.35), 0.09), (Vec(0, 1.3, 2.85), 0.11),
                (Vec(0, 0.48, 3.05), 0.15)], 3, SPRAY).smoothed()
    foam = disc(0.5, 6, SPRAY).moved(Vec(0, 0.5, 3.05))
    sprays = (jet + foam).turned(UP, 45) + droop
    return basin() + lower + upper + plume + sprays.repeated(4)


def bench() -> Mesh:
    """1.8 m long; a sitter faces -z."""
    seat = box(Vec(1.8, 0.07, 0.5), WOOD).without_side(DOWN).moved(UP * 0.45)
    slat = box(Vec(1.8, 0.15, 0.05), WOOD).without_side(DOWN).turned(Vec(1), 12)
    slats = slat.moved(Vec(0, 0.64, 0.26)) + slat.moved(Vec(0, 0.84, 0.30))
    back_leg = polygon([Vec(0.75, 0, 0.36), Vec(0.75, 0, 0.24), Vec(0.75, 0.44, 0.18),
                        Vec(0.75, 0.9, 0.35)], IRON)
    front_leg = tube([(Vec(0.75, 0, -0.22), 0), (Vec(0.75, 0.42, -0.15), 0.08)], 3, IRON)
    return seat + slats + (back_leg.two_sided() + front_leg).paired()


def flower(height: float) -> Mesh:
    """Two crossed triangles of petals, seen from both sides, on a stem that leans towards +z."""
    top = Vec(0, height, 0.17)
    stem = polygon([Vec(-0.025, 0, 0.03), Vec(0.025, 0, 0.03), top], STEM)
    petals = disc(0.115, 3, WHITE) + disc(0.115, 3, WHITE).turned(UP, 60).moved(UP * 0.005)
    eye = disc(0.04, 4, POLLEN).moved(UP * 0.012)
    head = petals.two_sided() + eye
    return stem.two_sided() + head.aimed(Vec(0, 1, 1.1)).moved(top + Vec(0, 0.004, 0.004))


def flowers() -> Mesh:
    clump = join(flower(height).turned(UP, degrees)
                 for height, degrees in ((0.33, 10), (0.27, 135), (0.21, 245)))
    # Petals are thin and let light through, so both sides are lit as if they faced the sky.
    return clump.mapped(lambda corner: replace(corner, normal=(corner.normal + UP * 1.2).unit()))


def bush() -> Mesh:
    dome = faceted([(0.85, 0.0), (1.0, 0.78), (0.0, 1.2)], 5)
    large = dome.scaled(Vec(0.48, 0.66, 0.52)).moved(Vec(-0.14, 0, 0.04))
    small = dome.scaled(Vec(0.36, 0.44, 0.38)).turned(UP, 30).moved(Vec(0.26, 0, -0.12))
    return sunlit(large + small, 0, 0.7)


def parts() -> list[Part]:
    return [
        Part("lamp", lamp(), 70),
        Part("lamp_far", far_lamp(), 18),
        Part("twin_lamp", twin_lamp(), 70),
        Part("twin_lamp_far", far_twin_lamp(), 18),
        Part("signal", signal(), 80),
        Part("signal_lens", disc(LENS_RADIUS, 8, WHITE).aimed(BACK), 6),
        Part("stop_sign", stop_sign(), 60),
        Part("give_way_sign", give_way_sign(), 20),
        Part("fountain", fountain(), 320),
        Part("bench", bench(), 50),
        Part("flowers", flowers(), 24),
        Part("bush", bush(), 30),
    ]

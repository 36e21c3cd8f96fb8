"""The limbs and heads from which src/view/vehicles/figure.c builds a person.

Each is an adult's, about the joint that carries it. Limbs hang along -y, and their lengths are
those in figure.c. What is `paint` takes a colour for each part: a top, trousers, skin or a helmet.
"""

from fittings import GLASS, INK, PAINT, STRIPE, TRIM
from mesh import Finish, Mesh, Part, join
from shapes import Profile, ball, box, disc, ellipsoid, half_space, lathe, soft_box
from vector import AHEAD, BACK, DOWN, RIGHT, UP, Vec, rgb

SKIN = Finish("matte", rgb(0xE6B08A))
HEM = Finish("paint", rgb(0xC8C8C8))
BROWN_HAIR = Finish("matte", rgb(0x4A3226))
FAIR_HAIR = Finish("matte", rgb(0xB87A34))
SOLE = Finish("matte", rgb(0xECEAE4))
SATCHEL = Finish("matte", rgb(0xF5C22A))

HEAD = Vec(0, 0.15, -0.01)  # its centre, from the base of the neck


def limb(profile: Profile, finish: Finish = PAINT) -> Mesh:
    """Both ends are round, so that a bent joint shows no gap."""
    (tip, bottom), (root, top) = profile[0], profile[-1]
    return lathe([(0, bottom - tip), (0.75 * tip, bottom - 0.65 * tip), *profile,
                  (0.75 * root, top + 0.65 * root), (0, top + root)], 8, finish).smoothed()


def torso() -> Mesh:
    """From between the hip joints."""
    profile = [(0, 0.04), (0.172, 0.04), (0.17, 0.09), (0.158, 0.2), (0.185, 0.38), (0.2, 0.48),
               (0.16, 0.54), (0.075, 0.565), (0.07, 0.59), (0, 0.58)]
    finishes = [HEM, HEM, *[PAINT] * 5, HEM, HEM]
    return lathe(profile, 10, finishes).smoothed(crease=70).scaled(Vec(1, 1, 0.68))


def hips() -> Mesh:
    profile = [(0, -0.1), (0.13, -0.08), (0.172, -0.01), (0.16, 0.08)]
    return lathe(profile, 10, PAINT).smoothed().scaled(Vec(1, 1, 0.68))


def hand(sides: int = 6) -> Mesh:
    """A loose fist, about its middle."""
    return ellipsoid(Vec(0.037, 0.058, 0.045), sides, sides * 2 // 3, PAINT)


def shoe() -> Mesh:
    """From the ankle, which is 8 cm up."""
    upper = ellipsoid(Vec(0.055, 0.085, 0.135), 8, 4, TRIM).clipped(half_space(Vec(), DOWN))
    sole = lathe([(0, -0.022), (1, -0.022), (1, 0)], 8, SOLE).scaled(Vec(0.056, 1, 0.137))
    return (upper + sole.smoothed(crease=60)).moved(Vec(0, -0.058, -0.05))


def neck() -> Mesh:
    return lathe([(0.052, -0.02), (0.046, 0.08)], 6, SKIN).smoothed()


def face() -> Mesh:
    """The nose and eyes show which way it looks."""
    skull = ellipsoid(Vec(0.098, 0.118, 0.108), 10, 6, SKIN)
    eye = disc(0.012, 6, INK).aimed(Vec(0.35, 0, -1)).moved(Vec(0.04, 0.008, -0.096))
    ear = ellipsoid(Vec(0.014, 0.026, 0.018), 4, 2, SKIN).moved(Vec(0.096, -0.008, 0.008))
    nose = ellipsoid(Vec(0.018, 0.024, 0.024), 4, 2, SKIN).moved(Vec(0, -0.02, -0.103))
    return neck() + (skull + nose + (eye + ear).paired()).moved(HEAD)


def cap(radii: Vec, tilt: float, depth: float, finish: Finish) -> Mesh:
    """Covers the skull to `depth` below its middle, and is tipped back by `tilt` degrees."""
    dome = ellipsoid(radii, 10, 6, finish).clipped(half_space(DOWN * depth, DOWN))
    return dome.two_sided().turned(RIGHT, tilt).moved(HEAD + Vec(0, 0.008, 0.006))


def hair(finish: Finish) -> Mesh:
    return cap(Vec(0.11, 0.122, 0.126), 32, 0.015, finish)


def cycle_helmet() -> Mesh:
    shell = cap(Vec(0.12, 0.125, 0.152), 10, -0.025, STRIPE)
    stripes = shell.inlaid(lambda point: point.x - 0.035, PAINT).clipped(lambda point: -point.x)
    peak = box(Vec(0.13, 0.01, 0.06), TRIM).moved(HEAD + Vec(0, 0.058, -0.145))
    return stripes.paired() + peak + cap(Vec(0.106, 0.1, 0.116), 40, 0.015, BROWN_HAIR)


def crash_helmet() -> Mesh:
    shell = ellipsoid(Vec(0.132, 0.142, 0.152), 12, 8, STRIPE).refinished(
        lambda face: face.centre.z < -0.04 and abs(face.centre.y) < 0.05, GLASS).refinished(
        lambda face: face.centre.y > 0.05 and abs(face.centre.x) < 0.045, PAINT)
    chin = ellipsoid(Vec(0.098, 0.05, 0.1), 8, 4, STRIPE).moved(Vec(0, -0.085, -0.06))
    return neck().finished(TRIM) + (shell + chin).moved(HEAD + DOWN * 0.012)


def satchel() -> Mesh:
    """On the torso."""
    bag = soft_box(Vec(0.28, 0.34, 0.15), 0.045, SATCHEL).moved(Vec(0, 0.32, 0.18))
    band = box(Vec(0.2, 0.04, 0.01), STRIPE).moved(Vec(0, 0.26, 0.256))
    straps = join(box(size, SATCHEL).moved(RIGHT * 0.1 + place) for size, place in (
        (Vec(0.04, 0.02, 0.22), UP * 0.552 + BACK * 0.02),
        (Vec(0.04, 0.24, 0.02), UP * 0.43 + AHEAD * 0.112)))
    return bag + band + straps.paired()


def parts() -> list[Part]:
    cuff = ball(0.043, 8, 2, HEM).moved(DOWN * 0.235)
    return [Part("person_torso", torso(), 170),
            Part("person_hips", hips(), 60),
            Part("person_upper_arm", limb([(0.047, -0.29), (0.058, -0.01)]), 90),
            Part("person_forearm", limb([(0.038, -0.225), (0.047, 0)]) + cuff, 100),
            Part("person_hand", hand(), 40),
            Part("person_thigh", limb([(0.063, -0.43), (0.086, -0.02)]), 90),
            Part("person_shin", limb([(0.048, -0.39), (0.062, -0.12), (0.062, 0)]), 100),
            Part("person_shoe", shoe(), 60),
            Part("person_satchel", satchel(), 110),
            Part("adult_head", face() + hair(BROWN_HAIR), 320),
            Part("child_head", face() + hair(FAIR_HAIR), 320),
            Part("cyclist_head", face() + cycle_helmet(), 520),
            Part("motorcyclist_head", crash_helmet(), 240)]

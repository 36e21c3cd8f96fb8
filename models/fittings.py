"""What vehicles share: finishes, lamps, plates, bumpers, seats, tyres and the driver."""

from collections.abc import Sequence
from itertools import pairwise

from mesh import Finish, Mesh, Part, join
from shapes import (Profile, box, circle, disc, ellipsoid, lathe, plaque, polygon, sheet, soft_box,
                    tube)
from vector import AHEAD, BACK, DOWN, LEFT, RIGHT, UP, Vec, rgb

PAINT = Finish("paint", rgb(0xFFFFFF))
SHUT_LINE = Finish("paint", rgb(0x8C8C8C))
STRIPE = Finish("gloss", rgb(0xF6F1E4))
PIANO_BLACK = Finish("gloss", rgb(0x17181D))
GLASS = Finish("glass", rgb(0x1C2A3A))
TRIM = Finish("matte", rgb(0x26282E))
WELL = Finish("matte", rgb(0x0E0F12))
LINING = Finish("matte", rgb(0x3A3C46))
SEAT = Finish("matte", rgb(0xA8603C))
CHROME = Finish("metal", rgb(0xE2E5EA))
HEAD_LENS = Finish("lamp", rgb(0xFFF6DC))
TAIL_LENS = Finish("brake", rgb(0xFF5A3C))
# A deep red, so that it is never taken for an indicator.
DEEP_TAIL_LENS = Finish("brake", rgb(0xE81410))
REVERSE_LENS = Finish("reverse", rgb(0xF2F4F6))
AMBER = Finish("gloss", rgb(0xFFA21F))
PLATE = Finish("matte", rgb(0xFFF3C9))
INK = Finish("matte", rgb(0x23283A))
TYRE = Finish("matte", rgb(0x2C2D32))
TYRE_WALL = Finish("matte", rgb(0x3A3B41))
STEEL = Finish("matte", rgb(0x54565E))
ALLOY = Finish("gloss", rgb(0xECEAE4))

# Letters as pen strokes, on a grid one unit wide and two high.
GLYPHS: dict[str, list[list[tuple[float, float]]]] = {
    "7": [[(0, 2), (1, 2), (0.35, 0)]],
    "A": [[(0, 0), (0.5, 2), (1, 0)], [(0.2, 0.6), (0.8, 0.6)]],
    "C": [[(1, 0), (0, 0), (0, 2), (1, 2)]],
    "E": [[(1, 0), (0, 0), (0, 2), (1, 2)], [(0, 1), (0.8, 1)]],
    "I": [[(0.5, 0), (0.5, 2)]],
    "L": [[(1, 0), (0, 0), (0, 2)]],
    "N": [[(0, 0), (0, 2), (1, 0), (1, 2)]],
    "O": [[(0, 0), (0, 2), (1, 2), (1, 0), (0, 0)]],
    "P": [[(0, 0), (0, 2), (1, 2), (1, 1), (0, 1)]],
    "R": [[(0, 0), (0, 2), (0.9, 1.9), (0.9, 1.1), (0.3, 1), (1, 0)]],
    "W": [[(-0.3, 2), (0.05, 0), (0.4, 1.4), (0.75, 0), (1.1, 2)]],
}


def lettering(text: str, height: float, finish: Finish) -> Mesh:
    """Centred on the origin, and facing back."""
    def stroke(start: Vec, end: Vec) -> Mesh:
        along = (end - start).unit() * (0.09 * height)
        across = BACK.cross(along)
        start, end = start - along * 0.7, end + along * 0.7
        return polygon([start - across, end - across, end + across, start + across], finish)

    return join(stroke(*(Vec((index - (len(text) - 1) / 2) * 1.75 - 0.45 + x, y - 1) * (height / 2)
                         for x, y in ends))
                for index, letter in enumerate(text)
                for line in GLYPHS[letter] for ends in pairwise(line))


def number_plate(centre: Vec) -> Mesh:
    plate = plaque(0.44, 0.125, 0.015, PLATE).aimed(BACK).moved(AHEAD * 0.006)
    return (plate + lettering("WARREN", 0.068, INK)).moved(centre)


def badge() -> Mesh:
    """A rabbit's head, which faces back."""
    ear = disc(1, 6, CHROME).turned(UP, 30).scaled(Vec(0.016, 1, 0.048)).moved(Vec(0, 0, -0.08))
    return (disc(0.04, 8, CHROME) + ear.turned(UP, -17).paired()).aimed(BACK)


def round_lamp(radius: float, lens: Finish, bezel: Finish = CHROME, sides: int = 10) -> Mesh:
    """It faces +y."""
    ring = lathe([(radius * 1.22, -0.03), (radius, 0.008)], sides, bezel).smoothed()
    return ring + lathe([(radius, 0.008), (0, 0.008 + radius * 0.3)], sides, lens).smoothed()


def exhaust(radius: float, tip: Vec) -> Mesh:
    pipe = lathe([(radius, -0.2), (radius, 0), (radius * 0.76, 0)], 8, CHROME).smoothed(crease=60)
    return (pipe + disc(radius * 0.76, 8, WELL)).aimed(BACK).moved(tip)


def door_mirror(place: Vec, finish: Finish = PAINT) -> Mesh:
    shell = lathe([(0, -1), (0.8, -0.6), (1, 0)], 8, finish).smoothed()
    back = lathe([(1, 0), (0.76, 0), (0, 0)], 8, [finish, CHROME])
    housing = (shell + back).scaled(Vec(0.098, 0.09, 0.062)).aimed(BACK)
    stalk = tube([(Vec(-0.1, -0.13, -0.05), 0.035), (Vec(-0.02, 0, -0.04), 0.025)], 3, finish, BACK)
    return (housing + stalk.smoothed()).moved(place)


def door_handle(place: Vec) -> Mesh:
    return box(Vec(0.03, 0.025, 0.14), CHROME).without_side(LEFT).without_side(DOWN).moved(place)


def wrapped_round(plan: Sequence[tuple[Vec, Vec]], profile: Profile, finish: Finish) -> Mesh:
    """Sweeps (reach, height) pairs along a half plan of (point, outward) pairs; both halves."""
    rows = [[point + outward * reach + UP * height for point, outward in plan]
            for reach, height in profile]
    return sheet(rows, finish).paired().smoothed(crease=70)


def bumper(z: float, half_width: float, sweep: float, profile: Profile, finish: Finish) -> Mesh:
    """At the nose if z is negative. It has a back, which shows once it has fallen off."""
    end = abs(z)
    plan = [(Vec(0, 0, end), BACK), (Vec(half_width * 0.5, 0, end - sweep * 0.25), Vec(0.1, 0, 1)),
            (Vec(half_width * 0.92, 0, end - sweep), Vec(0.45, 0, 0.9)),
            (Vec(half_width, 0, end - sweep - 0.2), Vec(0.8, 0, 0.1))]
    whole = (wrapped_round(plan, profile, finish)
             + wrapped_round(plan, [profile[-1], profile[0]], TRIM))
    return whole if z > 0 else whole.scaled(Vec(1, 1, -1))


def seat(eye: Vec, finish: Finish = SEAT) -> Mesh:
    """Its back, which is low enough to leave the driver's head in view."""
    return soft_box(Vec(0.44, 0.4, 0.12), 0.05, finish).without_side(DOWN).moved(
        eye + Vec(0, -0.26, 0.26))


def tyre(radius: float, rim: float, half_width: float, sides: int) -> Mesh:
    """On a steel wheel, lying on its back."""
    rubber = lathe([(radius * 0.93, -half_width), (radius, 0.04 - half_width),
                    (radius, half_width - 0.05), (radius * 0.9, half_width),
                    (rim, half_width - 0.012)], sides, [TYRE, TYRE, TYRE, TYRE_WALL]).smoothed()
    nut = disc(rim * 0.1, 3, CHROME).moved(Vec(0, half_width - 0.026, rim * 0.36))
    return (rubber + polygon(circle(radius * 0.93, -half_width, sides)[::-1], TYRE)
            + polygon(circle(rim * 1.04, half_width - 0.03, sides), STEEL) + nut.repeated(4))


def spoked_cap(rim: float, face: float, spokes: int, width: float, finish: Finish) -> Mesh:
    """A hubcap, lying on its back. `face` is the height of the tyre's wall."""
    ring = lathe([(rim, face - 0.012), (rim * 0.87, face - 0.02)], 14, finish).smoothed()
    dish = disc(rim * 0.96, 10, WELL).two_sided().moved(UP * (face - 0.022))
    spoke = sheet([[Vec(side * half, face - 0.008 - 0.01 * abs(side), reach) for side in (1, 0, -1)]
                   for half, reach in ((width * 1.4, 0.0), (width, rim * 0.94))], finish)
    hub = lathe([(0.06, face - 0.008), (0, face + 0.006)], 5, CHROME).smoothed()
    return ring + dish + spoke.repeated(spokes) + hub


def wheel_parts(name: str, wheel: Mesh, hubcap: Mesh) -> list[Part]:
    """Stands them up to face +x."""
    return [Part(f"{name}_wheel", wheel.aimed(RIGHT), 260),
            Part(f"{name}_hubcap", hubcap.aimed(RIGHT), 110)]


def driver() -> Mesh:
    """A bunny at the wheel, with its eyes at the origin and its ears laid back under the roof."""
    fur, pink = Finish("paint", rgb(0xFFFFFF)), Finish("matte", rgb(0xF0A0A8))
    head = ellipsoid(Vec(0.135, 0.12, 0.15), 7, 4, fur).moved(Vec(0, -0.01, 0.04))
    ear = ellipsoid(Vec(0.045, 0.125, 0.022), 4, 3, fur).refinished(
        lambda face: face.normal.z < -0.6 and abs(face.centre.y) < 0.03, pink)
    ear = ear.moved(UP * 0.11).aimed(Vec(0.3, 1, 0.75)).moved(Vec(0.05, 0.06, 0.07))
    eye = disc(0.02, 5, INK).aimed(Vec(0.6, 0.2, -1)).moved(Vec(0.068, 0.022, -0.078))
    nose = disc(0.022, 3, pink).aimed(AHEAD).moved(Vec(0, -0.025, -0.112))
    jacket = Finish("matte", rgb(0xD8443C))
    chest = lathe([(0.2, -0.45), (0.19, -0.19), (0.07, -0.1)], 6, jacket).smoothed()
    arm = tube([(Vec(0.16, -0.2, 0.04), 0.05), (Vec(0.12, -0.13, -0.33), 0.04)], 3, jacket)
    rim = lathe([(0.12, 0), (0.15, 0)], 8, WELL).two_sided().aimed(Vec(0, 0.35, 1))
    return (head + nose + (ear + eye + arm.smoothed()).paired()
            + chest.scaled(Vec(1, 1, 0.7)).moved(BACK * 0.06) + rim.moved(Vec(0, -0.18, -0.34)))

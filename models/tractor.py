"""A farm tractor with a glazed cab, and a bale on its rear linkage."""

from bodywork import (Design, Patch, Post, Station, cabin, is_glass, lined_cabin, on_end, on_side,
                      walls)
from cockpit import LINING, controls
from fittings import (CHROME, DEEP_TAIL_LENS, GLASS, HEAD_LENS, PAINT, PIANO_BLACK, STEEL, STRIPE,
                      TRIM, TYRE, TYRE_WALL, WELL, badge, lettering, number_plate, round_lamp)
from mesh import Finish, Mesh, Part, join
from shapes import box, capped, disc, lathe, polygon, sheet, soft_box, tube
from vector import AHEAD, BACK, DOWN, RIGHT, UP, Vec, rgb
from vehicles import AMBER

RIM = Finish("gloss", rgb(0xF6C822))
STRAW = Finish("matte", rgb(0xDDB95C))
TWINE = Finish("matte", rgb(0x9C7430))
BEACON = Finish("glow", rgb(0xFF9A1C))

CAB = Design(
    stations=[Station(-0.2, 0.62, 1.38, 0.7), Station(1.6, 0.62, 1.38, 0.7)],
    posts=[Post(Vec(0, 1.38, -0.14), Vec(0, 2.54, -0.04), GLASS, 2),
           Post(Vec(0.54, 1.38, -0.1), Vec(0.58, 2.54, 0), TRIM, 1),
           Post(Vec(0.6, 1.38, -0.04), Vec(0.64, 2.54, 0.06), GLASS, 2),
           Post(Vec(0.6, 1.38, 1.44), Vec(0.64, 2.54, 1.34), TRIM, 1),
           Post(Vec(0.54, 1.38, 1.52), Vec(0.58, 2.54, 1.42), GLASS, 2),
           Post(Vec(0, 1.38, 1.54), Vec(0, 2.54, 1.44), GLASS, 2)],
    height=2.62, roof=STRIPE, axles=(-1.3, 1.1), wheel_radius=0.78,
    head_lamp=Patch(0.12, 0.34, 1.28, 1.44), tail_lamp=Patch(0.7, 0.94, 1.44, 1.56),
    eye=Vec(-0.06, 2.12, 0.75))

NOSE, TAIL, HALF_TRACK, HALF_TYRE = -1.82, 1.82, 0.8, 0.24
# The front wheels are this share of the rear ones. They turn one and a half times as fast, so a
# wheel must look the same after half a turn.
FRONT_WHEEL = 2 / 3


def bonnet(rounded: bool) -> Mesh:
    def ring(z: float, half_width: float, top: float) -> list[Vec]:
        shoulder = [(half_width, top - 0.14), (half_width - 0.13, top)] if rounded else [
            (half_width, top)]
        right = [Vec(x, y, z) for x, y in ((half_width, 0.95), *shoulder)]
        return right + [point * Vec(-1, 1, 1) for point in right[::-1]]

    sections = [(NOSE, 0.36, 1.5), (-1.6, 0.41, 1.6), (-0.1, 0.44, 1.72)]
    return capped([ring(*at) for at in sections[::1 if rounded else 2]], PAINT).without_side(
        DOWN).smoothed(crease=50)


def wing(sides: int) -> Mesh:
    """Over the right rear wheel, with its inner wall."""
    arch = lathe([(0, -0.24), (0.9, -0.24), (0.9, 0.2), (0.84, 0.25)], sides, PAINT)
    upper = arch.aimed(RIGHT).clipped(lambda point: 0.18 - point.y).smoothed(crease=35)
    return (upper + upper.reversed().finished(WELL)).moved(Vec(HALF_TRACK, 0.78, CAB.axles[1]))


def frame() -> Mesh:
    return (box(Vec(0.56, 0.5, 2.0), STEEL).moved(Vec(0, 0.72, -0.8)).without_side(DOWN)
            + box(Vec(1.12, 0.8, 1.66), TRIM).moved(Vec(0, 1.0, 0.71)).without_side(DOWN))


def grille() -> Mesh:
    return on_end(NOSE, Patch(0, 0.32, 0.98, 1.38), PIANO_BLACK)


def stack(sides: int) -> Mesh:
    pipe = [(1.0, -0.22, 0.08), (1.95, -0.22, 0.08), (2.02, -0.22, 0.04), (2.62, -0.22, 0.04),
            (2.75, -0.14, 0.04)]
    return tube([(Vec(0.56, y, z), radius) for y, z, radius in pipe], sides,
                [TRIM, TRIM, CHROME, CHROME]).smoothed(crease=40)


def bale() -> Mesh:
    return box(Vec(1.0, 0.5, 0.44), STRAW).moved(Vec(0, 0.95, 1.86))


def trim() -> Mesh:
    bars = join(on_end(NOSE, Patch(0, 0.29, y, y + 0.02), CHROME, 0.02) for y in (1.03, 1.1, 1.17))
    vents = join(on_side(0.432, z, z + 0.07, (1.04, 1.28), WELL) for z in (-1.5, -1.36, -1.22))
    flash = on_side(0.442, -1.55, -0.2, (1.34, 1.42), RIM)
    steps = join(box(Vec(0.26, 0.04, 0.32), STEEL).moved(Vec(0.72, y, 0.02)) for y in (0.5, 0.82))
    axle = tube([(Vec(0, 0.52, -1.3), 0.11), (Vec(0.7, 0.52, -1.3), 0.08)], 5, TRIM, BACK)
    mirror = (box(Vec(0.13, 0.26, 0.04), TRIM).moved(Vec(0.95, 2.22, 0))
              + tube([(Vec(0.6, 2.42, 0.04), 0.015), (Vec(0.95, 2.34, 0), 0.015)], 3, TRIM, BACK))
    lamps = (round_lamp(0.075, HEAD_LENS, sides=8).aimed(AHEAD).moved(Vec(0.22, 1.32, NOSE - 0.03))
             + on_end(-0.2, Patch(0.32, 0.52, 2.58, 2.66), HEAD_LENS)
             + box(Vec(0.36, 0.16, 0.24), TRIM).moved(Vec(0.86, 1.5, TAIL - 0.12))
             + on_end(TAIL, CAB.tail_lamp, DEEP_TAIL_LENS)
             + on_end(TAIL, Patch(0.95, 1.02, 1.44, 1.56), AMBER))
    half = grille() + bars + vents + flash + steps + axle + mirror + lamps + wing(14)
    roof = soft_box(Vec(1.44, 0.19, 1.76), 0.06, STRIPE).moved(Vec(0, 2.63, 0.68))
    beacon = lathe([(0.07, 0), (0.06, 0.13), (0, 0.16)], 6, BEACON).moved(Vec(-0.52, 2.72, 1.36))
    chair = (soft_box(Vec(0.56, 0.6, 0.14), 0.05, STEEL).moved(Vec(0, 1.68, 1.14))
             + tube([(Vec(0, 1.38, 0.02), 0.12), (Vec(0, 1.84, 0.24), 0.03)], 4, TRIM))
    names = join(lettering("WARREN", 0.09, STRIPE).moved(Vec(0, 1.16, 0.445)).turned(UP, turn)
                 .moved(AHEAD * 0.7) for turn in (90, -90))
    return (half.paired() + roof + beacon + chair + names + stack(6)
            + number_plate(Vec(0, 1.3, 1.56))
            + badge().turned(UP, 180).moved(Vec(0, 1.3, NOSE - 0.03)))


def weights() -> Mesh:
    slots = join(on_end(-2.1, Patch(x, x + 0.015, 0.62, 0.86), WELL, 0.004) for x in (0.05, 0.17))
    return soft_box(Vec(0.68, 0.36, 0.32), 0.05, STEEL).moved(Vec(0, 0.74, -1.94)) + slots.paired()


def load() -> Mesh:
    twine = box(Vec(0.025, 0.51, 0.45), TWINE).moved(Vec(0.25, 0.95, 1.86))
    fork = box(Vec(0.07, 0.07, 0.6), STEEL).moved(Vec(0.36, 0.665, 1.8))
    return (soft_box(Vec(1.0, 0.5, 0.44), 0.05, STRAW).moved(Vec(0, 0.95, 1.86))
            + (twine + fork).paired())


def wheel() -> Mesh:
    """Lying on its back, with lugs that meet in chevrons."""
    radius, half = CAB.wheel_radius, HALF_TYRE
    carcass, rim = radius - 0.06, radius * 0.58
    rubber = lathe([(0, 0.1 - half), (carcass - 0.06, -half), (carcass, 0.06 - half),
                    (carcass, half - 0.06), (carcass - 0.06, half), (rim, half - 0.02)], 12,
                   [TYRE, TYRE, TYRE, TYRE, TYRE_WALL]).smoothed()

    def lug(side: int) -> Mesh:
        rows = [[Vec(0, y, reach).turned(UP, lean + turn)
                 for turn, reach in ((-5, carcass - 0.04), (0, radius + 0.01), (5, carcass - 0.04))]
                for y, lean in ((0, 0), (side * half, 17))]
        ridge = sheet(rows[::side], TYRE_WALL) + polygon(rows[1][::-side], TYRE_WALL)
        return ridge.turned(UP, 7.5 * side)

    return rubber + (lug(1) + lug(-1)).repeated(12) + disc(rim + 0.02, 12, STEEL).moved(UP * 0.08)


def hub() -> Mesh:
    rim = CAB.wheel_radius * 0.58
    dish = lathe([(rim + 0.02, HALF_TYRE - 0.01), (rim - 0.07, 0.11), (0.14, 0.15)], 12, RIM)
    boss = lathe([(0.15, 0.14), (0.12, 0.23), (0, 0.24)], 6, STEEL)
    hole = disc(0.04, 5, WELL).moved(Vec(0, 0.145, 0.27))
    return dish.smoothed(crease=40) + boss + hole.repeated(6)


def simple_wheels(rear: Mesh) -> Mesh:
    """From one that lies on its back, with its face at the height of its axle."""
    stood = rear.aimed(RIGHT).moved(Vec(HALF_TYRE, CAB.wheel_radius, 0))
    front = stood.scaled(Vec(1, 1, 1) * FRONT_WHEEL)
    return (front.moved(Vec(HALF_TRACK, 0, CAB.axles[0]))
            + stood.moved(Vec(HALF_TRACK, 0, CAB.axles[1])))


def simple_lamps() -> Mesh:
    return (on_end(NOSE, CAB.head_lamp, HEAD_LENS, 0.03)
            + on_end(TAIL, CAB.tail_lamp, DEEP_TAIL_LENS, 0.03))


def middle_body() -> Mesh:
    tyres = simple_wheels(disc(0.8, 8, TYRE).two_sided() + disc(0.46, 6, RIM).moved(UP * 0.02)
                          + lathe([(0.8, -2 * HALF_TYRE), (0.8, 0)], 8, TYRE))
    guard = sheet([[Vec(x, y, z) for x in (1.05, 0.56)]
                   for y, z in ((1.2, 0.28), (1.68, 0.72), (1.68, 1.48), (1.2, 1.92))], PAINT)
    roof = box(Vec(1.44, 0.18, 1.76), STRIPE).moved(Vec(0, 2.63, 0.68))
    pipe = tube([(Vec(0.56, 1, -0.22), 0.07), (Vec(0.56, 2.75, -0.2), 0.05)], 3, TRIM)
    half = tyres.without_side(DOWN) + guard + walls(CAB.posts) + grille() + simple_lamps()
    return half.paired() + bonnet(False) + frame() + roof + pipe + bale().without_side(DOWN)


def far_body() -> Mesh:
    nose = box(Vec(0.84, 1.0, 1.8), PAINT).moved(Vec(0, 1.1, -0.92)).without_side(BACK)
    cab = box(Vec(1.3, 1.9, 1.6), GLASS).moved(Vec(0, 1.75, 0.7)).refinished(
        lambda face: face.normal.y > 0.9, STRIPE)
    tread = on_end(1.7, Patch(0.56, 1.04, 0, 1.4), TYRE).two_sided()
    half = simple_wheels(disc(0.95, 4, TYRE)) + tread + simple_lamps()
    return ((nose + cab).without_side(DOWN) + half.paired()
            + on_end(1.5, Patch(-1.04, 1.04, 1.2, 1.7), PAINT, 0.03))


def cockpit() -> Mesh:
    pillars = walls(CAB.posts).where(lambda face: not is_glass(face)).two_sided()
    ceiling = polygon([post.head for post in CAB.posts], LINING)
    return ((pillars + ceiling + wing(14)).paired() + bonnet(True) + frame() + stack(6)
            + controls(CAB.eye))


def parts() -> list[Part]:
    return [Part("tractor", bonnet(True) + frame() + lined_cabin(CAB) + trim(), 1500),
            Part("tractor_front_bumper", weights(), 60),
            Part("tractor_rear_bumper", load(), 110),
            Part("tractor_glass", cabin(CAB, 0).where(is_glass), 40),
            Part("tractor_middle", middle_body(), 250),
            Part("tractor_far", far_body(), 60),
            Part("tractor_cockpit", cockpit(), 800),
            Part("tractor_wheel", wheel().aimed(RIGHT), 260),
            Part("tractor_hubcap", hub().aimed(RIGHT), 110)]

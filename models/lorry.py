"""A rigid box lorry: a cab over its engine, and a carrot merchant's box on a ladder frame."""

from dataclasses import replace

from bodywork import (Design, Patch, Post, Station, arched_hull, cabin, fixed_wheels, flat_lamps,
                      is_glass, lined_cabin, on_end, on_side, plain_hull)
from cockpit import cockpit
from distant_car import ALLOY
from fittings import (CHROME, DEEP_TAIL_LENS, GLASS, HEAD_LENS, PAINT, PIANO_BLACK, REVERSE_LENS,
                      STEEL, STRIPE, TRIM, TYRE, WELL, badge, bumper, door_handle, lettering,
                      number_plate, seat)
from mesh import Finish, Mesh, Part, join
from shapes import box, capped, disc, lathe, polygon, rectangle, tube
from vector import AHEAD, BACK, DOWN, LEFT, RIGHT, UP, Vec, rgb
from vehicles import AMBER, CARROT, LEAF, arch_trim, lamp, wheels, wipers

RAIL = Finish("gloss", rgb(0xB8BCC4))
MARKER = Finish("lamp", rgb(0xFFB040))
WARNING = Finish("gloss", rgb(0xFFD21E))

CAB = Design(
    stations=[Station(-3.94, 1.04, 1.62, 0.46), Station(-3.78, 1.15, 1.62, 0.42),
              Station(-3.4, 1.15, 1.62, 0.42), Station(-2.06, 1.15, 1.62, 0.62)],
    posts=[Post(Vec(0, 1.54, -3.92), Vec(0, 2.54, -3.76), GLASS, 2),
           Post(Vec(0.96, 1.54, -3.88), Vec(0.92, 2.54, -3.72), PAINT, 1),
           Post(Vec(1.07, 1.56, -3.76), Vec(1.03, 2.54, -3.62), GLASS, 2),
           Post(Vec(1.07, 1.56, -2.7), Vec(1.03, 2.54, -2.7), PAINT, 2),
           Post(Vec(1.07, 1.56, -2.06), Vec(1.03, 2.54, -2.08), PAINT, 2),
           Post(Vec(0, 1.56, -2.06), Vec(0, 2.54, -2.08), PAINT, 2)],
    height=2.7, roof=PAINT, axles=(-2.7,), wheel_radius=0.5,
    head_lamp=Patch(0.68, 1.02, 0.78, 0.98), tail_lamp=Patch(0.76, 1.08, 0.76, 0.92),
    eye=Vec(-0.56, 2.3, -3.05))

NOSE, TAIL, REAR_AXLE = -3.94, 3.94, 2.1
# The box.
FRONT, SIDE, FLOOR, TOP = -1.92, 1.2, 1.15, 3.2


def block(half_width: float, heights: tuple[float, float], front: float, back: float,
          finish: Finish) -> Mesh:
    low, high = heights
    return box(Vec(2 * half_width, high - low, back - front), finish).moved(
        Vec(0, (low + high) / 2, (front + back) / 2))


def cargo_box() -> Mesh:
    return block(SIDE, (FLOOR, TOP), FRONT, TAIL, STRIPE)


def band() -> Mesh:
    """The haulier's colour along the right side of the box, swept up at the back."""
    def panel(*corners: tuple[float, float]) -> Mesh:
        return polygon([Vec(SIDE + 0.012, y, z) for z, y in corners], PAINT)

    return (panel((TAIL, FLOOR), (FRONT, FLOOR), (FRONT, 1.66), (TAIL, 1.66))
            + panel((TAIL, 1.66), (2.5, 1.66), (3.3, TOP), (TAIL, TOP)))


def deflector() -> Mesh:
    rings = [[point + BACK * z for point in rectangle(x, half, y, chamfer)]
             for x, half, y, z, chamfer in ((0.9, 0.7, 2.66, -2.76, 0.2),
                                            (0.98, 0.42, 2.98, -2.48, 0.14),
                                            (1.02, 0.12, 3.17, -2.16, 0.05))]
    return capped(rings, PAINT).without_side(DOWN).smoothed(crease=50)


def emblem() -> Mesh:
    """A carrot over the firm's name, facing back."""
    def flat(finish: Finish, *corners: tuple[float, float]) -> Mesh:
        return polygon([Vec(x, y) for x, y in corners], finish)

    root = flat(CARROT, (-1.35, 0), (0.2, -0.2), (0.62, -0.2), (0.74, 0), (0.62, 0.2), (0.2, 0.2))
    leaf = flat(LEAF, (0, 0), (0.42, -0.08), (0.66, 0), (0.42, 0.08))
    leaves = join(leaf.turned(BACK, angle).moved(RIGHT * 0.74) for angle in (-26, 0, 26))
    return (root + leaves).moved(UP * 2.76) + lettering("WARREN", 0.52, PAINT).moved(UP * 2.1)


def grille() -> Mesh:
    return on_end(NOSE, Patch(0, 0.6, 0.8, 1.42), PIANO_BLACK)


def cab_trim() -> Mesh:
    bars = join(on_end(NOSE, Patch(0, 0.55, y, y + 0.035), CHROME, 0.022)
                for y in (0.88, 1.02, 1.16, 1.3))
    mirror = box(Vec(0.17, 0.46, 0.09), TRIM).refinished(lambda face: face.normal.z > 0.9, CHROME)
    arm = tube([(Vec(1.03, 2.46, -3.6), 0.02), (Vec(1.3, 2.42, -3.66), 0.02),
                (Vec(1.3, 1.72, -3.66), 0.02), (Vec(1.08, 1.62, -3.66), 0.02)], 3, TRIM, BACK)
    door = (on_side(1.154, -2.68, -2.665, (1.16, 1.46), TRIM) + door_handle(Vec(1.155, 1.38, -2.86))
            + join(on_side(1.156, -3.74, -3.38, (y, y + 0.12), WELL) for y in (0.54, 0.8)))
    lamps = (lamp(NOSE, CAB.head_lamp, HEAD_LENS) + on_end(NOSE, Patch(0.8, 1.02, 1.03, 1.1), AMBER)
             + join(on_end(-3.95, Patch(x, x + 0.12, 2.5, 2.55), MARKER) for x in (0.2, 0.7)))
    half = (grille() + bars + mirror.moved(Vec(1.31, 2.08, -3.64)) + arm + door + lamps
            + arch_trim(CAB) + seat(Vec(0.56, 2.15, -2.95), STEEL))
    visor = block(0.95, (2.48, 2.57), -3.95, -3.7, TRIM)
    return (half.paired() + visor + wipers(CAB, 0.62)
            + badge().scaled(Vec(1.6, 1.6, 1)).turned(UP, 180).moved(Vec(0, 1.07, NOSE - 0.035)))


def box_trim() -> Mesh:
    rails = (on_side(SIDE + 0.02, FRONT, TAIL, (TOP - 0.08, TOP), RAIL)
             + on_side(SIDE + 0.02, FRONT, TAIL, (FLOOR, FLOOR + 0.1), RAIL)
             + join(on_side(SIDE + 0.022, z, z + 0.09, (FLOOR, TOP), RAIL)
                    for z in (FRONT, TAIL - 0.09))
             + join(on_side(SIDE + 0.03, z, z + 0.14, (FLOOR + 0.02, FLOOR + 0.08), MARKER)
                    for z in (-1.4, 0.9, 3.2)))
    frame = join(on_end(TAIL, patch, RAIL, 0.02) for patch in (
        Patch(SIDE - 0.09, SIDE, FLOOR, TOP), Patch(0, SIDE - 0.09, TOP - 0.1, TOP),
        Patch(0, SIDE - 0.09, FLOOR, FLOOR + 0.1)))
    hinges = join(on_end(TAIL, Patch(0.9, 1.14, y, y + 0.07), STEEL, 0.03) for y in (1.5, 2.2, 2.9))
    lock = box(Vec(0.035, 1.9, 0.04), CHROME).moved(Vec(0.16, 2.17, TAIL + 0.03))
    doors = (on_end(TAIL, Patch(0, 0.012, FLOOR, TOP), TRIM, 0.018) + hinges + lock + frame
             + on_end(TAIL, Patch(0.16, 0.46, 1.52, 1.56), CHROME, 0.04)
             + on_end(TAIL, Patch(0.98, 1.1, TOP - 0.08, TOP - 0.02), DEEP_TAIL_LENS, 0.03))
    small = emblem().moved(DOWN * 2.4).scaled(Vec(0.3, 0.36, 1))
    names = join(small.moved(Vec(x, 2.55, TAIL + 0.014)) for x in (-0.64, 0.64))
    emblems = join(emblem().moved(BACK * (SIDE + 0.012)).turned(UP, turn).moved(BACK * 0.45)
                   for turn in (90, -90))
    return (band() + rear_band() + rails + doors).paired() + emblems + names


def rear_band() -> Mesh:
    return on_end(TAIL, Patch(0, SIDE, FLOOR, 2.0), PAINT)


def chassis() -> Mesh:
    tank = lathe([(0, -0.6), (0.26, -0.56), (0.26, 0.56), (0, 0.6)], 8, CHROME).smoothed(crease=50)
    guards = join(box(Vec(0.04, 0.09, 1.8), RAIL).moved(Vec(1.15, y, 0.45)) for y in (0.52, 0.84))
    stays = join(on_side(1.12, z, z + 0.07, (0.5, FLOOR), TRIM) for z in (-0.3, 1.1))
    wing = lathe([(0.6, -0.6), (0.6, 0), (0.55, 0)], 12, TRIM).aimed(RIGHT).clipped(
        lambda point: -point.y).two_sided().moved(Vec(SIDE, 0.5, REAR_AXLE))
    flap = on_end(REAR_AXLE + 0.58, Patch(0.6, SIDE, 0.16, 0.55), TRIM).two_sided()
    twin = (lathe([(0.49, -0.15), (0.49, 0.15)], 10, TYRE).smoothed().aimed(RIGHT)
            .moved(Vec(0.66, 0.5, REAR_AXLE)))
    lamps = (lamp(TAIL + 0.02, CAB.tail_lamp, DEEP_TAIL_LENS)
             + on_end(TAIL, Patch(1.09, 1.18, 0.76, 0.92), AMBER)
             + on_end(TAIL, Patch(0.62, 0.74, 0.76, 0.92), REVERSE_LENS)
             + on_end(TAIL, Patch(0.4, 1.12, 0.98, 1.11), WARNING)
             + join(on_end(TAIL, Patch(x, x + 0.12, 0.98, 1.11), CARROT, 0.02)
                    for x in (0.46, 0.7, 0.94)))
    half = tank.aimed(BACK).moved(Vec(0.88, 0.72, -1.2)) + guards + stays + wing + flap + twin
    return (frame() + (half + lamps).paired() + block(SIDE, (0.72, FLOOR), TAIL - 0.08, TAIL, TRIM)
            + number_plate(Vec(0, 0.85, TAIL + 0.02)))


def frame() -> Mesh:
    return block(0.5, (0.45, FLOOR), -2.1, TAIL - 0.1, WELL).without_side(UP).without_side(DOWN)


def simple_wheels(wheel: Mesh) -> Mesh:
    front = fixed_wheels(CAB, wheel)
    return front + front.moved(BACK * (REAR_AXLE - CAB.axles[0]))


def simple_lamps() -> Mesh:
    return (flat_lamps(CAB).where(lambda face: face.material == HEAD_LENS.material)
            + on_end(TAIL, CAB.tail_lamp, DEEP_TAIL_LENS, 0.03))


def middle_body() -> Mesh:
    wheel = (disc(0.52, 8, TYRE) + disc(0.3, 6, ALLOY).moved(UP * 0.02)
             + lathe([(0.52, -0.5), (0.52, 0)], 8, TYRE))
    treads = simple_wheels(wheel).where(lambda face: face.normal.dot(UP) < 0.3)
    root = polygon([Vec(SIDE + 0.012, y, z) for z, y in ((1.5, 2.76), (-0.6, 2.5), (-0.6, 2.95))],
                   CARROT)
    half = (treads + simple_lamps() + grille() + band() + rear_band() + root
            + on_side(SIDE + 0.012, -1.0, 1.9, (1.95, 2.25), PAINT)
            + on_end(TAIL, Patch(0, SIDE, 0.72, FLOOR), TRIM, 0))
    stations = [CAB.stations[index] for index in (0, 1, 3)]
    wedge = capped([[point + BACK * -2.76 for point in rectangle(0.9, 0.7, 2.66)],
                    [point + BACK * -2.16 for point in rectangle(1.02, 0.12, 3.17)]], PAINT)
    return (plain_hull(stations, (0, 2, 3)) + cabin(CAB, 1) + wedge.without_side(DOWN)
            + cargo_box() + frame() + half.paired())


def far_body() -> Mesh:
    cab = block(1.12, (0.45, 2.8), NOSE, FRONT, PAINT).without_side(DOWN).without_side(BACK)
    half = (simple_wheels(disc(0.62, 4, TYRE)) + simple_lamps()
            + on_side(SIDE + 0.03, FRONT, TAIL, (FLOOR, 1.66), PAINT))
    return (cab + cargo_box().without_side(DOWN) + half.paired()
            + on_end(NOSE, Patch(-1, 1, 1.6, 2.5), GLASS, 0.03)
            + on_end(TAIL, Patch(-SIDE, SIDE, FLOOR, 2.0), PAINT, 0.03)
            + frame().without_side(AHEAD))


def high_cockpit() -> Mesh:
    """Its sills are as near to the eye as a real cab's, so they hide a cyclist alongside."""
    posts = [post._replace(foot=replace(post.foot, y=2.04), head=replace(post.head, y=2.68))
             for post in CAB.posts]
    return cockpit(replace(CAB, posts=posts))


def parts() -> list[Part]:
    near = (arched_hull(CAB) + lined_cabin(CAB) + deflector() + cab_trim() + cargo_box()
            + box_trim() + chassis())
    front = bumper(NOSE, 1.1, 0.02, [(0, 0.36), (0.06, 0.4), (0.06, 0.68), (0, 0.72)], TRIM)
    struts = box(Vec(0.08, 0.3, 0.06), TRIM).without_side(LEFT).moved(Vec(0.5, 0.6, TAIL - 0.06))
    rear = block(1.12, (0.38, 0.5), TAIL - 0.08, TAIL + 0.04, RAIL) + struts.paired()
    return [Part("lorry", near, 1700),
            Part("lorry_front_bumper", front, 50),
            Part("lorry_rear_bumper", rear, 110),
            Part("lorry_glass", cabin(CAB, 0).where(is_glass), 40),
            Part("lorry_middle", middle_body(), 250),
            Part("lorry_far", far_body(), 60),
            Part("lorry_cockpit", high_cockpit() + cargo_box(), 800),
            *wheels("lorry", CAB.wheel_radius, 0.18)]

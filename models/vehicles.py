"""The saloon, the van and the bus, each at the usual size of its kind, and what they share."""

import rocket
from bodywork import (Design, Patch, Post, Station, arched_hull, cabin, far_body, is_glass,
                      lined_cabin, middle_body, on_end, on_side)
from cockpit import cockpit
from distant_car import PLATE
from fittings import (CHROME, DEEP_TAIL_LENS, GLASS, HEAD_LENS, PAINT, PIANO_BLACK, REVERSE_LENS,
                      STEEL, STRIPE, TRIM, TYRE, WELL, badge, bumper, door_handle, driver,
                      lettering,
                      number_plate, round_lamp, seat, tyre, wheel_parts)
from mesh import Finish, Mesh, Part, join
from shapes import box, capped, disc, ellipsoid, lathe, polygon, rectangle, soft_box, tube
from vector import BACK, DOWN, UP, Vec, rgb

HUBCAP = Finish("gloss", rgb(0xC4C6CC))
AMBER = Finish("gloss", rgb(0xD88A1C))
SIGN = Finish("glow", rgb(0xFFC838))
CARROT = Finish("gloss", rgb(0xFF7A1A))
LEAF = Finish("matte", rgb(0x48A838))
MOQUETTE = Finish("matte", rgb(0x3868B8))

SALOON = Design(
    stations=[Station(-2.22, 0.72, 0.74, 0.27), Station(-2.02, 0.86, 0.83, 0.2),
              Station(-1.5, 0.9, 0.92, 0.19), Station(-0.9, 0.9, 0.97, 0.19),
              Station(1.5, 0.9, 1.01, 0.2), Station(2.04, 0.86, 1.0, 0.27),
              Station(2.22, 0.76, 0.95, 0.33)],
    posts=[Post(Vec(0, 0.95, -1.16), Vec(0, 1.39, -0.46), GLASS, 2),
           Post(Vec(0.75, 0.92, -0.98), Vec(0.58, 1.39, -0.37), PAINT, 1),
           Post(Vec(0.8, 0.93, -0.9), Vec(0.62, 1.39, -0.31), GLASS, 2),
           Post(Vec(0.81, 0.94, 0.3), Vec(0.64, 1.39, 0.35), TRIM),
           Post(Vec(0.81, 0.94, 0.41), Vec(0.64, 1.39, 0.44)),
           Post(Vec(0.8, 0.96, 1.28), Vec(0.62, 1.39, 0.94), PAINT, 1),
           Post(Vec(0.7, 0.97, 1.66), Vec(0.54, 1.39, 1.14), GLASS, 2),
           Post(Vec(0, 1.0, 1.78), Vec(0, 1.39, 1.2), GLASS, 2)],
    height=1.45, roof=PAINT, axles=(-1.38, 1.32), wheel_radius=0.33,
    head_lamp=Patch(0.4, 0.72, 0.56, 0.69), tail_lamp=Patch(0.36, 0.75, 0.72, 0.86),
    eye=Vec(-0.38, 1.2, 0.05))

VAN = Design(
    stations=[Station(-2.67, 0.82, 1.0, 0.32), Station(-2.48, 0.96, 1.12, 0.25),
              Station(-2.1, 1, 1.24, 0.24), Station(-1.7, 1, 1.33, 0.24),
              Station(2.2, 1, 1.33, 0.26), Station(2.58, 1, 1.33, 0.32),
              Station(2.67, 0.95, 1.33, 0.36)],
    posts=[Post(Vec(0, 1.28, -1.98), Vec(0, 2.04, -1.3), GLASS, 2),
           Post(Vec(0.85, 1.26, -1.84), Vec(0.77, 2.04, -1.22), PAINT, 1),
           Post(Vec(0.91, 1.28, -1.74), Vec(0.83, 2.04, -1.14), GLASS, 2),
           Post(Vec(0.92, 1.28, -0.45), Vec(0.86, 2.04, -0.45), PAINT, 2),
           Post(Vec(0.92, 1.28, 2.58), Vec(0.86, 2.04, 2.55), PAINT),
           Post(Vec(0.85, 1.28, 2.66), Vec(0.8, 2.04, 2.62), PAINT, 2),
           Post(Vec(0, 1.28, 2.66), Vec(0, 2.04, 2.62), PAINT, 2)],
    height=2.3, roof=PAINT, axles=(-1.72, 1.6), wheel_radius=0.38,
    head_lamp=Patch(0.5, 0.82, 0.74, 0.93), tail_lamp=Patch(0.74, 0.93, 0.78, 1.18),
    eye=Vec(-0.45, 1.68, -0.85))

BUS_PILLARS = (-4.0, -2.5, -1.0, 0.5, 2.0, 3.5)
BUS = Design(
    stations=[Station(-5.47, 1.12, 1.2, 0.34), Station(-5.3, 1.25, 1.24, 0.3),
              Station(-4.7, 1.25, 1.3, 0.3), Station(-4.2, 1.25, 1.42, 0.3),
              Station(4.2, 1.25, 1.42, 0.3), Station(5.3, 1.25, 1.42, 0.42),
              Station(5.47, 1.14, 1.42, 0.45)],
    posts=[Post(Vec(0, 1.16, -5.46), Vec(0, 2.62, -5.36), GLASS, 2),
           Post(Vec(1.06, 1.16, -5.42), Vec(1.02, 2.62, -5.32), TRIM, 1),
           Post(Vec(1.17, 1.18, -5.3), Vec(1.14, 2.62, -5.22), GLASS, 2),
           *(Post(Vec(1.17, 1.36, z + along), Vec(1.14, 2.62, z + along), finish)
             for z in BUS_PILLARS for along, finish in ((0, STRIPE), (0.14, GLASS))),
           Post(Vec(1.17, 1.36, 4.9), Vec(1.14, 2.62, 4.9), PAINT, 1),
           Post(Vec(1.17, 1.36, 5.3), Vec(1.14, 2.62, 5.26), PAINT, 1),
           Post(Vec(1.02, 1.36, 5.46), Vec(1.0, 2.62, 5.4), PAINT, 2),
           Post(Vec(0, 1.36, 5.46), Vec(0, 2.62, 5.4), PAINT, 2)],
    height=2.96, roof=STRIPE, axles=(-3.1, 2.9), wheel_radius=0.5,
    head_lamp=Patch(0.7, 1.08, 0.66, 0.86), tail_lamp=Patch(0.84, 1.1, 0.8, 1.25),
    eye=Vec(-0.68, 2.0, -4.5))


def lamp(z: float, patch: Patch, finish: Finish) -> Mesh:
    """Solid, so that it shows from the side too."""
    size = Vec(patch.outer - patch.inner, patch.high - patch.low, 0.16)
    inwards = BACK if z < 0 else BACK * -1
    centre = Vec(patch.inner + size.x / 2, patch.low + size.y / 2, z) + inwards * 0.055
    return box(size, finish).without_side(inwards).without_side(DOWN).moved(centre)


def mirror(design: Design) -> Mesh:
    foot = design.posts[2].foot
    height = max(foot.y + 0.09, design.eye.y - 0.25)
    size = Vec(0.2, 0.09 * design.height, 0.08)
    return box(size, PAINT).refinished(lambda face: face.normal.z > 0.9, CHROME).moved(
        Vec(foot.x + 0.11, height, foot.z + 0.18))


def face(design: Design) -> Mesh:
    """The grille, the plates and the bumpers."""
    nose, tail, head = design.stations[0], design.stations[-1], design.head_lamp
    return (on_end(nose.z, Patch(0, head.inner - 0.04, head.low - 0.02, head.high - 0.02), WELL)
            + on_end(nose.z, Patch(0, nose.width - 0.02, nose.sill, nose.sill + 0.17), TRIM)
            + on_end(tail.z, Patch(0, tail.width - 0.02, tail.sill, tail.sill + 0.17), TRIM)
            + on_end(tail.z, Patch(0, 0.24, tail.sill + 0.24, tail.sill + 0.36), PLATE))


def fittings(design: Design) -> Mesh:
    nose, tail, head = design.stations[0], design.stations[-1], design.head_lamp
    bar = (head.low + head.high) / 2 - 0.02
    return (face(design) + mirror(design)
            + lamp(nose.z, head, HEAD_LENS) + lamp(tail.z, design.tail_lamp, DEEP_TAIL_LENS)
            + on_end(nose.z, Patch(0, head.inner - 0.04, bar - 0.012, bar + 0.012), CHROME, 0.02)
            + on_end(nose.z, Patch(0, 0.22, nose.sill + 0.05, nose.sill + 0.16), PLATE, 0.025)
            + on_end(nose.z, Patch(head.outer - 0.2, head.outer - 0.03, head.low - 0.08,
                                   head.low - 0.02), AMBER))


def doors(design: Design, shut_lines: tuple[float, ...], hip: float) -> Mesh:
    x, sill = design.half_width + 0.004, design.stations[3].sill + 0.08
    lines = join(on_side(x, z, z + 0.014, (sill, hip), TRIM) for z in shut_lines)
    return lines + join(door_handle(Vec(x, hip - 0.02, z - 0.16)) for z in shut_lines[1:])


def arch_trim(design: Design) -> Mesh:
    """Black lips that stand out round the wheels, with a mud flap behind each."""
    radius, x = design.wheel_radius, design.half_width
    lip = lathe([(radius + 0.15, 0), (radius + 0.12, 0.04), (radius + 0.06, 0.04)], 14, TRIM)
    lip = lip.aimed(Vec(1, 0, 0)).clipped(lambda point: -0.1 - point.y).smoothed(crease=40)
    flap = on_end(radius + 0.1, Patch(-0.3, 0.02, 0.14 - radius, 0), TRIM)
    return join((lip + flap).moved(Vec(x - 0.005, radius, axle)) for axle in design.axles)


def wipers(design: Design, length: float) -> Mesh:
    foot, head = design.posts[0].foot, design.posts[0].head
    up = (head - foot).unit()
    return join(tube([(foot + up * 0.1 + Vec(x, 0, -0.005), 0.012),
                      (foot + up * (0.1 + length / 2) + Vec(x + length, 0, 0.005), 0.012)],
                     3, TRIM, BACK) for x in (-length - 0.1, 0))


def saloon_trim() -> Mesh:
    return (doors(SALOON, (-0.85, 0.34), 0.78) + seat(Vec(0.38, 1.22, 0.05), STEEL)).paired()


def van_trim() -> Mesh:
    band = join(on_side(1.005, front, back, (0.92, 1.08), STRIPE)
                for front, back in ((-1.2, 1.1), (2.1, 2.58)))
    hinges = join(box(Vec(0.07, 0.1, 0.04), TRIM).moved(Vec(0.76, y, 2.66)) for y in (1.4, 1.85))
    rear_doors = (on_end(2.652, Patch(0.05, 0.7, 1.45, 1.95), TRIM)
                  + on_end(2.66, Patch(0.09, 0.66, 1.49, 1.91), GLASS)
                  + on_end(2.67, Patch(0, 0.008, 0.75, 1.33), TRIM)
                  + on_end(2.66, Patch(0, 0.008, 1.33, 2.0), TRIM, 0.004) + hinges
                  + on_end(2.67, Patch(0.03, 0.2, 1.14, 1.19), CHROME)
                  + on_end(2.67, Patch(0.75, 0.92, 0.66, 0.76), REVERSE_LENS)
                  + on_end(2.625, Patch(0, 0.25, 1.98, 2.025), DEEP_TAIL_LENS))
    rail = tube([(Vec(0.62, y, z), 0.025) for y, z in
                 ((2.26, -0.8), (2.37, -0.68), (2.37, 2.1), (2.26, 2.22))], 4, CHROME).smoothed()
    grille = join(on_end(-2.67, Patch(0, 0.46, y, y + 0.02), CHROME, 0.022) for y in (0.74, 0.88))
    bulkhead = on_end(-0.4, Patch(0, 0.86, 1.3, 2.04), STEEL)
    half = (doors(VAN, (-1.2, -0.38, 0.95), 1.13) + band + rear_doors + rail + grille + bulkhead
            + arch_trim(VAN) + seat(Vec(0.45, 1.72, -0.85), STEEL))
    name = (polygon([Vec(x, y, 0.002 - 0.079 * y) for x, y in
                     ((-1.25, -0.22), (1.25, -0.22), (1.25, 0.22), (-1.25, 0.22))], STRIPE)
            + lettering("WARREN", 0.3, CARROT).turned(Vec(1, 0, 0), -4.5).moved(BACK * 0.008))
    names = join(name.moved(Vec(0, 1.68, 0.892)).turned(UP, turn).moved(BACK * 1.05)
                 for turn in (90, -90))
    return half.paired() + names + wipers(VAN, 0.5) + badge().moved(Vec(0.45, 1.0, 2.685))


def carrot() -> Mesh:
    """For the roof of the player's van."""
    root = lathe([(0, 0), (0.1, 0.35), (0.19, 1.0), (0.25, 1.7), (0.22, 1.95), (0, 2.03)], 9,
                 CARROT)
    leaf = lathe([(0.03, 0), (0.1, 0.4), (0, 0.75)], 4, LEAF).aimed(Vec(0, 1, 0.42))
    whole = root.smoothed() + leaf.smoothed().repeated(4).moved(UP * 1.95)
    return whole.aimed(Vec(0, 0.06, 1)).moved(Vec(0, 2.38, -0.75))


def bus_marks() -> Mesh:
    """What makes it a bus from afar, on its right half."""
    return (on_end(-5.41, Patch(0, 0.75, 2.32, 2.56), SIGN)
            + on_end(5.45, Patch(0, 0.85, 1.8, 2.45), GLASS))


def bus_tail() -> Mesh:
    louvres = join(on_end(5.47, Patch(0, 0.62, y, y + 0.045), WELL)
                   for y in (0.95, 1.04, 1.13, 1.22))
    lamps = join(round_lamp(0.06, lens, sides=8).aimed(BACK).moved(Vec(x, y, 5.475)) for x, y,
                 lens in
                 ((0.97, 1.33, AMBER), (0.73, 0.88, REVERSE_LENS)))
    window = (on_end(5.44, Patch(0, 0.9, 1.62, 2.55), PIANO_BLACK, 0.016)
              + on_end(5.45, Patch(0, 0.84, 1.68, 2.24), GLASS))
    return (louvres + lamps + window).paired() + lettering("WARREN", 0.17, SIGN).moved(
        Vec(0, 2.4, 5.462))


def bus_trim() -> Mesh:
    leaves = join(on_side(1.262, z + along, z + along + 0.52, (0.42, 1.2), GLASS)
                  for z in (-5.15, -0.7) for along in (0, 0.57))
    band = join(on_side(1.256, front, back, (0.86, 1.0), STRIPE)
                for front, back in ((-5.3, -3.75), (-2.45, 2.25), (3.55, 5.3)))
    seats = join(box(Vec(0.8, 0.42, 0.1), MOQUETTE).without_side(DOWN).moved(Vec(0.66, 1.62, z))
                 for z in (-3.2, -2.2, -1.2, 0.8, 1.8, 2.8, 3.8))
    blind = (on_end(-5.39, Patch(0, 0.9, 2.3, 2.6), PIANO_BLACK).paired()
             + lettering("WARREN", 0.19, SIGN).turned(UP, 180).moved(Vec(0, 2.45, -5.41)))
    cooler = soft_box(Vec(1.4, 0.24, 2.4), 0.08, STRIPE).without_side(DOWN).moved(Vec(0, 2.98, 1.2))
    fans = join(disc(0.4, 10, STEEL).moved(Vec(0, 3.105, z)) for z in (0.65, 1.75))
    hatches = join(box(Vec(0.7, 0.08, 0.7), PAINT).without_side(DOWN).moved(Vec(0, 2.98, z))
                   for z in (-3, 3.9))
    return ((band + seats + arch_trim(BUS)).paired() + leaves + blind + cooler + fans + hatches
            + bus_tail() + wipers(BUS, 0.75) + badge().turned(UP, 180).moved(Vec(0, 0.98, -5.49)))


def bumpers(design: Design, depth: float) -> tuple[Mesh, Mesh]:
    def at_end(end: Station) -> Mesh:
        profile = [(0, -0.02), (0.06, 0.02), (0.06, depth - 0.03), (0, depth)]
        return bumper(end.z, end.width + 0.05, 0.02,
                      [(reach, end.sill + y) for reach, y in profile], TRIM)

    tail = design.stations[-1]
    plate = number_plate(Vec(0, tail.sill + depth / 2, tail.z + 0.07)) if depth > 0.2 else Mesh()
    return at_end(design.stations[0]), at_end(tail) + plate


def wheels(name: str, radius: float, half_width: float) -> list[Part]:
    rim, face = radius * 0.62, half_width - 0.015
    slot = polygon([Vec(x * rim, face + 0.03, z * rim)
                    for x, z in ((0, 0.4), (-0.2, 0.82), (0.2, 0.82))], WELL)
    cap = lathe([(0, face - 0.005), (rim, face - 0.005), (rim * 0.86, face + 0.025),
                 (0, face + 0.03)], 12, HUBCAP) + slot.repeated(5)
    if name == "saloon":  # It is the commonest, so it is the simplest.
        rubber = lathe([(radius, -half_width), (radius, face), (rim, half_width)], 12, TYRE)
        return wheel_parts(name, rubber.smoothed(crease=50) + disc(rim, 12, STEEL).moved(UP * face),
                           (disc(rim, 12, HUBCAP).two_sided().moved(UP * 0.028 + UP * face)
                            + slot.repeated(5)))
    return wheel_parts(name, tyre(radius, rim, half_width, 14), cap.smoothed(crease=40))


def taxi_sign() -> Mesh:
    sign = capped([rectangle(0.26, 0.1, 0), rectangle(0.21, 0.05, 0.17)], SIGN).without_side(DOWN)
    return sign.moved(UP * SALOON.height + BACK * 0.3)


def versions(name: str, design: Design, trim: Mesh, bumper_depth: float,
             marks: Mesh = Mesh()) -> list[Part]:
    near = arched_hull(design) + lined_cabin(design) + fittings(design).paired() + trim
    front, rear = bumpers(design, bumper_depth)
    return [Part(name, near, 1700),
            Part(f"{name}_front_bumper", front, 50),
            Part(f"{name}_rear_bumper", rear, 110),
            Part(f"{name}_glass", cabin(design, 0).where(is_glass), 40),
            Part(f"{name}_middle", middle_body(design, face(design) + marks), 250),
            Part(f"{name}_far", far_body(design), 60),
            Part(f"{name}_cockpit", cockpit(design), 800),
            *wheels(name, design.wheel_radius, 0.36 * design.wheel_radius)]


def parts() -> list[Part]:
    return [*versions("saloon", SALOON, saloon_trim(), 0.17), Part("saloon_sign", taxi_sign(), 10),
            *versions("van", VAN, van_trim(), 0.25), Part("van_sign", carrot(), 140),
            *versions("bus", BUS, bus_trim(), 0.26, bus_marks()),
            *rocket.parts(),
            Part("driver", driver(), 170),
            Part("indicator", ellipsoid(Vec(0.11, 0.07, 0.11), 6, 2, PAINT), 12),
            Part("shard", lathe([(0, -0.02), (0.12, 0), (0, 0.03)], 3, PAINT), 6)]

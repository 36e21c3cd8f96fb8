"""The saloon, the van and the bus, each at the usual size of its kind, and what they share."""

import rocket
from bodywork import (TAIL_LENS, Design, Patch, Post, Station, arched_hull, cabin, far_body,
                      middle_body, on_end, on_side)
from coachwork import GLASS, PAINT, STRIPE, TRIM, WELL
from cockpit import cockpit
from distant_car import HEAD_LENS, PLATE, TYRE
from mesh import Finish, Mesh, Part, join
from shapes import box, capped, disc, ellipsoid, lathe, polygon, rectangle, soft_box
from vector import BACK, DOWN, LEFT, RIGHT, UP, Vec, rgb

CHROME = Finish("metal", rgb(0xC8CCD4))
HUBCAP = Finish("gloss", rgb(0xC4C6CC))
AMBER = Finish("gloss", rgb(0xB8741C))
SIGN = Finish("glow", rgb(0xFFC838))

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
    return box(size, PAINT).refinished(lambda face: face.normal.z > 0.9, GLASS).moved(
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
            + lamp(nose.z, head, HEAD_LENS) + lamp(tail.z, design.tail_lamp, TAIL_LENS)
            + on_end(nose.z, Patch(0, head.inner - 0.04, bar - 0.012, bar + 0.012), CHROME, 0.02)
            + on_end(nose.z, Patch(0, 0.22, nose.sill + 0.05, nose.sill + 0.16), PLATE, 0.025)
            + on_end(nose.z, Patch(head.outer - 0.2, head.outer - 0.03, head.low - 0.08,
                                   head.low - 0.02), AMBER))


def doors(design: Design, shut_lines: tuple[float, ...], hip: float) -> Mesh:
    x, sill = design.half_width + 0.004, design.stations[3].sill + 0.08
    lines = join(on_side(x, z, z + 0.014, (sill, hip), TRIM) for z in shut_lines)
    handle = box(Vec(0.04, 0.03, 0.15), CHROME).without_side(LEFT).without_side(DOWN)
    return lines + join(handle.moved(Vec(x, hip - 0.02, z - 0.16)) for z in shut_lines[1:])


def saloon_trim() -> Mesh:
    return doors(SALOON, (-0.85, 0.34), 0.78).paired()


def van_trim() -> Mesh:
    half = (doors(VAN, (-1.2, -0.38, 0.95), 1.13) + on_side(1.006, -1.2, 1.1, (0.56, 0.66), TRIM)
            + on_end(2.655, Patch(0.07, 0.68, 1.48, 1.92), GLASS)
            + on_end(2.67, Patch(0, 0.008, 0.75, 2.0), TRIM))
    flash = polygon([Vec(0.915, 1.5, 2.3), Vec(0.915, 1.5, -0.15), Vec(0.889, 1.82, -0.15),
                     Vec(0.889, 1.82, 2.3)], STRIPE)
    return (half + flash).paired()


def bus_marks() -> Mesh:
    """What makes it a bus from afar, on its right half."""
    return (on_end(-5.41, Patch(0, 0.75, 2.32, 2.56), SIGN)
            + on_end(5.45, Patch(0, 0.85, 1.8, 2.45), GLASS))


def bus_trim() -> Mesh:
    leaves = join(on_side(1.262, z + along, z + along + 0.52, (0.42, 1.24), GLASS)
                  for z in (-5.15, -0.7) for along in (0, 0.57))
    band = join(on_side(1.256, front, back, (0.86, 1.0), STRIPE)
                for front, back in ((-5.3, -3.6), (-2.6, 2.4), (3.4, 5.3)))
    cooler = soft_box(Vec(1.4, 0.24, 2.4), 0.08, STRIPE).without_side(DOWN).moved(Vec(0, 2.98, 1.2))
    return (bus_marks() + band).paired() + leaves + cooler


def wheel() -> Mesh:
    """Of radius 1, and facing +x."""
    sides = 12
    tyre = lathe([(1, -0.7), (1, -0.06), (0.64, 0)], sides, TYRE).smoothed(crease=50)
    slot = polygon([Vec(0, 0.02, 0.2), Vec(-0.15, 0.02, 0.54), Vec(0.15, 0.02, 0.54)], WELL)
    return (tyre + disc(0.64, sides, HUBCAP) + slot.repeated(5)).moved(UP * 0.34).aimed(RIGHT)


def taxi_sign() -> Mesh:
    sign = capped([rectangle(0.26, 0.1, 0), rectangle(0.21, 0.05, 0.17)], SIGN).without_side(DOWN)
    return sign.moved(UP * SALOON.height + BACK * 0.3)


def versions(name: str, design: Design, trim: Mesh, marks: Mesh) -> list[Part]:
    near = arched_hull(design) + cabin(design, 0) + fittings(design).paired() + trim
    return [Part(name, near, 750),
            Part(f"{name}_middle", middle_body(design, face(design) + marks), 250),
            Part(f"{name}_far", far_body(design), 60),
            Part(f"{name}_cockpit", cockpit(design), 800)]


def parts() -> list[Part]:
    return [*versions("saloon", SALOON, saloon_trim(), Mesh()),
            *versions("van", VAN, van_trim(), Mesh()),
            *versions("bus", BUS, bus_trim(), bus_marks()),
            *rocket.parts(),
            Part("plain_wheel", wheel(), 64),
            Part("taxi_sign", taxi_sign(), 10),
            Part("indicator", ellipsoid(Vec(0.11, 0.07, 0.11), 6, 2, PAINT), 12),
            Part("shard", lathe([(0, -0.02), (0.12, 0), (0, 0.03)], 3, PAINT), 6)]

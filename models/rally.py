"""The rally car: a hatchback on long springs, with a wing and spot lamps, 4 m by 1.9 m."""

import math

from coachwork import CabinRow, Coachwork, Station
from distant_car import body_parts
from fittings import (AMBER, DEEP_TAIL_LENS, HEAD_LENS, INK, PAINT, PIANO_BLACK, REVERSE_LENS,
                      STEEL,
                      STRIPE, TRIM, TYRE, WELL, badge, bumper, door_mirror, exhaust, lettering,
                      number_plate, round_lamp, seat, spoked_cap, tyre, wheel_parts)
from mesh import Finish, Mesh, Part, join
from shapes import box, decal, plaque, polygon, sheet, soft_box
from vector import AHEAD, BACK, DOWN, UP, Vec, rgb

LIVERY = Finish("gloss", rgb(0xFFD028))
GOLD = Finish("gloss", rgb(0xE8B838))
FLAP = Finish("matte", rgb(0xD83028))

CAR = Coachwork(
    stations=[Station(-1.92, 0.75, 0.9, 0.89, 0.45), Station(-1.83, 0.82, 0.955, 0.95, 0.41),
              Station(-1.6, 0.86, 1.015, 1.02, 0.38), Station(-1.25, 0.87, 1.065, 1.06, 0.36),
              Station(-0.75, 0.85, 1.09, 1.07, 0.35), Station(-0.3, 0.83, 1.09, 1.07, 0.35),
              Station(0.3, 0.83, 1.09, 1.07, 0.35), Station(0.75, 0.855, 1.1, 1.09, 0.36),
              Station(1.25, 0.87, 1.11, 1.11, 0.44), Station(1.72, 0.83, 1.11, 1.1, 0.6),
              Station(1.83, 0.8, 1.11, 1.09, 0.6), Station(1.9, 0.76, 1.1, 1.08, 0.6)],
    flank=[(0, 0.04, 0.06), (0.12, 0.015, 0.02), (0.45, 0, 0), (0.8, 0.005, 0.01),
           (0.96, 0.05, 0.02)],
    corner_sweep=0.07, axles=(-1.25, 1.25), half_track=0.82, wheel_radius=0.39, arch_radius=0.51,
    flare=0.085, stripe=LIVERY, stripe_edges=(0.3, 0.19),
    cabin_rows=[CabinRow(-0.98, 1.065, 0.64, 0.7, 0.16), CabinRow(-0.7, 1.3, 0.6, 0.74, 0.12),
                CabinRow(-0.42, 1.51, 0.57, 0.75, 0.07), CabinRow(-0.22, 1.565, 0.56, 0.75, 0.04),
                CabinRow(0.35, 1.58, 0.56, 0.75, 0), CabinRow(1.0, 1.555, 0.56, 0.76, 0),
                CabinRow(1.25, 1.51, 0.55, 0.75, -0.02), CabinRow(1.6, 1.29, 0.56, 0.71, -0.04),
                CabinRow(1.88, 1.08, 0.56, 0.64, -0.06)],
    cabin_foot=1.03,
    windscreen=[(0, -0.92), (0, -0.45), (0.46, -0.4), (0.51, -0.44), (0.57, -0.76), (0.3, -0.89)],
    rear_window=[(0, 1.27), (0, 1.76), (0.44, 1.73), (0.5, 1.66), (0.49, 1.31), (0.44, 1.26)],
    side_windows=[[(-0.68, 1.125), (-0.34, 1.4), (-0.18, 1.44), (0.36, 1.45), (0.39, 1.13)],
                  [(0.47, 1.135), (0.44, 1.45), (0.98, 1.43), (1.26, 1.25), (1.2, 1.16)]],
    head_lamp=Vec(0.56, 0.8, -1.89), tail_lamp=Vec(0.56, 0.94, 1.89))


def nose(hull: Mesh) -> Mesh:
    front = hull.where(lambda face: face.centre.z < -1.8)

    def patch(inner: float, outer: float, finish: Finish) -> Mesh:
        return decal(front, [Vec(inner, 0.73), Vec(inner, 0.85), Vec(outer, 0.85),
                             Vec(outer, 0.73)], finish)

    pod = soft_box(Vec(0.26, 0.2, 0.24), 0.06, PAINT).without_side(DOWN)
    spots = join((pod + round_lamp(0.078, HEAD_LENS, PIANO_BLACK).aimed(AHEAD).moved(AHEAD * 0.135))
                 .moved(Vec(x, 1.0, z)) for x, z in ((0.125, -1.8), (0.375, -1.76)))
    vent = decal(hull, [Vec(0.34, 0, -1.45), Vec(0.34, 0, -1.2), Vec(0.55, 0, -1.2),
                        Vec(0.55, 0, -1.45)], WELL)
    lamps = patch(0.39, 0.64, HEAD_LENS) + patch(0.65, 0.73, AMBER)
    return patch(0, 0.36, WELL) + lamps + spots + vent


def tail(hull: Mesh) -> Mesh:
    panel = [Vec(0, 0.84), Vec(0.71, 0.84), Vec(0.71, 1.03), Vec(0, 1.03)]
    lamps = join(round_lamp(0.075, lens, PIANO_BLACK).aimed(BACK).moved(CAR.swept(x, 0.935, 1.912))
                 for x, lens in ((0.6, DEEP_TAIL_LENS), (0.42, DEEP_TAIL_LENS)))
    reverse = plaque(0.08, 0.08, 0.02, REVERSE_LENS).aimed(BACK).moved(Vec(0.26, 0.935, 1.91))
    return decal(hull.where(lambda face: face.centre.z > 1.82), panel,
                 PIANO_BLACK) + lamps + reverse


def wing() -> Mesh:
    blade = [[Vec(x, y, z) for x in (0, 0.7)] for y, z in ((1.67, 1.82), (1.6, 1.6), (1.585, 1.42))]
    plate = polygon([Vec(0.7, y, z) for y,
                     z in ((1.2, 1.62), (1.25, 1.4), (1.61, 1.38), (1.72, 1.86))],
                    PAINT)
    return (sheet(blade, LIVERY).smoothed() + plate).two_sided().paired()


def door(hull: Mesh) -> Mesh:
    """Both sides, since the number must not be mirrored."""
    roundel = [Vec(0, 0.76 + 0.22 * math.sin(turn), -0.15 - 0.22 * math.cos(turn))
               for turn in (math.tau * step / 12 for step in range(12))]
    flash = [Vec(0, y, z) for y, z in ((0.46, -0.66), (0.52, -0.66), (0.66, 0.66), (0.46, 0.66))]
    number = lettering("7", 0.24, INK).turned(UP, 90).moved(Vec(0.848, 0.76, -0.15))
    half = (decal(hull, flash, LIVERY, lift=0.004) + decal(hull, roundel, STRIPE)
            + door_mirror(Vec(0.86, 1.19, -0.5), LIVERY))
    return half.paired() + number + number.moved(BACK * 0.15).turned(UP, 180).moved(AHEAD * 0.15)


def underside() -> Mesh:
    """Mud flaps, and the floor that its height leaves in view."""
    flaps = join(polygon([Vec(x, y, axle + 0.5 + lean) for x, y, lean in (
        (0.7, 0.3, 0.05), (0.95, 0.3, 0.05), (0.93, top, 0), (0.7, top, 0))], FLAP).two_sided()
        for axle, top in ((-1.25, 0.5), (1.25, 0.64)))
    floor = box(Vec(1.1, 0.3, 3.3), TRIM).without_side(UP).moved(UP * 0.5)
    return (flaps + exhaust(0.06, Vec(0.36, 0.49, 1.96))).paired() + floor


def body() -> Mesh:
    hull = CAR.hull()
    half = (CAR.panels(hull) + nose(hull) + tail(hull) + seat(Vec(0.34, 1.29, 0.1), FLAP)
            + CAR.shut_lines(hull, ((-0.7, -0.7), (0.36, 0.42))))
    scoop = soft_box(Vec(0.34, 0.1, 0.4), 0.04, PAINT).without_side(DOWN).refinished(
        lambda face: face.normal.z < -0.95, WELL).moved(Vec(0, 1.59, 0))
    return (half.paired() + door(hull) + wing() + scoop + underside()
            + badge().moved(Vec(0, 0.9, 1.912)))


def bumpers() -> tuple[Mesh, Mesh]:
    profile = [(-0.02, 0.0), (0.08, 0.04), (0.08, 0.17), (0, 0.22)]
    front = bumper(-1.9, 0.8, 0.07, [(reach, y + 0.48) for reach, y in profile], TRIM)
    guard = polygon([Vec(-0.4, 0.52, -1.99), Vec(0.4, 0.52, -1.99), Vec(0.36, 0.3, -1.7),
                     Vec(-0.36, 0.3, -1.7)], STEEL).two_sided()
    rear = bumper(1.89, 0.76, 0.06, [(reach, y + 0.58) for reach, y in profile], TRIM)
    return front + guard, rear + number_plate(Vec(0, 0.685, 1.982))


def wheel() -> Mesh:
    """Blocks of tread stand out round its shoulders."""
    block = sheet([[Vec(x, y, reach) for x in (-0.035, 0.035)]
                   for y, reach in ((-0.13, 0.392), (0.15, 0.392), (0.155, 0.33))], TYRE)
    return tyre(0.375, 0.235, 0.15, 14) + block.repeated(14)


def parts() -> list[Part]:
    return [*body_parts("rally", CAR, body(), bumpers(), wing()),
            *wheel_parts("rally", wheel(), spoked_cap(0.235, 0.15, 8, 0.016, GOLD))]

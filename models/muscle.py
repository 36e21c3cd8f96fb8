"""The muscle car: a long, square fastback with a supercharger, 4.8 m by 2 m."""

from coachwork import CabinRow, Coachwork, Station
from distant_car import body_parts
from fittings import (AMBER, CHROME, DEEP_TAIL_LENS, HEAD_LENS, PAINT, PIANO_BLACK, REVERSE_LENS,
                      STEEL, STRIPE, TRIM, WELL, badge, bumper, door_handle, door_mirror, exhaust,
                      number_plate, round_lamp, seat, spoked_cap, tyre, wheel_parts)
from mesh import Finish, Mesh, Part, join
from shapes import box, decal, disc, lathe, plaque, polygon, sheet, soft_box, tube
from vector import AHEAD, BACK, DOWN, UP, Vec, rgb

BUTTERFLY = Finish("gloss", rgb(0xD82820))

CAR = Coachwork(
    stations=[Station(-2.34, 0.89, 0.84, 0.835, 0.4), Station(-2.24, 0.925, 0.875, 0.87, 0.3),
              Station(-2.0, 0.95, 0.9, 0.895, 0.23), Station(-1.5, 0.965, 0.935, 0.93, 0.2),
              Station(-0.95, 0.955, 0.95, 0.935, 0.2), Station(-0.4, 0.925, 0.95, 0.925, 0.2),
              Station(0.25, 0.915, 0.95, 0.925, 0.2), Station(0.85, 0.955, 0.97, 0.985, 0.21),
              Station(1.4, 0.975, 1.0, 1.03, 0.34), Station(1.88, 0.93, 1.0, 1.01, 0.56),
              Station(2.15, 0.88, 0.99, 0.99, 0.57), Station(2.34, 0.84, 0.98, 0.975, 0.58)],
    flank=[(0, 0.06, 0.1), (0.12, 0.03, 0.06), (0.5, 0.004, 0.03), (0.8, 0, 0.01),
           (0.97, 0.05, 0)],
    corner_sweep=0.04, axles=(-1.5, 1.4), half_track=0.86, wheel_radius=0.38, arch_radius=0.45,
    flare=0.03, stripe=PIANO_BLACK, stripe_edges=(0.36, 0.05),
    cabin_rows=[CabinRow(-0.66, 0.935, 0.7, 0.76, 0.14), CabinRow(-0.4, 1.14, 0.66, 0.8, 0.1),
                CabinRow(-0.15, 1.32, 0.62, 0.8, 0.06), CabinRow(0.02, 1.37, 0.61, 0.8, 0.03),
                CabinRow(0.4, 1.385, 0.61, 0.8, 0), CabinRow(0.8, 1.36, 0.6, 0.8, 0),
                CabinRow(1.25, 1.24, 0.6, 0.79, 0), CabinRow(1.7, 1.1, 0.59, 0.74, 0),
                CabinRow(2.1, 0.97, 0.57, 0.64, 0)],
    cabin_foot=0.9,
    windscreen=[(0, -0.61), (0, -0.17), (0.5, -0.13), (0.55, -0.17), (0.62, -0.46), (0.35, -0.58)],
    rear_window=[(0, 0.8), (0, 1.68), (0.44, 1.68), (0.51, 1.6), (0.53, 0.87), (0.48, 0.8)],
    side_windows=[[(-0.42, 0.98), (-0.08, 1.22), (0.08, 1.255), (0.6, 1.255), (0.62, 0.99)],
                  [(0.66, 0.995), (0.64, 1.255), (0.82, 1.235), (1.12, 1.12), (1.0, 1.04)]],
    head_lamp=Vec(0.66, 0.69, -2.32), tail_lamp=Vec(0.56, 0.82, 2.34))


def nose(hull: Mesh) -> Mesh:
    """Four lamps in a grille that runs the whole width."""
    mouth = [Vec(0, 0.575), Vec(0, 0.8), Vec(0.8, 0.795), Vec(0.84, 0.69), Vec(0.8, 0.575)]
    grille = decal(hull.where(lambda face: face.centre.z < -2.2), mouth, WELL)
    bars = join(sheet([[CAR.swept(x, y + rise, -2.345) for x in (0.36, 0)] for rise in (0, 0.012)],
                      CHROME) for y in (0.62, 0.68, 0.74))
    lamps = join(round_lamp(0.08, HEAD_LENS).aimed(AHEAD).moved(CAR.swept(x, 0.69, -2.35))
                 for x in (0.5, 0.705))
    return grille + bars + lamps


def supercharger() -> Mesh:
    """It stands through the bonnet, with three butterflies in its scoop."""
    case = soft_box(Vec(0.42, 0.16, 0.56), 0.04, STEEL).without_side(DOWN).moved(UP * 0.04)
    scoop = soft_box(Vec(0.46, 0.13, 0.42), 0.055, CHROME).moved(Vec(0, 0.18, -0.05))
    valves = join(disc(0.05, 8, BUTTERFLY).aimed(AHEAD).moved(Vec(x, 0.18, -0.263))
                  for x in (-0.125, 0, 0.125))
    return (case + scoop + valves).moved(Vec(0, 0.94, -1.35))


def tail(hull: Mesh) -> Mesh:
    panel = [Vec(0, 0.72), Vec(0.79, 0.72), Vec(0.79, 0.93), Vec(0, 0.93)]
    lamps = join((plaque(0.15, 0.17, 0.02, CHROME)
                  + plaque(0.122, 0.142, 0.015, DEEP_TAIL_LENS).moved(UP * 0.005))
                 .aimed(BACK).moved(CAR.swept(x, 0.825, 2.358)) for x in (0.36, 0.525, 0.69))
    reverse = plaque(0.07, 0.142, 0.015, REVERSE_LENS).aimed(BACK).moved(Vec(0.225, 0.825, 2.355))
    valance = polygon([Vec(0, 0.33, 2.0), Vec(0.58, 0.33, 2.0), Vec(0.64, 0.6, 2.24),
                       Vec(0, 0.6, 2.24)], TRIM)
    return (decal(hull.where(lambda face: face.centre.z > 2.22), panel, PIANO_BLACK) + lamps
            + reverse + valance + exhaust(0.062, Vec(0.5, 0.42, 2.37))
            + exhaust(0.062, Vec(0.36, 0.42, 2.37)))


def ducktail() -> Mesh:
    rows = [[Vec(x, y - 0.09 * min(x, 0.5) ** 2, z) for x in (0, 0.5, 0.8)]
            for y, z in ((0.98, 2.33), (1.11, 2.39), (1.115, 2.35), (0.995, 2.1))]
    return (sheet(rows, PIANO_BLACK) + polygon([row[-1] for row in rows][::-1], PAINT)).paired()


def side_pipe() -> Mesh:
    path = [(Vec(0.86, 0.27, -1.0), 0.045), (Vec(0.955, 0.24, -0.85), 0.055),
            (Vec(0.955, 0.24, 0.7), 0.055), (Vec(0.99, 0.24, 0.84), 0.06)]
    return tube(path, 6, CHROME, UP).smoothed()


def body() -> Mesh:
    hull = CAR.hull()
    door = (CAR.shut_lines(hull, ((-0.62, -0.6), (0.55, 0.65)))
            + door_handle(CAR.on_flank(0.8, 0.47, 0)) + door_mirror(Vec(0.91, 1.04, -0.28), CHROME))
    vents = join(decal(hull, [Vec(0, 0.55, z), Vec(0, 0.74, z + 0.03), Vec(0, 0.74, z + 0.065),
                              Vec(0, 0.55, z + 0.035)], WELL) for z in (-0.93, -0.85, -0.77))
    half = (CAR.panels(hull) + nose(hull) + tail(hull) + door + vents + side_pipe()
            + seat(Vec(0.36, 1.13, 0.35), STRIPE))
    return half.paired() + supercharger() + ducktail() + badge().moved(Vec(0, 0.79, 2.355))


def bumpers() -> tuple[Mesh, Mesh]:
    front = bumper(-2.32, 0.91, 0.05, [(0, 0.45), (0.075, 0.48), (0.075, 0.54), (0, 0.57)], CHROME)
    chin = bumper(-2.2, 0.84, 0.06, [(0.14, 0.2), (0.02, 0.44)], TRIM)
    blinker = box(Vec(0.16, 0.05, 0.04), AMBER).moved(Vec(0.62, 0.41, -2.26)).paired()
    rear = bumper(2.31, 0.82, 0.04, [(0, 0.57), (0.08, 0.6), (0.08, 0.67), (0, 0.7)], CHROME)
    return front + chin + blinker, rear + number_plate(Vec(0, 0.6, 2.402))


def hubcap() -> Mesh:
    lip = lathe([(0.25, 0.166), (0.232, 0.172), (0.2, 0.15)], 14, CHROME).smoothed()
    return lip + spoked_cap(0.225, 0.172, 5, 0.036, CHROME).where(
        lambda face: face.material != "metal" or face.centre.x ** 2 + face.centre.z ** 2 < 0.035)


def parts() -> list[Part]:
    blower = box(Vec(0.44, 0.26, 0.5), CHROME).without_side(DOWN).moved(Vec(0, 1.05, -1.37))
    return [*body_parts("muscle", CAR, body(), bumpers(), blower + ducktail()),
            *wheel_parts("muscle", tyre(0.38, 0.245, 0.178, 18), hubcap())]

"""The coupe: a rounded sports car, 4.4 m by 1.9 m."""

from coachwork import CabinRow, Coachwork, Station
from distant_car import body_parts
from fittings import (ALLOY, AMBER, CHROME, DEEP_TAIL_LENS, HEAD_LENS, PAINT, PIANO_BLACK,
                      REVERSE_LENS, STRIPE, TAIL_LENS, TRIM, WELL, badge, bumper, door_handle,
                      door_mirror, exhaust, number_plate, round_lamp, seat, spoked_cap, tyre,
                      wheel_parts, wrapped_round)
from mesh import Finish, Mesh, Part
from shapes import circle, decal, disc, loft, plaque, sheet
from vector import AHEAD, BACK, Vec, rgb

FIN = Finish("matte", rgb(0x484B54))

# Its tail is narrow and high, so that the rear tyres show from behind.
CAR = Coachwork(
    stations=[Station(-2.17, 0.720, 0.585, 0.570, 0.19), Station(-2.09, 0.810, 0.665, 0.675, 0.18),
              Station(-1.95, 0.880, 0.735, 0.790, 0.17), Station(-1.77, 0.918, 0.790, 0.870, 0.17),
              Station(-1.35, 0.935, 0.865, 0.930, 0.17), Station(-0.92, 0.915, 0.900, 0.905, 0.17),
              Station(-0.45, 0.872, 0.900, 0.870, 0.17), Station(0.05, 0.860, 0.900, 0.865, 0.17),
              Station(0.52, 0.882, 0.910, 0.900, 0.17), Station(0.92, 0.922, 0.930, 0.955, 0.17),
              Station(1.35, 0.930, 0.950, 0.985, 0.30), Station(1.77, 0.870, 0.935, 0.945, 0.54),
              Station(1.95, 0.830, 0.930, 0.915, 0.54), Station(2.07, 0.800, 0.975, 0.925, 0.53),
              Station(2.14, 0.770, 1.015, 0.935, 0.52)],
    flank=[(0, 0.06, 0.07), (0.11, 0.028, 0.02), (0.42, 0, 0), (0.78, 0.012, 0.02),
           (0.94, 0.07, 0.012)],
    corner_sweep=0.1, axles=(-1.35, 1.35), half_track=0.85, wheel_radius=0.36, arch_radius=0.425,
    flare=0.03, stripe=STRIPE, stripe_edges=(0.235, 0.045),
    cabin_rows=[CabinRow(-0.93, 0.885, 0.640, 0.700, 0.22),
                CabinRow(-0.62, 1.105, 0.6, 0.745, 0.17),
                CabinRow(-0.33, 1.268, 0.555, 0.750, 0.11),
                CabinRow(-0.1, 1.322, 0.545, 0.745, 0.05),
                CabinRow(0.28, 1.335, 0.545, 0.745, 0), CabinRow(0.68, 1.295, 0.54, 0.75, -0.02),
                CabinRow(1.08, 1.19, 0.53, 0.73, -0.05), CabinRow(1.48, 1.045, 0.515, 0.66, -0.09),
                CabinRow(1.82, 0.92, 0.47, 0.52, -0.13)],
    cabin_foot=0.84,
    windscreen=[(0, -0.87), (0, -0.36), (0.44, -0.29), (0.49, -0.33), (0.56, -0.66), (0.3, -0.83)],
    rear_window=[(0, 0.6), (0, 1.5), (0.36, 1.45), (0.44, 1.33), (0.48, 0.68), (0.42, 0.6)],
    side_windows=[[(-0.6, 0.925), (-0.22, 1.165), (-0.03, 1.205), (0.38, 1.212), (0.43, 0.935)],
                  [(0.49, 0.94), (0.44, 1.208), (0.68, 1.175), (1.03, 1.06), (0.93, 0.985)]],
    head_lamp=Vec(0.6, 0.675, -2.095), tail_lamp=Vec(0.5, 0.775, 2.14))


def head_lamp() -> Mesh:
    """A round lamp in a pod that climbs back into the crest of the wing."""
    root = [point + Vec(0.075, 0, 0.085) for point in circle(0.125, -0.42, 10)]
    pod = loft([root, circle(0.137, -0.03, 10)], PAINT).smoothed()
    return (pod + round_lamp(0.112, HEAD_LENS)).aimed(AHEAD).moved(CAR.head_lamp)


def nose(hull: Mesh) -> Mesh:
    smile = [Vec(0, 0.285), Vec(0, 0.48), Vec(0.41, 0.495), Vec(0.43, 0.44), Vec(0.30, 0.31)]
    grille = decal(hull.where(lambda face: face.centre.z < -2), smile, WELL)
    bar = sheet([[CAR.swept(x, y, -2.185) for x in (0.40, 0.2, 0)] for y in (0.395, 0.418)], CHROME)
    blinker = disc(0.045, 8, AMBER).aimed(Vec(0.2, 0, -1)).moved(CAR.swept(0.57, 0.41, -2.18))
    return grille + bar + blinker + head_lamp()


def tail_lamp(x: float) -> Mesh:
    """The lens deepens from orange to red at its edge, so that it seems lit from within."""
    lamp = round_lamp(0.082, TAIL_LENS, sides=12).tinted(
        lambda corner: Vec(0.8, 0.2, 0.3) if corner.colour == TAIL_LENS.colour
        and corner.position.y < 0.02 else 1)
    return lamp.aimed(Vec(0.3 * x, 0, 1)).moved(CAR.swept(x, 0.785, 2.152))


def tail(hull: Mesh) -> Mesh:
    panel = [Vec(0, 0.67), Vec(0.67, 0.67), Vec(0.725, 0.72), Vec(0.725, 0.84), Vec(0.67, 0.895),
             Vec(0, 0.91)]
    high_brake = plaque(0.2, 0.024, 0, DEEP_TAIL_LENS).aimed(BACK).moved(Vec(0.1, 0.96, 2.146))
    return (decal(hull.where(lambda face: face.centre.z > 2), panel, PIANO_BLACK) + high_brake
            + tail_lamp(0.605) + tail_lamp(0.39) + exhaust(0.066, Vec(0.36, 0.38, 2.19)))


def diffuser() -> Mesh:
    plan = [(Vec(0, 0, 2.0), BACK), (Vec(0.44, 0, 1.97), Vec(0.6, 0, 1)),
            (Vec(0.5, 0, 1.7), Vec(0.5, 0, 0))]
    fin = sheet([[Vec(-0.025, y, root), Vec(0, y, edge), Vec(0.025, y, root)]
                 for y, root, edge in ((0.27, 1.98, 2.1), (0.48, 2.1, 2.14))], FIN)
    return wrapped_round(plan, [(0, 0.26), (0.14, 0.55)],
                         TRIM) + fin + fin.moved(Vec(0.18)).paired()


def body() -> Mesh:
    hull = CAR.hull()
    door = CAR.shut_lines(hull, ((-0.68, -0.68), (0.3, 0.47))) + door_handle(
        CAR.on_flank(0.73, 0.28, 0)) + door_mirror(Vec(0.855, 0.985, -0.4))
    half = CAR.panels(hull) + nose(hull) + tail(hull) + door + seat(Vec(0.33, 1.08, 0.2))
    return half.paired() + diffuser() + badge().moved(Vec(0, 0.75, 2.15))


def bumpers() -> tuple[Mesh, Mesh]:
    splitter = bumper(-2.13, 0.78, 0.09, [(0.04, 0.16), (0.07, 0.195), (-0.02, 0.27)], TRIM)
    rear = bumper(2.12, 0.74, 0.07, [(-0.03, 0.46), (0.068, 0.49), (0.068, 0.615), (0, 0.66)],
                  PAINT)
    reverse = plaque(0.16, 0.058, 0.018, REVERSE_LENS).turned(BACK, -9).aimed(BACK)
    return splitter, (rear.dimmed(0.8, 0.45, 0.65) + number_plate(Vec(0, 0.553, 2.2))
                      + reverse.moved(Vec(0.5, 0.555, 2.16)).paired())


def parts() -> list[Part]:
    return [*body_parts("coupe", CAR, body(), bumpers()),
            *wheel_parts("coupe", tyre(0.36, 0.255, 0.155, 18),
                         spoked_cap(0.255, 0.155, 5, 0.03, ALLOY))]

"""The bicycle and the motorcycle, without their riders.

Frames and forks are in the vehicle's own space, and wheels and cranks about their axles. The axles,
steering heads, grips and pedals are repeated in src/view/vehicles/posture.c and
src/vehicle/vehicles.c.
"""

import math
from itertools import pairwise

from cockpit import DIAL
from fittings import (AMBER, CHROME, DEEP_TAIL_LENS, HEAD_LENS, PAINT, PIANO_BLACK, PLATE, STEEL,
                      TRIM, TYRE, round_lamp)
from mesh import Finish, Mesh, Part, join
from people import SKIN, hand
from shapes import ball, box, capped, disc, lathe, rectangle, soft_box
from vector import AHEAD, BACK, RIGHT, UP, Vec, rgb

SPOKE = Finish("matte", rgb(0xC4C8D0))
SLEEVE = Finish("paint", rgb(0xE0E0E0))

BICYCLE_EYE, BICYCLE_GRIP = Vec(0, 1.62, 0), Vec(0.26, 1.05, -0.26)
MOTORCYCLE_EYE, MOTORCYCLE_GRIP = Vec(0, 1.47, -0.1), Vec(0.33, 1.02, -0.36)


def rod(radius: float, finish: Finish, *points: Vec, sides: int = 6) -> Mesh:
    """Straight lengths with closed ends, from point to point."""
    def length(start: Vec, end: Vec) -> Mesh:
        run = end - start
        profile = [(0, -radius / 2), (radius, 0), (radius, run.length()),
                   (0, run.length() + radius / 2)]
        return lathe(profile, sides, finish).smoothed().aimed(run).moved(start)

    return join(length(start, end) for start, end in pairwise(points))


def ring(radius: float, depth: float, half_width: float, sides: int, finish: Finish) -> Mesh:
    """Lying flat, and reaching `depth` in from its radius."""
    turns = [math.tau * step / 4 for step in range(5)]
    return lathe([(radius - depth / 2 * (1 - math.cos(turn)), half_width * math.sin(turn))
                  for turn in turns], sides, finish).smoothed()


def spokes(count: int, radius: float, reach: float, finish: Finish) -> Mesh:
    spoke = lathe([(radius, 0), (radius, reach)], 3, finish).smoothed()
    return spoke.aimed(BACK).repeated(count)


def shell(sections: list[tuple[float, float, float, float]], finish: Finish) -> Mesh:
    """Through (z, half width, bottom, top), from front to back."""
    def section(z: float, half_width: float, bottom: float, top: float) -> list[Vec]:
        half_height = (top - bottom) / 2
        outline = rectangle(half_width, half_height, 0, 0.55 * min(half_width, half_height))
        return [Vec(point.x, bottom + half_height - point.z, z) for point in outline]

    return capped([section(*row) for row in sections], finish).smoothed(crease=60)


def arms(grip: Vec, glove: Finish) -> Mesh:
    """As their owner sees them."""
    sleeve = rod(0.036, SLEEVE, grip + Vec(0.012, -0.004, 0.075), grip + Vec(0.08, -0.03, 0.5),
                 sides=10)
    return (hand(10).finished(glove).aimed(BACK).moved(grip + BACK * 0.01) + sleeve).paired()


# ---- The bicycle

def bicycle_wheel() -> Mesh:
    reflector = box(Vec(0.08, 0.014, 0.025), AMBER).moved(BACK * 0.2)
    return (ring(0.34, 0.05, 0.026, 20, TYRE) + ring(0.3, 0.028, 0.014, 20, CHROME)
            + spokes(10, 0.004, 0.28, SPOKE) + reflector
            + rod(0.025, STEEL, UP * -0.04, UP * 0.04)).aimed(RIGHT)


def bicycle_frame() -> Mesh:
    bracket, cluster, axle = Vec(0, 0.28, 0.12), Vec(0, 0.76, 0.26), Vec(0.055, 0.34, 0.54)
    tubes = (rod(0.022, PAINT, Vec(0, 0.83, -0.34), cluster, bracket, Vec(0, 0.75, -0.365))
             + rod(0.027, PAINT, Vec(0, 0.72, -0.375), Vec(0, 0.87, -0.327))
             + rod(0.013, PAINT, cluster, axle, bracket, sides=4).paired())
    saddle = shell([(0.16, 0.02, 0.87, 0.9), (0.3, 0.05, 0.86, 0.9), (0.4, 0.085, 0.86, 0.915)],
                   TRIM) + rod(0.014, CHROME, cluster, Vec(0, 0.88, 0.3))
    chain = join(rod(0.006, STEEL, Vec(0.05, 0.28 + y, 0.12), Vec(0.05, 0.34 + y / 2, 0.54),
                     sides=3) for y in (-0.09, 0.09))
    lamp = soft_box(Vec(0.05, 0.06, 0.03), 0.01, DEEP_TAIL_LENS).moved(Vec(0, 0.81, 0.33))
    return tubes + saddle + chain + lamp


def bicycle_bars() -> Mesh:
    clamp = Vec(0, 1.02, -0.35)
    half = (rod(0.012, CHROME, clamp, Vec(0.13, 1.045, -0.335), BICYCLE_GRIP)
            + rod(0.018, TRIM, Vec(0.21, 1.048, -0.289), Vec(0.295, 1.05, -0.24))
            + rod(0.006, STEEL, Vec(0.17, 1.045, -0.32), Vec(0.2, 1.035, -0.36),
                  Vec(0.29, 1.03, -0.32), sides=4))
    lamp = rod(0.024, TRIM, Vec(0, 0.985, -0.37), Vec(0, 0.985, -0.41)) + round_lamp(
        0.022, HEAD_LENS, sides=6).aimed(AHEAD).moved(Vec(0, 0.985, -0.425))
    bell = ball(0.024, 8, 4, CHROME).moved(Vec(-0.12, 1.068, -0.337))
    stem = rod(0.016, STEEL, Vec(0, 0.86, -0.33), Vec(0, 0.99, -0.29), clamp)
    return half.paired() + lamp + bell + stem


def bicycle_fork() -> Mesh:
    blade = rod(0.015, PAINT, Vec(0, 0.74, -0.37), Vec(0.05, 0.68, -0.39), Vec(0.05, 0.34, -0.54),
                sides=5)
    return blade.paired() + bicycle_bars()


def bicycle_cranks() -> Mesh:
    """The right pedal is at the top."""
    crank = (rod(0.012, CHROME, Vec(0.07), Vec(0.08, 0.17), sides=4)
             + rod(0.018, TRIM, Vec(0.09, 0.17), Vec(0.17, 0.17), sides=4))
    chainring = disc(0.095, 10, STEEL).two_sided().aimed(RIGHT).moved(RIGHT * 0.05)
    return crank + crank.turned(BACK, 180) + chainring


def bicycle_cockpit() -> Mesh:
    """Raised and moved forward, since the true bars lie far below a picture of the road."""
    return (bicycle_bars() + arms(BICYCLE_GRIP, SKIN)).moved(
        BICYCLE_EYE + Vec(0, -0.3, -0.62) - BICYCLE_GRIP * Vec(0, 1, 1))


# ---- The motorcycle

def motorcycle_wheel() -> Mesh:
    brake = lathe([(0, -0.035), (0.13, -0.03), (0.13, 0.03), (0, 0.035)], 10, SPOKE)
    return (ring(0.31, 0.13, 0.08, 18, TYRE) + ring(0.215, 0.04, 0.05, 18, CHROME)
            + spokes(5, 0.02, 0.19, STEEL) + brake).aimed(RIGHT)


def motorcycle_frame() -> Mesh:
    tank = shell([(-0.42, 0.07, 0.76, 0.92), (-0.26, 0.17, 0.68, 0.99), (-0.08, 0.15, 0.68, 0.96),
                  (0.08, 0.1, 0.68, 0.82)], PAINT)
    tail = shell([(0.06, 0.11, 0.56, 0.74), (0.5, 0.14, 0.66, 0.78), (0.78, 0.12, 0.76, 0.9),
                  (0.98, 0.06, 0.85, 0.92)], PAINT)
    seat = shell([(0.04, 0.09, 0.72, 0.81), (0.36, 0.15, 0.72, 0.79), (0.5, 0.13, 0.76, 0.87),
                  (0.74, 0.09, 0.82, 0.91)], TRIM)
    engine = soft_box(Vec(0.34, 0.26, 0.52), 0.06, STEEL).moved(Vec(0, 0.34, -0.04)) + join(
        box(Vec(0.3, 0.022, 0.26), SPOKE).moved(Vec(0, y, -0.14)) for y in (0.5, 0.55, 0.6, 0.65))
    block = box(Vec(0.22, 0.26, 0.46), PIANO_BLACK).moved(Vec(0, 0.57, -0.04))
    pipe = (rod(0.026, CHROME, Vec(0.08, 0.56, -0.28), Vec(0.1, 0.4, -0.37), Vec(0.12, 0.2, -0.28),
                Vec(0.17, 0.22, 0.3))
            + rod(0.055, CHROME, Vec(0.17, 0.23, 0.32), Vec(0.2, 0.42, 0.88), sides=8))
    half = (rod(0.032, PIANO_BLACK, Vec(0.11, 0.38, 0.18), Vec(0.11, 0.31, 0.725), sides=4)
            + rod(0.022, AMBER, Vec(0.11, 0.35, 0.62), Vec(0.11, 0.7, 0.48), sides=5)
            + rod(0.022, PIANO_BLACK, Vec(0.03, 0.86, -0.46), Vec(0.12, 0.44, -0.3), sides=4)
            + rod(0.014, TRIM, Vec(0.15, 0.32, 0.2), Vec(0.28, 0.32, 0.2), sides=4)
            + rod(0.018, AMBER, Vec(0.08, 0.8, 0.98), Vec(0.16, 0.8, 0.98), sides=4))
    lamp = soft_box(Vec(0.13, 0.055, 0.05), 0.015, DEEP_TAIL_LENS).moved(Vec(0, 0.875, 0.99))
    plate = box(Vec(0.18, 0.15, 0.012), PLATE).turned(RIGHT, -20).moved(Vec(0, 0.75, 1.01))
    return tank + tail + seat + engine + block + pipe + half.paired() + lamp + plate


def motorcycle_bars() -> Mesh:
    mirror = lathe([(0, -1), (1, 0), (0.85, 0), (0, 0)], 12, [PIANO_BLACK, PIANO_BLACK, CHROME])
    mirror = mirror.scaled(Vec(0.058, 0.03, 0.038)).aimed(BACK)
    dial = (rod(0.048, PIANO_BLACK, Vec(0, -0.04), Vec(), sides=10)
            + disc(0.038, 10, DIAL).moved(UP * 0.026)).aimed(Vec(0, 0.8, 1))
    half = (rod(0.014, CHROME, Vec(0, 0.98, -0.43), Vec(0.14, 1.015, -0.42), MOTORCYCLE_GRIP)
            + rod(0.02, TRIM, Vec(0.26, 1.018, -0.382), Vec(0.38, 1.022, -0.344))
            + rod(0.007, TRIM, Vec(0.22, 1.02, -0.4), Vec(0.3, 1.14, -0.45), sides=4)
            + mirror.moved(Vec(0.33, 1.16, -0.44)) + dial.moved(Vec(0.055, 1.035, -0.48))
            + rod(0.018, AMBER, Vec(0.12, 0.86, -0.6), Vec(0.2, 0.86, -0.6), sides=4))
    cowl = shell([(-0.68, 0.085, 0.78, 0.95), (-0.6, 0.125, 0.75, 1.03), (-0.5, 0.13, 0.8, 1.0)],
                 PAINT)
    lamp = round_lamp(0.066, HEAD_LENS).aimed(AHEAD).moved(Vec(0, 0.865, -0.7))
    return half.paired() + cowl + lamp


def motorcycle_fork() -> Mesh:
    top, axle = Vec(0.1, 0.97, -0.43), Vec(0.1, 0.31, -0.725)
    leg = rod(0.022, CHROME, top, axle) + rod(0.03, PIANO_BLACK, top.towards(axle, 0.6), axle)
    guard = lathe([(0.31, -0.085), (0.345, -0.05), (0.345, 0.05), (0.31, 0.085)], 16, PAINT)
    guard = guard.smoothed().aimed(RIGHT).clipped(lambda point: 0.17 - point.y).two_sided()
    return leg.paired() + guard.moved(axle * Vec(0, 1, 1)) + motorcycle_bars()


def motorcycle_cockpit() -> Mesh:
    """Raised and moved forward, as the bicycle's is."""
    return (motorcycle_bars() + arms(MOTORCYCLE_GRIP, TRIM)).moved(
        MOTORCYCLE_EYE + Vec(0, -0.32, -0.58) - MOTORCYCLE_GRIP * Vec(0, 1, 1))


def parts() -> list[Part]:
    return [Part("bicycle_frame", bicycle_frame(), 340),
            Part("bicycle_fork", bicycle_fork(), 520),
            Part("bicycle_wheel", bicycle_wheel(), 430),
            Part("bicycle_cranks", bicycle_cranks(), 90),
            Part("bicycle_cockpit", bicycle_cockpit(), 640),
            Part("motorcycle_frame", motorcycle_frame(), 700),
            Part("motorcycle_fork", motorcycle_fork(), 720),
            Part("motorcycle_wheel", motorcycle_wheel(), 380),
            Part("motorcycle_cockpit", motorcycle_cockpit(), 800)]

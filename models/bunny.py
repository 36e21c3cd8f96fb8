"""A sitting rabbit, 1.7 m to the ear tips, in a footprint 1.1 m wide and 1.5 m long."""

import math
from dataclasses import replace

from clay import (Lump, blended_into, occluded, shrink_wrapped, smooth_union, surface_normal,
                  surface_point)
from mesh import Finish, Mesh, Part
from shapes import ball, disc, ellipsoid, lathe, loft, polygon, tube
from vector import AHEAD, BACK, RIGHT, UP, Vec, rgb

FUR = Finish("paint", rgb(0xFFFFFF))
WHITE_FUR = Finish("matte", rgb(0xFFFCF6))
PINK = Finish("matte", rgb(0xF7A6B2))
NOSE = Finish("gloss", rgb(0xEE7F94))
EYE = Finish("gloss", rgb(0x1E1416))
GLINT = Finish("glow", rgb(0xFFFFFF))
TURF = Finish("matte", rgb(0x9CCC58))
EARTH = Finish("matte", rgb(0xC89058))
PEBBLES = Finish("matte", rgb(0xF0E4CC))
DARKNESS = Finish("matte", rgb(0x1C120E))
PORCH_LIGHT = Finish("lamp", rgb(0xFFD890))

RUMP = Lump(Vec(0, 0.37, 0.13), Vec(0.38, 0.45, 0.44))
CHEST = Lump(Vec(0, 0.47, -0.16), Vec(0.31, 0.44, 0.32))
HAUNCH = Lump(Vec(0.33, 0.24, 0.15), Vec(0.22, 0.29, 0.32))
SKULL = Lump(Vec(0, 0.98, -0.33), Vec(0.285, 0.265, 0.30))
CHEEK = Lump(Vec(0.155, 0.875, -0.41), Vec(0.18, 0.145, 0.185))
SNOUT = Lump(Vec(0, 0.905, -0.55), Vec(0.135, 0.135, 0.16))
MUZZLE = Lump(Vec(0.058, 0.868, -0.665), Vec(0.085, 0.068, 0.075))
HIND_FOOT = Lump(Vec(0.39, 0.05, -0.14), Vec(0.135, 0.115, 0.30))
FRONT_PAW = Lump(Vec(0.135, 0.04, -0.45), Vec(0.108, 0.095, 0.15))
TAIL = Lump(Vec(0, 0.28, 0.59), Vec(0.175, 0.175, 0.16))
BIB = Lump(Vec(0, 0.58, -0.48), Vec(0.21, 0.34, 0.26))

TRUNK = smooth_union([RUMP, CHEST], fillet=0.16)
BODY = smooth_union([RUMP, CHEST, HAUNCH], fillet=0.05)
HEAD = smooth_union([SKULL, CHEEK, SNOUT], fillet=0.07)
WHOLE = smooth_union([RUMP, CHEST, HAUNCH, SKULL, CHEEK, HIND_FOOT, FRONT_PAW, TAIL], fillet=0.03)

# Points from which all of the body, and all of the head, can be seen.
BODY_CORE, HEAD_CORE = Vec(0, 0.36, 0.05), Vec(0, 0.92, -0.38)

GAZE = Vec(0.62, 0.16, -0.78)  # From the middle of the skull to the right eye.
EAR_ROOT = Vec(0.12, 1.147, -0.28)
EAR_OUTLINE = [(0.055, 0), (0.098, 0.14), (0.125, 0.3), (0.108, 0.44), (0.062, 0.545), (0, 0.58)]


def lump_mesh(lump: Lump, sides: int, bands: int, finish: Finish) -> Mesh:
    """With its poles fore and aft, where the lumps are most pointed."""
    radii = Vec(lump.radii.x, lump.radii.z, lump.radii.y)
    return ellipsoid(radii, sides, bands, finish).aimed(BACK).moved(lump.centre)


def on_ground(mesh: Mesh) -> Mesh:
    """Squashes flat whatever would sink in. Cutting it off would show a hole in mid hop."""
    return mesh.mapped(lambda corner: replace(
        corner, position=replace(corner.position, y=max(0.0, corner.position.y))))


def at_ear_root(ear: Mesh) -> Mesh:
    return ear.turned(UP, -28).aimed(Vec(0.27, 1, 0.16)).moved(EAR_ROOT)


def ear() -> Mesh:
    """Shaped like a spoon, with the hollow facing ahead."""
    section = [(0.55, 0.55), (1, -0.05), (0.6, -0.36), (0, -0.05), (-0.6, -0.36), (-1, -0.05),
               (-0.55, 0.55)]
    rings = [[Vec(x * width, height, z * width) for x, z in section]
             for width, height in EAR_OUTLINE]
    hollow = {point for ring in rings for point in ring[2:5]}
    spoon = loft(rings, FUR).smoothed()
    return at_ear_root(spoon.refinished(lambda face: hollow.issuperset(face.points), PINK))


def on_face(feature: Mesh, direction: Vec) -> Mesh:
    """Stands a feature, built facing +y, on the head."""
    point = surface_point(HEAD, SKULL.centre, direction)
    outward = surface_normal(HEAD, point)
    pitch = math.degrees(math.asin(outward.y))
    yaw = math.degrees(math.atan2(-outward.x, -outward.z))
    return feature.aimed(AHEAD).turned(RIGHT, pitch).turned(UP, yaw).moved(point)


def eye() -> Mesh:
    dome = lathe([(0.062, -0.012), (0.042, 0.010), (0, 0.018)], 10, EYE).smoothed()
    glint = disc(0.015, 6, GLINT).moved(Vec(-0.012, 0.021, 0.02))
    return on_face((dome + glint).scaled(Vec(1, 1, 1.2)), GAZE)


def muzzle() -> Mesh:
    nose = ellipsoid(Vec(0.05, 0.034, 0.036), 8, 4, NOSE).moved(Vec(0, 0.928, -0.714))
    tooth = polygon([Vec(0.028, 0.778, -0.675), Vec(0.002, 0.776, -0.68), Vec(0.002, 0.84, -0.695),
                     Vec(0.032, 0.84, -0.69)], WHITE_FUR)
    return nose + (lump_mesh(MUZZLE, 8, 5, WHITE_FUR).outside(HEAD) + tooth).paired()


def bunny() -> Mesh:
    body = shrink_wrapped(ball(1, 20, 12, FUR), TRUNK, BODY_CORE)
    head = shrink_wrapped(ball(1, 18, 12, FUR), HEAD, HEAD_CORE)
    foreleg = tube([(Vec(0.135, 0.04, -0.40), 0.08), (Vec(0.15, 0.27, -0.345), 0.10),
                    (Vec(0.15, 0.54, -0.22), 0.115)], 8, FUR).smoothed()
    haunch = ellipsoid(Vec(HAUNCH.radii.y, HAUNCH.radii.x, HAUNCH.radii.z), 14, 7, FUR)
    haunch = haunch.aimed(RIGHT).moved(HAUNCH.centre).outside(TRUNK)
    limbs = haunch + blended_into(foreleg, TRUNK, reach=0.07)
    limbs += lump_mesh(HIND_FOOT, 8, 6, FUR) + lump_mesh(FRONT_PAW, 8, 5, WHITE_FUR)
    tail = lump_mesh(TAIL, 12, 6, WHITE_FUR).outside(BODY)
    fur = body.outside(HEAD).inlaid(BIB, WHITE_FUR) + head.outside(BODY) + limbs.paired() + tail
    return occluded(on_ground(fur), WHOLE, 0.12, 0.3) + eye().paired() + muzzle()


def middle_bunny() -> Mesh:
    """It shares the near model's ears."""
    body = shrink_wrapped(ball(1, 12, 7, FUR), BODY, BODY_CORE)
    head = shrink_wrapped(ball(1, 10, 7, FUR), HEAD, HEAD_CORE)
    foreleg = tube([(Vec(0.135, 0.04, -0.40), 0.085), (Vec(0.15, 0.54, -0.22), 0.115)], 5, FUR)
    limbs = foreleg.smoothed() + lump_mesh(HIND_FOOT, 5, 4, FUR)
    limbs += lump_mesh(FRONT_PAW, 5, 3, WHITE_FUR)
    tail = lump_mesh(TAIL, 7, 4, WHITE_FUR).outside(BODY)
    fur = body.outside(HEAD).inlaid(BIB, WHITE_FUR) + head.outside(BODY) + limbs.paired() + tail
    nose = ellipsoid(Vec(0.06, 0.04, 0.04), 4, 2, NOSE).moved(Vec(0, 0.928, -0.714))
    pupil = on_face(lathe([(0.066, -0.006), (0, 0.018)], 7, EYE).smoothed(), GAZE)
    face = pupil + lump_mesh(MUZZLE, 5, 3, WHITE_FUR)
    return occluded(on_ground(fur), WHOLE, 0.12, 0.3) + face.paired() + nose


def far_bunny() -> Mesh:
    body = shrink_wrapped(ball(1, 10, 5, FUR), BODY, BODY_CORE)
    head = shrink_wrapped(ball(1, 6, 4, FUR).aimed(BACK), HEAD, HEAD_CORE)
    blade = lathe([(0.05, -0.05), (0.125, 0.34), (0, 0.58)], 3, FUR).smoothed()
    blade = blade.turned(UP, 180).scaled(Vec(1, 1, 0.6))
    ears = at_ear_root(blade.refinished(lambda face: face.normal.z < -0.7, PINK))
    foreleg = tube([(Vec(0.135, -0.03, -0.48), 0.12), (Vec(0.15, 0.5, -0.2), 0.1)], 3, FUR)
    foreleg = foreleg.smoothed()
    foot = lump_mesh(HIND_FOOT, 4, 3, FUR)
    pupil = on_face(disc(0.06, 5, EYE), GAZE)
    body = body.refinished(lambda face: face.centre.z < -0.35, WHITE_FUR)
    head = head.inlaid(lambda point: point.z + 0.65, WHITE_FUR)
    fur = body + head + lump_mesh(TAIL, 5, 3, WHITE_FUR) + (foreleg + foot).paired()
    return occluded(on_ground(fur), WHOLE, 0.12, 0.3) + (ears + pupil).paired()


def speck_bunny() -> Mesh:
    """For when it is a few pixels tall."""
    body = lathe([(0.55, 0), (0.46, 0.55), (0, 0.95)], 5, FUR).smoothed()
    head = ellipsoid(Vec(0.36, 0.33, 0.4), 4, 2, FUR).moved(Vec(0, 0.95, -0.36))
    blade = lathe([(0.12, -0.1), (0, 0.68)], 3, FUR).smoothed()
    return body.moved(Vec(0, 0, 0.05)) + head + at_ear_root(blade).paired()


def burrow() -> Mesh:
    """A turfed mound 4.6 m across, with a round doorway ahead."""
    mound = lathe([(2.3, 0), (1.95, 0.6), (1.5, 1.3), (0.9, 1.75), (0, 1.95)], 10,
                  [EARTH, EARTH, TURF, TURF]).smoothed()
    porch = lathe([(0.9, -1.1), (0.82, 0), (0.6, 0.06), (0.55, -0.05), (0, -0.05)], 10,
                  [EARTH, PEBBLES, PEBBLES, DARKNESS]).smoothed(crease=50)
    lantern = ball(0.13, 5, 3, PORCH_LIGHT).moved(Vec(0, 1.36, -2.3))
    return mound + porch.aimed(AHEAD).moved(Vec(0, 0.45, -2.35)) + lantern


def parts() -> list[Part]:
    """The near model's ears are separate parts, which turn about their roots."""
    ears = ear().paired()
    right = ears.where(lambda face: face.centre.x > 0).moved(EAR_ROOT * -1)
    left = ears.where(lambda face: face.centre.x < 0).moved(EAR_ROOT * Vec(1, -1, -1))
    return [Part("bunny", bunny(), 1670), Part("bunny_middle", middle_bunny(), 520),
            Part("bunny_far", far_bunny(), 220),
            Part("bunny_speck", speck_bunny(), 32), Part("bunny_left_ear", left, 65),
            Part("bunny_right_ear", right, 65), Part("burrow", burrow(), 160)]

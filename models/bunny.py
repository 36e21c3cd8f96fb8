"""A sitting rabbit, 1.7 m to the ear tips, in a footprint 1.1 m wide and 1.5 m long."""

import math

from clay import Lump, melted, occluded, shrink_wrapped, surface_normal, surface_point
from mesh import Finish, Mesh, Part
from shapes import ball, disc, ellipsoid, lathe, loft, polygon, tube
from vector import AHEAD, BACK, DOWN, RIGHT, UP, Vec, rgb

FUR = Finish("paint", rgb(0xFFFFFF))
DOWN_FUR = Finish("matte", rgb(0xFFFCF6))
PINK = Finish("matte", rgb(0xF7A6B2))
NOSE = Finish("gloss", rgb(0xEE7F94))
EYE = Finish("gloss", rgb(0x1E1416))
GLINT = Finish("glow", rgb(0xFFFFFF))

RUMP = Lump(Vec(0, 0.40, 0.15), Vec(0.40, 0.43, 0.43))
CHEST = Lump(Vec(0, 0.54, -0.17), Vec(0.29, 0.38, 0.30))
HAUNCH = Lump(Vec(0.31, 0.28, 0.17), Vec(0.238, 0.29, 0.33))
SKULL = Lump(Vec(0, 0.99, -0.34), Vec(0.255, 0.245, 0.28))
CHEEK = Lump(Vec(0.145, 0.885, -0.41), Vec(0.17, 0.135, 0.17))
SNOUT = Lump(Vec(0, 0.935, -0.54), Vec(0.125, 0.12, 0.155))
MUZZLE = Lump(Vec(0.062, 0.885, -0.655), Vec(0.085, 0.068, 0.08))
HIND_FOOT = Lump(Vec(0.40, 0.06, -0.17), Vec(0.125, 0.095, 0.28))
FRONT_PAW = Lump(Vec(0.135, 0.05, -0.46), Vec(0.095, 0.08, 0.14))
TAIL = Lump(Vec(0, 0.28, 0.59), Vec(0.175, 0.175, 0.16))
BIB = Lump(Vec(0, 0.58, -0.46), Vec(0.20, 0.33, 0.24))

BODY = melted([RUMP, CHEST, HAUNCH], fillet=0.07)
HEAD = melted([SKULL, CHEEK, SNOUT], fillet=0.07)
WHOLE = melted([RUMP, CHEST, HAUNCH, SKULL, CHEEK, HIND_FOOT, FRONT_PAW, TAIL], fillet=0.03)

EAR_ROOT = Vec(0.115, 1.15, -0.29)
EAR_OUTLINE = [(0.045, 0.0), (0.082, 0.13), (0.108, 0.29), (0.092, 0.44), (0.05, 0.545), (0, 0.58)]


def lump_mesh(lump: Lump, sides: int, bands: int, finish: Finish) -> Mesh:
    """With its poles fore and aft, where the lumps are most pointed."""
    radii = Vec(lump.radii.x, lump.radii.z, lump.radii.y)
    return ellipsoid(radii, sides, bands, finish).aimed(BACK).moved(lump.centre)


def on_ground(mesh: Mesh) -> Mesh:
    return mesh.clipped(lambda point: -point.y)


def planted(ear: Mesh) -> Mesh:
    return ear.turned(UP, -28).aimed(Vec(0.27, 1, 0.16)).moved(EAR_ROOT)


def ear() -> Mesh:
    """A spoon, whose hollow faces ahead."""
    section = [(0.55, 0.55), (1, -0.05), (0.66, -0.36), (0, -0.02), (-0.66, -0.36), (-1, -0.05),
               (-0.55, 0.55)]
    rings = [[Vec(x * width, height, z * width) for x, z in section]
             for width, height in EAR_OUTLINE]
    spoon = loft(rings, FUR).smoothed()

    def is_hollow(points: list[Vec]) -> bool:
        return all(any(point in ring[2:5] for ring in rings) for point in points)

    return planted(spoon.where(lambda face: not is_hollow(face.points))
                   + spoon.where(lambda face: is_hollow(face.points)).finished(PINK))


def on_face(feature: Mesh, direction: Vec) -> Mesh:
    """Stands a feature, built facing +y, on the head."""
    point = surface_point(HEAD, SKULL.centre, direction)
    outward = surface_normal(HEAD, point)
    pitch = math.degrees(math.asin(outward.y))
    yaw = math.degrees(math.atan2(-outward.x, -outward.z))
    return feature.aimed(AHEAD).turned(RIGHT, pitch).turned(UP, yaw).moved(point)


def eye() -> Mesh:
    dome = lathe([(0.056, -0.012), (0.038, 0.014), (0, 0.024)], 10, EYE).smoothed()
    glint = disc(0.015, 6, GLINT).moved(Vec(-0.012, 0.026, 0.018))
    return on_face((dome + glint).scaled(Vec(1, 1, 1.2)), Vec(0.62, 0.22, -0.78))


def muzzle() -> Mesh:
    nose = ellipsoid(Vec(0.046, 0.032, 0.034), 6, 3, NOSE).moved(Vec(0, 0.945, -0.712))
    tooth = polygon([Vec(0.03, 0.785, -0.68), Vec(0.003, 0.783, -0.685), Vec(0.003, 0.85, -0.69),
                     Vec(0.034, 0.85, -0.685)], DOWN_FUR)
    return nose + (lump_mesh(MUZZLE, 8, 4, DOWN_FUR) + tooth).paired()


def bunny() -> Mesh:
    body = shrink_wrapped(ball(1, 24, 13, FUR), BODY, Vec(0, 0.38, 0.05))
    head = shrink_wrapped(ball(1, 18, 12, FUR), HEAD, SKULL.centre + Vec(0, -0.05, -0.05))
    foreleg = tube([(Vec(0.135, 0.04, -0.41), 0.07), (Vec(0.145, 0.25, -0.36), 0.082),
                    (Vec(0.15, 0.50, -0.25), 0.10)], 8, FUR).smoothed()
    limbs = foreleg + lump_mesh(HIND_FOOT, 8, 5, FUR) + lump_mesh(FRONT_PAW, 8, 4, DOWN_FUR)
    tail = lump_mesh(TAIL, 9, 6, DOWN_FUR).unburied(BODY)
    fur = (body.unburied(HEAD).inlaid(BIB, DOWN_FUR) + head.unburied(BODY) + limbs.paired() + tail)
    return occluded(on_ground(fur), WHOLE, 0.12, 0.3) + (ear() + eye()).paired() + muzzle()


def far_bunny() -> Mesh:
    body = shrink_wrapped(ball(1, 8, 5, FUR), BODY, Vec(0, 0.38, 0.05)).without_side(DOWN)
    head = shrink_wrapped(ball(1, 6, 4, FUR).aimed(BACK), HEAD, SKULL.centre)
    blade = lathe([(0.05, -0.05), (0.125, 0.34), (0, 0.58)], 3, FUR).smoothed()
    blade = blade.turned(UP, 180).scaled(Vec(1, 1, 0.6))
    hollow = blade.where(lambda face: face.normal.z < -0.7)
    ears = planted(blade.where(lambda face: face not in hollow.faces) + hollow.finished(PINK))
    foreleg = tube([(Vec(0.135, 0, -0.48), 0.11), (Vec(0.15, 0.5, -0.25), 0.1)], 3, FUR).smoothed()
    foot = on_ground(lump_mesh(HIND_FOOT, 4, 3, FUR))
    pupil = on_face(disc(0.06, 4, EYE), Vec(0.62, 0.22, -0.78))
    fur = body.inlaid(BIB, DOWN_FUR) + head + lump_mesh(TAIL, 5, 3, DOWN_FUR)
    return occluded(fur + (foreleg + foot).paired(), WHOLE, 0.12, 0.3) + (ears + pupil).paired()


def parts() -> list[Part]:
    return [Part("bunny", bunny(), 1800), Part("bunny_far", far_bunny(), 220)]

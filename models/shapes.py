"""Basic shapes. Each is faceted unless it says otherwise; `Mesh.smoothed` rounds it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from mesh import WELD_PLACES, Corner, Face, Field, Finish, Mesh, area_vector, edges, has_area, join
from vector import RIGHT, UP, Vec

Ring = Sequence[Vec]

# (radius, height) pairs. The surface faces away from the axis where the profile climbs.
Profile = Sequence[tuple[float, float]]

# One finish for a whole surface, or one for each of its strips.
Finishes = Finish | Sequence[Finish]


def polygon(points: Ring, finish: Finish) -> Mesh:
    """One convex face. Repeated points merge, so that a quad at a pole becomes a triangle."""
    distinct = list({point.rounded(WELD_PLACES): point for point in points}.values())
    if not has_area(distinct):
        return Mesh()
    normal = area_vector(distinct).unit()
    return Mesh([Face(tuple(Corner(point, normal, finish.colour) for point in distinct),
                      finish.material)])


def sheet(rows: Sequence[Ring], finishes: Finishes) -> Mesh:
    """Skins a grid. Seen from outside, each row runs left to right and the rows climb."""
    if isinstance(finishes, Finish):
        finishes = [finishes] * (len(rows) - 1)
    return join(polygon([lower[left], lower[left + 1], upper[left + 1], upper[left]], finish)
                for (lower, upper), finish in zip(pairwise(rows), finishes, strict=True)
                for left in range(len(lower) - 1))


def loft(rings: Sequence[Ring], finishes: Finishes) -> Mesh:
    """Skins closed rings, each counter-clockwise as seen from the next."""
    return sheet([[*ring, ring[0]] for ring in rings], finishes)


def circle(radius: float, height: float, sides: int, phase: float = 0.5) -> list[Vec]:
    """A level ring that starts `phase` sides past +z; by default a flat side faces +z."""
    return [Vec(0, height, radius).turned(UP, 360 * (side + phase) / sides)
            for side in range(sides)]


def rectangle(half_x: float, half_z: float, height: float, chamfer: float = 0.0) -> list[Vec]:
    """A level ring of eight points, which coincide in pairs when there is no chamfer."""
    right = [Vec(half_x - chamfer, height, half_z), Vec(half_x, height, half_z - chamfer),
             Vec(half_x, height, chamfer - half_z), Vec(half_x - chamfer, height, -half_z)]
    return right + [point * Vec(-1, 1, -1) for point in right]


def lathe(profile: Profile, sides: int, finishes: Finishes) -> Mesh:
    """Spins a profile about the y axis."""
    return loft([circle(radius, height, sides) for radius, height in profile], finishes)


def disc(radius: float, sides: int, finish: Finish) -> Mesh:
    """Faces +y."""
    return polygon(circle(radius, 0, sides), finish)


def ellipsoid(radii: Vec, sides: int, bands: int, finish: Finish) -> Mesh:
    """Smooth, with its poles on the y axis."""
    angles = [math.pi * band / bands for band in range(bands + 1)]
    sphere = lathe([(math.sin(angle), -math.cos(angle)) for angle in angles], sides, finish)
    return sphere.mapped(lambda corner: replace(corner, normal=corner.position)).scaled(radii)


def ball(radius: float, sides: int, bands: int, finish: Finish) -> Mesh:
    return ellipsoid(Vec(radius, radius, radius), sides, bands, finish)


def tube(path: Sequence[tuple[Vec, float]], sides: int, finishes: Finishes,
         across: Vec = RIGHT) -> Mesh:
    """Open-ended, through (centre, radius) pairs. The path must never run along `across`."""
    rings = []
    for index, (centre, radius) in enumerate(path):
        along = (path[min(index + 1, len(path) - 1)][0] - path[max(index - 1, 0)][0]).unit()
        out = across.cross(along).unit()
        rings.append([centre + along.cross(out) * point.x + out * point.z
                      for point in circle(radius, 0, sides)])
    return loft(rings, finishes)


def capped(rings: Sequence[Ring], finish: Finish) -> Mesh:
    """A loft with both ends closed."""
    return polygon(rings[0][::-1], finish) + loft(rings, finish) + polygon(rings[-1], finish)


def box(size: Vec, finish: Finish) -> Mesh:
    """Centred on the origin."""
    half = size * 0.5
    return capped([rectangle(half.x, half.z, height) for height in (-half.y, half.y)], finish)


def soft_box(size: Vec, bevel: float, finish: Finish) -> Mesh:
    """A centred box with flat sides, whose bevelled edges shade as if they were round."""
    half = size * 0.5
    core = half - Vec(bevel, bevel, bevel)

    def rounded(corner: Corner) -> Corner:
        point = corner.position
        nearest = Vec(math.copysign(core.x, point.x), math.copysign(core.y, point.y),
                      math.copysign(core.z, point.z))
        return replace(corner, normal=(point - nearest).unit())

    return capped([rectangle(core.x, core.z, -half.y),
                   rectangle(half.x, half.z, -core.y, bevel),
                   rectangle(half.x, half.z, core.y, bevel),
                   rectangle(core.x, core.z, half.y)], finish).mapped(rounded)


def plaque(width: float, height: float, chamfer: float, finish: Finish) -> Mesh:
    """A flat panel that faces +y. Aimed ahead or back, its `height` is upright."""
    return polygon(rectangle(width / 2, height / 2, 0, chamfer), finish)


def half_space(point: Vec, outward: Vec) -> Field:
    return lambda probe: (probe - point).dot(outward)


def interior(convex: Mesh) -> Field:
    """The space that a closed convex mesh encloses."""
    walls = [half_space(face.centre, face.normal) for face in convex.faces]
    return lambda point: max(wall(point) for wall in walls)


def decal(surface: Mesh, outline: Ring, finish: Finish, lift: float = 0.008) -> Mesh:
    """Projects a flat convex outline onto the side of a surface that faces the way it does."""
    facing = area_vector(outline).unit()
    patch = surface.where(lambda face: face.normal.dot(facing) > 0.05)
    for start, end in edges(outline):
        patch = patch.clipped(half_space(start, (end - start).cross(facing)))
    return patch.finished(finish).mapped(
        lambda corner: replace(corner, position=corner.position + corner.normal * lift))


def pierced(surface: Mesh, outline: Ring) -> Mesh:
    """Cuts away the part that `decal` would cover."""
    facing = area_vector(outline).unit()

    def is_cut(face: Face) -> bool:
        return bool(decal(Mesh([face]), outline, Finish("matte", Vec())).faces)

    kept, rest = surface.where(lambda face: not is_cut(face)), surface.where(is_cut)
    for start, end in edges(outline):
        outward = (end - start).cross(facing)
        kept += rest.clipped(half_space(start, outward * -1))
        rest = rest.clipped(half_space(start, outward))
    return kept

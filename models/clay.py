"""Signed distance fields: smooth unions of ellipsoids, and meshes shrink-wrapped onto them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mesh import Corner, Field, Mesh
from vector import BACK, MIRROR, RIGHT, UP, Vec, ramp


@dataclass(frozen=True)
class Lump:
    """An ellipsoid. Called with a point, it is a field close to the distance from it."""

    centre: Vec
    radii: Vec

    def __call__(self, point: Vec) -> float:
        local = (point - self.centre) / self.radii
        steepness = (local / self.radii).length()
        if steepness == 0:
            return -min(self.radii.x, self.radii.y, self.radii.z)
        return local.length() * (local.length() - 1) / steepness

    def mirrored(self) -> "Lump":
        return Lump(self.centre * MIRROR, self.radii)


def smooth_union(lumps: Sequence[Lump], fillet: float) -> Field:
    """The lumps, and the mirror images of those off centre, with creases `fillet` wide filled."""
    twins = [lump.mirrored() for lump in lumps if lump.centre.x]

    def field(point: Vec) -> float:
        nearest, second, *_ = sorted(lump(point) for lump in (*lumps, *twins))
        return nearest - fillet / 4 * ramp(second - nearest, fillet, 0) ** 2

    return field


def surface_normal(field: Field, point: Vec, step: float = 0.03) -> Vec:
    return Vec(*(field(point + axis * step) - field(point - axis * step)
                 for axis in (RIGHT, UP, BACK))).unit()


def surface_point(field: Field, inside: Vec, direction: Vec) -> Vec:
    """Where a ray from inside leaves the field, which it must do just once, within a metre."""
    outside = inside + direction.unit()
    for _ in range(16):
        middle = inside.towards(outside, 0.5)
        inside, outside = (middle, outside) if field(middle) < 0 else (inside, middle)
    return inside


def shrink_wrapped(skin: Mesh, field: Field, centre: Vec) -> Mesh:
    """Projects a mesh that surrounds the origin outwards from `centre` onto the field's surface."""
    cast: dict[Vec, tuple[Vec, Vec]] = {}

    def wrapped(corner: Corner) -> Corner:
        direction = corner.position.rounded(6)
        if direction not in cast:
            point = surface_point(field, centre, direction)
            cast[direction] = point, surface_normal(field, point)
        position, normal = cast[direction]
        return replace(corner, position=position, normal=normal)

    return skin.mapped(wrapped)


def blended_into(limb: Mesh, body: Field, reach: float) -> Mesh:
    """Hides a limb's seam: within `reach` of the body, it takes on the body's shading."""
    def blended(corner: Corner) -> Corner:
        share = 0.8 * ramp(body(corner.position), reach, 0)
        normal = corner.normal.towards(surface_normal(body, corner.position), share)
        return replace(corner, normal=normal.unit())

    return limb.outside(body).mapped(blended)


def occluded(mesh: Mesh, field: Field, reach: float, strength: float) -> Mesh:
    """Bakes ambient occlusion: darkens corners that face the field or the ground within `reach`."""
    def openness(corner: Corner) -> float:
        probe = corner.position + corner.normal * reach
        return 1 - strength * ramp(min(field(probe), probe.y), reach, -reach / 2)

    return mesh.tinted(openness)

"""Immutable meshes: add them together, then move, mirror, cut and shade the sum."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from vector import MIRROR, RIGHT, UP, Vec, ramp, total

Material = Literal["paint", "matte", "gloss", "glass", "metal", "lamp", "glow", "brake", "reverse"]

# A signed distance field: negative inside, zero on its surface, positive outside.
Field = Callable[[Vec], float]

WELD_PLACES = 6  # Points that agree to this many decimals are one point.

Item = TypeVar("Item")


def edges(loop: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    """Each item of a closed loop with the one after it."""
    return zip(loop, [*loop[1:], *loop[:1]])


@dataclass(frozen=True)
class Finish:
    """A material and its colour."""

    material: Material
    colour: Vec


@dataclass(frozen=True)
class Corner:
    """A vertex of one face."""

    position: Vec
    normal: Vec
    colour: Vec

    def towards(self, other: Corner, share: float) -> Corner:
        return Corner(self.position.towards(other.position, share),
                      self.normal.towards(other.normal, share).unit(),
                      self.colour.towards(other.colour, share))


@dataclass(frozen=True)
class Face:
    """A convex polygon, counter-clockwise from outside."""

    corners: tuple[Corner, ...]
    material: Material

    @property
    def points(self) -> list[Vec]:
        return [corner.position for corner in self.corners]

    @property
    def centre(self) -> Vec:
        return total(self.points) * (1 / len(self.corners))

    @property
    def normal(self) -> Vec:
        return area_vector(self.points).unit()

    def triangles(self) -> list[Face]:
        """A fan. Quads fold on their shorter diagonal, so that mirrored halves match."""
        corners, points = self.corners, self.points
        if len(points) == 4 and (points[0] - points[2]).length() > (points[1] - points[3]).length():
            corners = corners[1:] + corners[:1]
        fan = (Face((corners[0], second, third), self.material)
               for second, third in zip(corners[1:], corners[2:]))
        return [face for face in fan if has_area(face.points)]

    def clipped(self, region: Field) -> Face:
        kept = []
        for start, end in edges(self.corners):
            here, there = region(start.position), region(end.position)
            if here <= 0:
                kept.append(start)
            if here * there < 0:
                kept.append(start.towards(end, here / (here - there)))
        return Face(tuple(kept), self.material)


def area_vector(points: Sequence[Vec]) -> Vec:
    return total(start.cross(end) for start, end in edges(points)) * 0.5


def has_area(points: Sequence[Vec]) -> bool:
    return area_vector(points).length() > 1e-7


class Mesh:
    def __init__(self, faces: Iterable[Face] = ()) -> None:
        self.faces = tuple(faces)

    def __add__(self, other: Mesh) -> Mesh:
        return Mesh(self.faces + other.faces)

    def triangulated(self) -> Mesh:
        return Mesh(triangle for face in self.faces for triangle in face.triangles())

    def mapped(self, change: Callable[[Corner], Corner]) -> Mesh:
        return Mesh(Face(tuple(map(change, face.corners)), face.material) for face in self.faces)

    # Placing

    def moved(self, offset: Vec) -> Mesh:
        return self.mapped(lambda corner: replace(corner, position=corner.position + offset))

    def scaled(self, factors: Vec) -> Mesh:
        scaled = self.mapped(lambda corner: Corner(
            corner.position * factors, (corner.normal / factors).unit(), corner.colour))
        if factors.x * factors.y * factors.z > 0:
            return scaled
        return Mesh(Face(face.corners[::-1], face.material) for face in scaled.faces)

    def turned(self, axis: Vec, degrees: float) -> Mesh:
        return self.mapped(lambda corner: Corner(
            corner.position.turned(axis, degrees), corner.normal.turned(axis, degrees),
            corner.colour))

    def aimed(self, direction: Vec) -> Mesh:
        """Tips the mesh over by the shortest way, until its +y points along `direction`."""
        hinge = UP.cross(direction)
        degrees = math.degrees(math.atan2(hinge.length(), direction.y))
        return self.turned(hinge.unit() if hinge.length() else RIGHT, degrees)

    def reversed(self) -> Mesh:
        """The backs of its faces."""
        backs = self.mapped(lambda corner: replace(corner, normal=corner.normal * -1))
        return Mesh(Face(face.corners[::-1], face.material) for face in backs.faces)

    def two_sided(self) -> Mesh:
        """Gives each face a back, which culling would otherwise leave open."""
        return self + self.reversed()

    def paired(self) -> Mesh:
        """This mesh and its mirror image across x = 0."""
        return self + self.scaled(MIRROR)

    def repeated(self, count: int) -> Mesh:
        """Copies spaced evenly round the y axis."""
        return join(self.turned(UP, 360 * copy / count) for copy in range(count))

    # Cutting

    def where(self, keep: Callable[[Face], bool]) -> Mesh:
        return Mesh(filter(keep, self.faces))

    def without_side(self, direction: Vec) -> Mesh:
        """Drops the faces that look straight along `direction`."""
        return self.where(lambda face: face.normal.dot(direction) < 0.95)

    def outside(self, solid: Field) -> Mesh:
        """Drops the faces that lie wholly inside a solid."""
        return self.where(lambda face: any(solid(point) > 0 for point in face.points))

    def clipped(self, region: Field) -> Mesh:
        """Keeps what lies inside the region, cutting the faces that cross its surface."""
        pieces = (face.clipped(region) for face in self.faces)
        return Mesh(piece for piece in pieces if has_area(piece.points))

    # Shading

    def finished(self, finish: Finish) -> Mesh:
        coloured = self.mapped(lambda corner: replace(corner, colour=finish.colour))
        return Mesh(Face(face.corners, finish.material) for face in coloured.faces)

    def refinished(self, choose: Callable[[Face], bool], finish: Finish) -> Mesh:
        return self.where(lambda face: not choose(face)) + self.where(choose).finished(finish)

    def inlaid(self, region: Field, finish: Finish) -> Mesh:
        """Refinishes what lies inside the region; the border is cut into the surface."""
        return self.clipped(lambda point: -region(point)) + self.clipped(region).finished(finish)

    def tinted(self, tint: Callable[[Corner], float | Vec]) -> Mesh:
        return self.mapped(lambda corner: replace(corner, colour=corner.colour * tint(corner)))

    def dimmed(self, darkest: float, low: float, high: float) -> Mesh:
        """Bakes in shade: `darkest` times as bright at height `low`, untouched at `high`."""
        return self.tinted(
            lambda corner: darkest + (1 - darkest) * ramp(corner.position.y, low, high))

    def smoothed(self, crease: float = 180) -> Mesh:
        """Blends normals between faces that meet at less than `crease` degrees."""
        meeting: defaultdict[Vec, list[tuple[Vec, float]]] = defaultdict(list)
        for face in self.faces:
            points = face.points
            for before, (point, after) in zip(points[-1:] + points, edges(points)):
                back, forth = before - point, after - point
                angle = math.atan2(back.cross(forth).length(), back.dot(forth))
                meeting[point.rounded(WELD_PLACES)].append((face.normal, angle))
        least = math.cos(math.radians(crease))

        def blended(corner: Corner, own: Vec) -> Corner:
            neighbours = meeting[corner.position.rounded(WELD_PLACES)]
            return replace(corner, normal=total(
                normal * angle for normal, angle in neighbours if normal.dot(own) >= least).unit())

        return Mesh(Face(tuple(blended(corner, face.normal) for corner in face.corners),
                         face.material) for face in self.faces)


def join(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(face for mesh in meshes for face in mesh.faces)


@dataclass(frozen=True)
class Part:
    """A named mesh, and the most triangles that it may have."""

    name: str
    mesh: Mesh
    budget: int

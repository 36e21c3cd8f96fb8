"""Writes the subset of Wavefront OBJ that the game reads."""

from collections.abc import Iterable

from mesh import Part
from vector import Vec


def numbers(vector: Vec, places: int) -> str:
    rounded = vector.rounded(places)
    return f"{rounded.x:g} {rounded.y:g} {rounded.z:g}"


class Table:
    """Numbers distinct lines from 1, as OBJ does, and writes each on its first use."""

    def __init__(self, output: list[str]) -> None:
        self.output = output
        self.indices: dict[str, int] = {}

    def index(self, line: str) -> int:
        if line not in self.indices:
            self.indices[line] = len(self.indices) + 1
            self.output.append(line)
        return self.indices[line]


def obj_text(parts: Iterable[Part]) -> str:
    """Each part lists the vertices that are new to the file, then its triangles by material."""
    lines = ["# Written by sculpt.py: edit the script, not this file."]
    vertices, normals = Table(lines), Table(lines)
    for part in parts:
        lines.append(f"o {part.name}")
        triangles: dict[str, list[str]] = {}
        for face in part.mesh.triangulated().faces:
            references = []
            for corner in face.corners:
                vertex = f"v {numbers(corner.position, 4)} {numbers(corner.colour, 3)}"
                normal = f"vn {numbers(corner.normal, 3)}"
                references.append(f"{vertices.index(vertex)}//{normals.index(normal)}")
            triangles.setdefault(face.material, []).append("f " + " ".join(references))
        for material, faces in triangles.items():
            lines += [f"usemtl {material}", *faces]
    return "\n".join(lines) + "\n"

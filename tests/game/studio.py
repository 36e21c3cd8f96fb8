"""Works the accident studio's plan by mouse, at places given in metres."""

import xml.etree.ElementTree as ElementTree
from functools import cached_property

from harness import GameTest, Json, choose, enter

Point = tuple[float, float]

EMPTY = ["wait 0.1", *choose("New")]


class StudioTest(GameTest):
    level: tuple[str, ...] = ("accident", "chop")
    opening = EMPTY  # the steps that `view` and `saved` begin with

    @cached_property
    def view(self) -> Json:
        """The tools' state after the opening."""
        drafting: Json = self.after(*self.opening)["drafting"]
        return drafting

    def pixel(self, x: float, z: float) -> list[float]:
        return [origin + metres * self.view["pixels_per_metre"]
                for origin, metres in zip(self.view["origin"], (x, z))]

    def clicks(self, *points: Point) -> list[str]:
        return ["click {} {}".format(*self.pixel(*point)) for point in points]

    def draw(self, tool: str, *points: Point) -> list[str]:
        return [*choose(tool), *self.clicks(*points), *choose("Done")]

    def saved(self, *steps: str) -> ElementTree.Element:
        """The file that results from the opening and some more steps."""
        path = self.folder / "scene.xml"
        path.unlink(missing_ok=True)
        self.after(*self.opening, *steps, *choose("Save"), *enter("A name or a path", str(path)))
        return ElementTree.parse(path).getroot()


def drag(start: list[float], end: list[float]) -> list[str]:
    """Steps from one pixel to another."""
    return ["mouse {} {}".format(*start), "down MouseLeft", "mouse {} {}".format(*end),
            "up MouseLeft"]

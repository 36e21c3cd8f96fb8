"""The studio's streets and site tools, worked by mouse and keys."""

import math
import xml.etree.ElementTree as ElementTree

from harness import choose, enter, main
from studio import EMPTY, Point, StudioTest, drag


def points(text: str | None) -> list[Point]:
    pairs = (pair.split(",") for pair in (text or "").split())
    return [(float(x), float(z)) for x, z in pairs]


class StreetsTest(StudioTest):
    def start(self, *steps: str) -> None:
        """Sets the steps that each run begins with."""
        self.opening = [*EMPTY, *steps]

    def drag(self, start: Point, end: Point) -> list[str]:
        return drag(self.pixel(*start), self.pixel(*end))

    def assert_at(self, point: Point, expected: Point) -> None:
        self.assertLess(math.dist(point, expected), 0.3, point)

    def test_two_clicks_take_a_car_clockwise_round_a_british_roundabout(self) -> None:
        self.start(*choose("Roundabout"), *choose("Keep left"))
        scene = self.saved(*choose("Car"), *self.clicks((-2, 30), (40, -2)), *choose("Done"))
        path = [points(key.get("position"))[0] for key in scene.iter("keyframe")]
        self.assertLess(min(x for x, _ in path), -10)
        self.assertLess(min(z for _, z in path), -10)
        self.assertEqual({sign.get("side") for sign in scene.iter("sign")}, {"left"})

    def test_switching_sides_is_one_step_of_undo(self) -> None:
        self.start(*choose("Roundabout"))
        undone = self.saved(*choose("Keep left"), *choose("Undo"))
        self.assertEqual(ElementTree.tostring(undone), ElementTree.tostring(self.saved()))

    def test_a_road_is_named_made_one_way_and_reversed(self) -> None:
        road = self.saved(*choose("Road"), *self.clicks((-15, 0), (15, 0)), *choose("Done"),
                          *choose("One way"), *choose("Reverse"), *choose("Crossings"),
                          *enter("Street name", "<A&B> Straße"))[0]
        self.assertEqual([road.get(key) for key in ("name", "one-way", "lanes", "crossings")],
                         ["<A&B> Straße", "true", "2", "false"])
        self.assert_at(points(road.findtext("points/point"))[0], (15, 0))

    def test_a_give_way_sign_snaps_to_the_left_kerb(self) -> None:
        self.start(*choose("Keep left"), *choose("Crossroads"))
        sign = self.saved(*choose("More"), *choose("Give way"), *self.clicks((-12, 0)),
                          *choose("Done")).findall("sign")[-1]
        self.assertEqual((sign.get("kind"), sign.get("side")), ("give-way", "left"))
        self.assert_at(points(sign.get("position"))[0], (-11.5, -3.5))

    def test_red_now_shifts_both_lights_of_a_junction(self) -> None:
        self.start(*choose("Crossroads"))
        scene = self.saved(*choose("Light"), *self.clicks((3, 6), (-12, 3)), *choose("Done"),
                           *choose("Red now"))
        self.assertEqual([round(float(sign.get("offset", 0)))
                          for sign in scene.findall("sign[@kind='light']")], [0, 15])

    def test_a_turned_building_is_resized_along_its_own_axes(self) -> None:
        tip = 5 * math.sqrt(2)
        scene = self.saved(*choose("Building"), *self.clicks((0, 0)), *enter("Heading", "45"),
                           *self.drag((tip, 0), (tip + 4, 4)))
        expected = (0, -tip), (tip + 4, 4), (4, tip + 4), (-tip, 0)
        for corner, place in zip(points(scene[0].get("outline")), expected, strict=True):
            self.assert_at(corner, place)

    def test_a_new_building_lines_up_only_with_a_slanting_road(self) -> None:
        for end, version in ((15, 0), "1"), ((15, -10), "2"):
            scene = self.saved(*choose("Road"), *self.clicks((-15, 0), end), *choose("Done"),
                               *choose("Building"), *self.clicks((0, 10)))
            self.assertEqual(scene.get("version"), version)

    def test_a_distance_is_marked_dragged_and_removed(self) -> None:
        tape = [*choose("More"), *choose("Tape measure"), *self.clicks((-10, 0), (10, 0))]
        mark = self.saved(*tape, *self.drag((10, 0), (15, 0)), *self.drag((0, 0), (0, 5)))[0]
        self.assert_at(points(mark.get("from"))[0], (-10, 5))
        self.assert_at(points(mark.get("to"))[0], (15, 5))
        self.assertIsNone(self.saved(*tape, "key Delete").find("measure"))

    def test_a_child_is_picked_by_a_click_that_misses_it(self) -> None:
        self.start(*choose("Crossroads"))
        state = self.after(*self.opening, *choose("Add a child"), *self.clicks((20, 10)),
                           *choose("Done"), *choose("←"), *choose("Hide keyframes"),
                           *self.clicks((20 + 10 / self.view["pixels_per_metre"], 10)))
        self.assertEqual(state["drafting"]["selected"]["kind"], "car")

    def test_a_crowd_of_anchors_shows_only_on_the_selected_road(self) -> None:
        self.start(*[*choose("More"), *choose("Roundabout")] * 4)
        self.assertEqual(self.view["handles"], [])
        state = self.after(*self.opening, *self.clicks((30, 0)))
        self.assertEqual(len(state["drafting"]["handles"]), 4)


if __name__ == "__main__":
    main()
